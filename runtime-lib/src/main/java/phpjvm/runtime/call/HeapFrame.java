package phpjvm.runtime.call;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.gc.Traceable;

/** Heap storage for the variables of a generator, or of a function that is split into several JVM methods. */
public final class HeapFrame {
    /** The state of a frame that is running or has returned. */
    public static final int NOT_SUSPENDED = -1;

    public final @Nullable Object[] objects;
    public final long[] bits;

    /** The resume point. 0 is the function entry. */
    public int state;

    public HeapFrame(int objectSlots, int bitSlots) {
        objects = new Object[objectSlots];
        bits = new long[bitSlots];
    }

    /**
     * Stores {@code value} unless the slot already contains it. That is common for tags, and avoids the GC write
     * barrier.
     */
    public static void storeIfChanged(@Nullable Object value, @Nullable Object[] objects, int slot) {
        if (objects[slot] != value) objects[slot] = value;
    }

    /** Encodes {@code value} as two chars, so that a list of ints is one string constant. */
    public static void appendInt(StringBuilder list, int value) {
        list.append((char) (value >>> Character.SIZE)).append((char) value);
    }

    /** Visits the object in each of the encoded {@code slots}. */
    void visitSlots(String slots, Traceable.ReferenceVisitor visitor) {
        for (int i = 0; i < slots.length(); i += 2) visitor.visit(objects[decodeInt(slots, i)]);
    }

    /** Returns the line of the current state in {@code lines}, a list of encoded pairs of a state and a line. */
    int findLine(String lines) {
        int offset = 0;
        while (decodeInt(lines, offset) != state) offset += 4;
        return decodeInt(lines, offset + 2);
    }

    private static int decodeInt(String list, int offset) {
        return (list.charAt(offset) << Character.SIZE) | list.charAt(offset + 1);
    }
}
