package phpjvm.packager.policy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jgit.ignore.IgnoreNode;
import org.jspecify.annotations.Nullable;
import phpjvm.packager.discovery.PathNames;
import phpjvm.runtime.launch.DiskSources;
import phpjvm.runtime.value.Bytes;

/**
 * Applies git's ignore rules: the user's excludes file, {@code info/exclude}, and the {@code .gitignore} of each
 * directory. Outside a repository, the project's base directory is treated as a work tree without tracked files.
 */
final class GitIgnore {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private final String baseDirectory;
    private final Map<String, String> environment;
    private final Set<String> exemptDirectories = new HashSet<>();
    private final Map<String, DirectoryState> states = new HashMap<>();
    private final Map<String, Optional<GitRepository>> repositories = new HashMap<>();

    /** The patterns of one file, which are relative to {@code directory} and take precedence over {@code next}. */
    private record Rules(
            String directory, IgnoreNode patterns, @Nullable Rules next) {}

    private record DirectoryState(
            @Nullable GitRepository repository, @Nullable Rules rules, boolean isIgnored) {}

    GitIgnore(String baseDirectory, Map<String, String> environment) {
        this.baseDirectory = baseDirectory;
        this.environment = environment;
    }

    /** Stops the files in {@code directory} from being ignored only because it or one of its ancestors is. */
    void exemptDirectory(String directory) {
        exemptDirectories.add(directory);
        states.keySet().removeIf(path -> PathNames.isWithin(path, directory));
    }

    /** Returns the top directory of the innermost work tree that contains {@code directory}, or null. */
    @Nullable
    String findWorkTree(String directory) {
        GitRepository repository = getState(directory).repository;
        return repository == null ? null : repository.workTree;
    }

    boolean isTracked(String file) {
        GitRepository repository = getState(PathNames.getParent(file)).repository;
        return repository != null && repository.isTracked(file);
    }

    boolean isIgnored(String file) {
        return isIgnored(getState(PathNames.getParent(file)), file, false);
    }

    private static boolean isIgnored(DirectoryState parent, String path, boolean isDirectory) {
        if (parent.repository != null && parent.repository.isTracked(path)) return false;
        if (parent.isIgnored) return true;
        for (Rules rules = parent.rules; rules != null; rules = rules.next) {
            Boolean isIgnored = rules.patterns.checkIgnored(
                    Bytes.toJava(PathNames.relativizePath(path, rules.directory)), isDirectory);
            if (isIgnored != null) return isIgnored;
        }
        return false;
    }

    private DirectoryState getState(String directory) {
        DirectoryState state = states.get(directory);
        if (state == null) {
            state = readState(directory);
            states.put(directory, state);
        }
        return state;
    }

    private DirectoryState readState(String directory) {
        DirectoryState parent = directory.equals("/")
                ? new DirectoryState(null, null, false)
                : getState(PathNames.getParent(directory));
        boolean isIgnored = !exemptDirectories.contains(directory) && isIgnored(parent, directory, true);
        GitRepository repository = repositories
                .computeIfAbsent(directory, _ -> Optional.ofNullable(GitRepository.open(directory)))
                .orElse(null);
        Rules rules = parent.rules;
        if (repository != null) {
            rules = readRules(GitConfig.findExcludesFile(repository, environment), directory, null);
            rules = readRules(repository.commonDirectory + "/info/exclude", directory, rules);
        } else if (parent.repository == null && directory.equals(baseDirectory)) {
            rules = readRules(GitConfig.findExcludesFile(null, environment), directory, rules);
        }
        rules = readRules(PathNames.resolvePath(directory, ".gitignore"), directory, rules);
        return new DirectoryState(repository != null ? repository : parent.repository, rules, isIgnored);
    }

    private static @Nullable Rules readRules(String file, String directory, @Nullable Rules next) {
        String text = DiskSources.readSource(file);
        if (text == null) return next;
        IgnoreNode patterns = new IgnoreNode();
        try {
            patterns.parse(new ByteArrayInputStream(decodeText(text).getBytes(StandardCharsets.UTF_8)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Rules(directory, patterns, next);
    }

    /** Decodes UTF-8 and, as git does, skips a byte order mark. */
    static String decodeText(String bytes) {
        String text = Bytes.toJava(bytes);
        return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
    }
}
