package phpjvm.runtime.site;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.classes.PhpClass;

/**
 * A polymorphic inline cache, keyed by class. The subclass stores the values in an array of their exact type, so a hit
 * needs no cast.
 */
public abstract class ClassCache {
    private static final int MAX_CAPACITY = 512;
    private static final PhpClass[] NO_CLASSES = new PhpClass[1];

    private @Nullable PhpClass[] classes = NO_CLASSES;

    ClassCache() {}

    /** Returns the index of the value for {@code cls}, or -1. */
    final int indexOf(PhpClass cls) {
        @Nullable PhpClass[] table = classes;
        int index = cls.number & (table.length - 1);
        return table[index] == cls ? index : -1;
    }

    /**
     * Stores {@code value} and returns the possibly reallocated {@code values}. The table is direct-mapped, and grows
     * on a collision.
     */
    final <T> @Nullable T[] putEntry(PhpClass cls, T value, @Nullable T[] values) {
        @Nullable T[] grown = values;
        while (classes == NO_CLASSES
                || (classes[cls.number & (classes.length - 1)] != null && classes.length < MAX_CAPACITY)) {
            int oldCapacity = classes.length;
            classes = Arrays.copyOf(classes, oldCapacity * 2);
            grown = Arrays.copyOf(grown, oldCapacity * 2);
            for (int i = 0; i < oldCapacity; i++) {
                PhpClass moved = classes[i];
                if (moved == null || (moved.number & oldCapacity) == 0) continue;
                classes[i + oldCapacity] = moved;
                grown[i + oldCapacity] = grown[i];
                classes[i] = null;
            }
        }
        classes[cls.number & (classes.length - 1)] = cls;
        grown[cls.number & (classes.length - 1)] = value;
        return grown;
    }
}
