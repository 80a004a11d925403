package phpjvm.stdlib.spl.file;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;

/** A temporary file that is stored in memory up to a size limit. */
@BuiltinClass(
        value = "SplTempFileObject",
        parent = "SplFileObject",
        flags = Flags.NOT_SERIALIZABLE | Flags.NOT_CLONEABLE)
public class SplTempFileObject extends SplFileObject {
    public SplTempFileObject(PhpClass cls) {
        super(cls);
    }

    @Builtin("__construct")
    public void constructTemporary(@Default("2097152") @PhpType("int") @Nullable Long maxMemory) {
        constructFile(
                maxMemory == null ? "php://temp" : maxMemory < 0 ? "php://memory" : "php://temp/maxmemory:" + maxMemory,
                "wb",
                false,
                null);
        directoryPath = "";
    }
}
