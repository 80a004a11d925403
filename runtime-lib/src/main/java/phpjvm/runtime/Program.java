package phpjvm.runtime;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.unit.CompiledUnit;

/** The source of a program's compiled code: a jar, the compiler, or both. It has no per-execution state. */
public interface Program {
    /** Returns the canonical path of the includable file at {@code absolutePath}, or null if there is none. */
    @Nullable
    String locateFile(String absolutePath);

    /** Returns the compiled unit of a located file, or null if it cannot be read. */
    @Nullable
    CompiledUnit loadUnit(String canonicalPath);

    /** Compiles {@code source} from eval() or from a stream wrapper. */
    CompiledUnit compileSource(String source, String name, boolean startsInPhp);

    /** Returns the bundled files, for the file system functions. */
    default BundledFiles files() {
        return BundledFiles.NONE;
    }
}
