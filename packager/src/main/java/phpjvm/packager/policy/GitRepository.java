package phpjvm.packager.policy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.util.FS;
import org.jspecify.annotations.Nullable;
import phpjvm.packager.discovery.PathNames;
import phpjvm.runtime.NativePaths;
import phpjvm.runtime.launch.DiskSources;
import phpjvm.runtime.value.Bytes;

/** A git work tree. Reads the files of its repository directly, so a build neither needs git nor writes anything. */
final class GitRepository {
    private static final String BRANCH_PREFIX = "ref: refs/heads/";

    final String workTree;

    /** The directory with {@code config} and {@code info/exclude}, which linked work trees share. */
    final String commonDirectory;

    /** The directory with {@code HEAD} and {@code index}. */
    final String gitDirectory;

    private final DirCache index;

    private GitRepository(String workTree, String gitDirectory) {
        this.workTree = workTree;
        this.gitDirectory = gitDirectory;
        String common = DiskSources.readSource(gitDirectory + "/commondir");
        this.commonDirectory = common == null ? gitDirectory : PathNames.resolvePath(gitDirectory, common.strip());
        this.index = readIndex(NativePaths.toPath(gitDirectory + "/index"));
    }

    /** Returns null unless {@code directory} is the top of a work tree. */
    static @Nullable GitRepository open(String directory) {
        String dotGit = PathNames.resolvePath(directory, ".git");
        if (Files.isDirectory(NativePaths.toPath(dotGit))) return new GitRepository(directory, dotGit);
        // A submodule or a linked work tree.
        String link = DiskSources.readSource(dotGit);
        if (link == null || !link.startsWith("gitdir:")) return null;
        return new GitRepository(
                directory,
                PathNames.resolvePath(
                        directory, link.substring("gitdir:".length()).strip()));
    }

    /** With an index that JGit cannot read, every file is untracked, which can only withhold more files. */
    private static DirCache readIndex(Path file) {
        try {
            return DirCache.read(file.toFile(), FS.DETECTED);
        } catch (IOException | RuntimeException _) {
            return DirCache.newInCore();
        }
    }

    /** Returns the name of the checked-out branch, or null if {@code HEAD} is detached. */
    @Nullable
    String readBranch() {
        String head = DiskSources.readSource(gitDirectory + "/HEAD");
        if (head == null || !head.startsWith(BRANCH_PREFIX)) return null;
        return head.substring(BRANCH_PREFIX.length()).strip();
    }

    boolean isTracked(String path) {
        byte[] relativePath = Bytes.toArray(PathNames.relativizePath(path, workTree));
        return index.findEntry(relativePath, relativePath.length) >= 0;
    }
}
