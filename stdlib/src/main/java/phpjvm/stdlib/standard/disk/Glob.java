package phpjvm.stdlib.standard.disk;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.BuiltinConstant;

/** Finds the paths that match a shell pattern. */
public final class Glob {
    @BuiltinConstant
    public static final long GLOB_BRACE = 128;

    @BuiltinConstant
    public static final long GLOB_ERR = 4;

    @BuiltinConstant
    public static final long GLOB_MARK = 8;

    @BuiltinConstant
    public static final long GLOB_NOCHECK = 16;

    @BuiltinConstant
    public static final long GLOB_NOESCAPE = 4096;

    @BuiltinConstant
    public static final long GLOB_NOSORT = 32;

    @BuiltinConstant
    public static final long GLOB_ONLYDIR = 1 << 30;

    @BuiltinConstant
    public static final long GLOB_AVAILABLE_FLAGS =
            GLOB_BRACE | GLOB_ERR | GLOB_MARK | GLOB_NOCHECK | GLOB_NOESCAPE | GLOB_NOSORT | GLOB_ONLYDIR;

    private final OverlayFileSystem files;
    private final long flags;
    private final List<String> matches = new ArrayList<>();
    private boolean hasReadError;

    private Glob(OverlayFileSystem files, long flags) {
        this.files = files;
        this.flags = flags;
    }

    /** Returns the paths that match {@code pattern}, or null if GLOB_ERR is set and a directory could not be read. */
    public static @Nullable List<String> findMatches(OverlayFileSystem files, String pattern, long flags) {
        Glob glob = new Glob(files, flags);
        if (glob.hasFlag(GLOB_BRACE))
            BraceExpansion.forEachExpansion(pattern, !glob.hasFlag(GLOB_NOESCAPE), glob::addMatches);
        else glob.addMatches(pattern);
        return glob.hasReadError && glob.hasFlag(GLOB_ERR) ? null : glob.matches;
    }

    private boolean hasFlag(long flag) {
        return (flags & flag) != 0;
    }

    private boolean isEscape(char c) {
        return c == '\\' && !hasFlag(GLOB_NOESCAPE);
    }

    private void addMatches(String pattern) {
        List<String> paths = List.of("");
        String[] segments = pattern.split("/", -1);
        for (int i = 0; i < segments.length; i++) {
            List<String> extended = new ArrayList<>();
            for (String path : paths) matchSegment(path, segments[i], i == segments.length - 1, extended);
            paths = extended;
        }
        if (paths.isEmpty() && hasFlag(GLOB_NOCHECK)) paths.add(pattern);
        int start = matches.size();
        for (String path : paths) {
            boolean directory = hasFlag(GLOB_MARK | GLOB_ONLYDIR) && files.isDirectory(path);
            if (directory || !hasFlag(GLOB_ONLYDIR))
                matches.add(directory && hasFlag(GLOB_MARK) && !path.endsWith("/") ? path + "/" : path);
        }
        if (!hasFlag(GLOB_NOSORT)) Collections.sort(matches.subList(start, matches.size()));
    }

    private void matchSegment(String directory, String segment, boolean last, List<String> results) {
        String literal = unescapeLiteral(segment);
        if (literal != null) {
            if (!last) results.add(directory + literal + "/");
            else if (isPresent(directory + literal)) results.add(directory + literal);
            return;
        }
        GlobPattern wildcard = new GlobPattern(segment, !hasFlag(GLOB_NOESCAPE), false, true, false);
        try {
            for (String name : files.listDirectory(directory.isEmpty() ? "." : directory)) {
                if (wildcard.matches(name)) results.add(last ? directory + name : directory + name + "/");
            }
        } catch (IOException _) {
            hasReadError |= files.isDirectory(directory);
        }
    }

    /** Returns true if {@code path} exists, including as a dangling symbolic link. */
    private boolean isPresent(String path) {
        try {
            files.stat(path, true);
            return !path.endsWith("/") || files.isDirectory(path);
        } catch (IOException _) {
            return false;
        }
    }

    /** Returns {@code segment} without escapes, or null if it contains a wildcard. */
    private @Nullable String unescapeLiteral(String segment) {
        StringBuilder name = new StringBuilder();
        for (int i = 0; i < segment.length(); i++) {
            char c = segment.charAt(i);
            if (c == '*' || c == '?' || c == '[') return null;
            name.append(isEscape(c) && i + 1 < segment.length() ? segment.charAt(++i) : c);
        }
        return name.toString();
    }
}
