package phpjvm.runtime.gc;

import org.jspecify.annotations.Nullable;

/**
 * An owner of reference-counted values. The cycle collector and the verifier find all references through this
 * interface.
 */
public interface Traceable {
    /**
     * Visits each owned value once per reference, in release order. May also visit values that are not
     * reference-counted.
     */
    void forEachOwned(ReferenceVisitor visitor);

    /** Receives the owned values. */
    interface ReferenceVisitor {
        void visit(@Nullable Object value);

        /** Receives the size of a raw buffer that PHP would count towards {@code memory_limit}. */
        default void visitBuffer(long byteCount) {}
    }
}
