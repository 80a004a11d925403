package phpjvm.stdlib.spl.file;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;

/** A directory iterator that creates a child iterator for each subdirectory. */
@BuiltinClass(
        value = "RecursiveDirectoryIterator",
        parent = "FilesystemIterator",
        interfaces = "RecursiveIterator",
        flags = Flags.NOT_SERIALIZABLE)
public class RecursiveDirectoryIterator extends FilesystemIterator {
    public RecursiveDirectoryIterator(PhpClass cls) {
        super(cls);
    }

    @Builtin("__construct")
    public void constructRecursive(String directory, @Default(DEFAULT_FLAGS) long flags) {
        openDirectory(directory, flags);
    }

    @Builtin(value = "hasChildren", flags = Flags.TENTATIVE)
    public boolean hasChildren(@Default("false") boolean allowLinks) {
        if (entry.isEmpty() || isDot() || !isDir()) return false;
        return allowLinks || (flagBits & FOLLOW_SYMLINKS) != 0 || !isLink();
    }

    @Builtin(value = "getChildren", flags = Flags.TENTATIVE)
    public RecursiveDirectoryIterator getChildren() {
        RecursiveDirectoryIterator children = (RecursiveDirectoryIterator) cls.newInstance(getFullPath(), flagBits);
        children.subPath = getSubPathname();
        copyClassesTo(children);
        return children;
    }

    @Builtin(value = "getSubPath", flags = Flags.TENTATIVE)
    public String getSubPath() {
        return subPath;
    }

    @Builtin(value = "getSubPathname", flags = Flags.TENTATIVE)
    public String getSubPathname() {
        return subPath.isEmpty() ? entry : subPath + "/" + entry;
    }
}
