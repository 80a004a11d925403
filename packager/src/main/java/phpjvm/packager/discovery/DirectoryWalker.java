package phpjvm.packager.discovery;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Lists the files below a directory, following symbolic links and skipping excluded paths. */
final class DirectoryWalker {
    /** A larger directory is more likely a home directory than part of a program. */
    static final int MAX_FILES = 50_000;

    private final RecordingFileSystem fileSystem;
    private final Predicate<String> isSkipped;
    private final boolean includeDotFiles;
    private final Set<String> ancestors = new HashSet<>();
    private final Map<AccessPath, String> files = new LinkedHashMap<>();
    private int remainingFiles;

    /** {@code isSkipped} is tested on the access path of each file and directory below the start. */
    DirectoryWalker(
            RecordingFileSystem fileSystem, Predicate<String> isSkipped, boolean includeDotFiles, int maxFiles) {
        this.fileSystem = fileSystem;
        this.isSkipped = isSkipped;
        this.includeDotFiles = includeDotFiles;
        this.remainingFiles = maxFiles;
    }

    /** Returns the canonical path of each file by its access path, or null if there are too many files. */
    @Nullable
    Map<AccessPath, String> listFiles(AccessPath start) {
        visitEntry(start);
        return remainingFiles < 0 ? null : files;
    }

    private void visitEntry(AccessPath accessPath) {
        RecordingFileSystem.Entry entry = fileSystem.resolvePath(accessPath.path());
        if (entry == null) return;
        if (!entry.isDirectory()) {
            files.put(accessPath, entry.path());
            remainingFiles--;
        } else if (ancestors.add(entry.path())) {
            for (String name : fileSystem.listDirectory(entry.path())) {
                AccessPath child = accessPath.resolveChild(name);
                boolean isVisible = includeDotFiles || !name.startsWith(".");
                if (remainingFiles >= 0 && isVisible && !isSkipped.test(child.path())) visitEntry(child);
            }
            ancestors.remove(entry.path());
        }
    }
}
