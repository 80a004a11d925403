package phpjvm.codegen.alloc;

import phpjvm.runtime.decl.Types;

/**
 * The storage location of a register.
 *
 * @param inFrame true if the slots index the arrays of a {@link HeapFrame}, false if they are JVM locals
 * @param objectSlot the slot of the reference, for OBJECT and TAGGED
 * @param bitsSlot the slot of the primitive, for all representations except OBJECT
 * @param floatSlot for a TAGGED loop accumulator, a JVM local with its payload as a double; otherwise -1. It avoids a
 * move between integer and floating-point registers in each iteration
 */
public record ValueLocation(
        Representation representation, boolean inFrame, int objectSlot, int bitsSlot, int floatSlot) {
    ValueLocation(Representation representation, boolean inFrame, int objectSlot, int bitsSlot) {
        this(representation, inFrame, objectSlot, bitsSlot, -1);
    }
    /** The JVM representation of a value. */
    public enum Representation {
        LONG,
        DOUBLE,
        BOOLEAN,
        /** A boxed value. */
        OBJECT,
        /** A {@link TaggedValue}. If its inferred type is exactly int or exactly float, it is never boxed. */
        TAGGED;

        public static Representation of(int types) {
            if (types == Types.INT) return LONG;
            if (types == Types.FLOAT) return DOUBLE;
            if (types != 0 && Types.isSubset(types, Types.BOOL)) return BOOLEAN;
            return (types & Types.NUMBER) != 0 ? TAGGED : OBJECT;
        }

        public boolean hasObject() {
            return this == OBJECT || this == TAGGED;
        }

        public boolean hasBits() {
            return this != OBJECT;
        }
    }
}
