package phpjvm.codegen;

import org.jspecify.annotations.Nullable;

/** Supplies the class files of compiled PHP code. */
public interface ClassSource {
    /** Returns the class file for {@code binaryName}, or null if this source has no such class. */
    byte @Nullable [] findClassFile(String binaryName);
}
