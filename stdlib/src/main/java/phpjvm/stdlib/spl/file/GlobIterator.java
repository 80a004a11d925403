package phpjvm.stdlib.spl.file;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.stdlib.standard.stream.DirectoryBackend;
import phpjvm.stdlib.standard.stream.GlobDirectory;

/** Iterates over the paths that match a glob pattern. */
@BuiltinClass(
        value = "GlobIterator",
        parent = "FilesystemIterator",
        interfaces = "Countable",
        flags = Flags.NOT_SERIALIZABLE | Flags.NOT_CLONEABLE)
public class GlobIterator extends FilesystemIterator {
    private static final String SCHEME = "glob://";

    public GlobIterator(PhpClass cls) {
        super(cls);
    }

    @Override
    DirectoryBackend getDirectory() {
        if (pathName == null) throw Errors.newError(NOT_CONSTRUCTED);
        return super.getDirectory();
    }

    @Builtin("__construct")
    public void constructGlob(String pattern, @Default(DEFAULT_FLAGS) long flags) {
        openDirectory(pattern.isEmpty() || pattern.startsWith(SCHEME) ? pattern : SCHEME + pattern, flags);
    }

    @Builtin(value = "count", flags = Flags.TENTATIVE)
    public long count() {
        if (pathName != null && getDirectory() instanceof GlobDirectory matches) return matches.getMatchCount();
        throw Errors.newError("GlobIterator is not initialized");
    }
}
