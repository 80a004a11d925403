package phpjvm.packager.discovery;

/**
 * A path through which the program accesses a file: absolute and normalized, with symbolic links unresolved.
 *
 * @param relocatable whether it derives from the location of a project file, and so moves with the jar
 */
public record AccessPath(String path, boolean relocatable) {
    AccessPath resolveChild(String name) {
        return new AccessPath(PathNames.resolvePath(path, name), relocatable);
    }
}
