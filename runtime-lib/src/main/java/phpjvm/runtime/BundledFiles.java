package phpjvm.runtime;

import java.util.List;

/**
 * The read-only files bundled in a jar, which overlay the file system. Paths are absolute run-time paths as byte
 * strings, without ".", "..", or repeated or trailing slashes.
 */
public interface BundledFiles {
    BundledFiles NONE = new BundledFiles() {
        @Override
        public boolean isFile(String path) {
            return false;
        }

        @Override
        public boolean isDirectory(String path) {
            return false;
        }

        @Override
        public byte[] readFile(String file) {
            throw new IllegalArgumentException(file);
        }

        @Override
        public List<String> listEntries(String directory) {
            throw new IllegalArgumentException(directory);
        }
    };

    boolean isFile(String path);

    /** Returns true if a file at the same path on disk takes precedence over the bundled {@code file}. */
    default boolean isOverridable(String file) {
        return false;
    }

    /** Returns true if {@code path} is an ancestor of a bundled file. */
    boolean isDirectory(String path);

    /** Returns the contents of a bundled file. The caller must not modify the array. */
    byte[] readFile(String file);

    /** Returns the names of the direct children of a bundled directory. */
    List<String> listEntries(String directory);
}
