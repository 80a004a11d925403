package phpjvm.codegen;

import org.jspecify.annotations.Nullable;
import phpjvm.frontend.program.ProgramNames;

/** The compiled code of a program's own files, keyed by canonical path. */
public interface ProgramCode extends ClassSource {
    /**
     * Returns the binary name of the {@link CompiledUnit} for {@code path}, or null if the program has no such file or
     * its source differs from {@code text}.
     */
    @Nullable
    String findUnitClass(String path, String text);

    ProgramNames getNames();
}
