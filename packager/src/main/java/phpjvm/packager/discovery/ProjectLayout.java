package phpjvm.packager.discovery;

import org.jspecify.annotations.Nullable;

/** Locates the project directory and Composer's vendor directories. */
public final class ProjectLayout {
    private final RecordingFileSystem fileSystem;
    private final String entryDirectory;
    private final @Nullable String manifestDirectory;

    /** {@code entryDirectory} is the working directory if the script is not a file. */
    public ProjectLayout(RecordingFileSystem fileSystem, String entryDirectory) {
        this.fileSystem = fileSystem;
        this.entryDirectory = entryDirectory;
        this.manifestDirectory = findManifestDirectory();
    }

    public RecordingFileSystem getFileSystem() {
        return fileSystem;
    }

    public String getEntryDirectory() {
        return entryDirectory;
    }

    boolean containsEntry(String ancestor) {
        return PathNames.isWithin(/* path= */ entryDirectory, ancestor);
    }

    /** Returns the directory of the project's composer.json, or null if it has none. */
    public @Nullable String getManifestDirectory() {
        return manifestDirectory;
    }

    /** Returns the directory that relative globs start at. */
    public String getBaseDirectory() {
        return manifestDirectory == null ? entryDirectory : manifestDirectory;
    }

    /** The nearest composer.json wins, except that an installed package belongs to the project that installed it. */
    private @Nullable String findManifestDirectory() {
        String found = null;
        boolean isInsideVendor = false;
        for (String directory = entryDirectory; !directory.equals("/"); directory = PathNames.getParent(directory)) {
            if ((found == null || isInsideVendor) && exists(directory + "/" + ComposerManifest.FILE_NAME)) {
                found = directory;
                isInsideVendor = false;
            } else {
                isInsideVendor |= isVendorDirectory(directory);
            }
        }
        return found;
    }

    /** Identifies a vendor directory by the files that Composer generates, since its name is configurable. */
    boolean isVendorDirectory(String directory) {
        return exists(directory + "/composer/autoload_psr4.php");
    }

    /** Returns the innermost vendor directory that contains {@code path} but not the project, or null. */
    public @Nullable String findVendorDirectory(String path) {
        String directory = PathNames.getParent(path);
        for (; !PathNames.isWithin(getBaseDirectory(), directory); directory = PathNames.getParent(directory)) {
            if (isVendorDirectory(directory)) return directory;
        }
        return null;
    }

    private boolean exists(String path) {
        return fileSystem.resolvePath(path) != null;
    }
}
