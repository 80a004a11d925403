package phpjvm.runtime.gc;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The possible roots of the cycle collector. A value's GC mark encodes its slot, so removal takes constant time. */
final class RootBuffer {
    /** The number of distinct slot marks. Slots with the same mark are this far apart. */
    private static final int STRIDE = Character.MAX_VALUE + 1 - CycleCollector.BUFFERED;

    private @Nullable RefCounted[] slots = {};
    private int[] freeSlots = {};
    private int freeSlotCount;
    private int end;

    int size() {
        return end - freeSlotCount;
    }

    int getCapacity() {
        return slots.length;
    }

    void add(RefCounted value) {
        if (freeSlotCount == 0 && end == slots.length) growSlots();
        int slot = freeSlotCount > 0 ? freeSlots[--freeSlotCount] : end++;
        slots[slot] = value;
        value.gcMark = (char) (CycleCollector.BUFFERED + slot % STRIDE);
    }

    private void growSlots() {
        slots = Arrays.copyOf(slots, Math.max(256, end * 2));
        freeSlots = new int[slots.length];
    }

    void remove(RefCounted value) {
        int slot = value.gcMark - CycleCollector.BUFFERED;
        while (slots[slot] != value) slot += STRIDE;
        slots[slot] = null;
        freeSlots[freeSlotCount++] = slot;
        value.gcMark = CycleCollector.UNBUFFERED;
    }

    /** Empties the buffer and returns the roots. An unowned value is in use, so it is omitted. */
    List<RefCounted> drainRoots() {
        List<RefCounted> roots = new ArrayList<>(size());
        for (int slot = 0; slot < end; slot++) {
            RefCounted value = slots[slot];
            // PHP fills each hole from the end, which determines the order of destructors.
            while (value == null && end - 1 > slot) {
                value = slots[--end];
                slots[end] = null;
            }
            slots[slot] = null;
            if (value == null) break;
            value.gcMark = CycleCollector.UNBUFFERED;
            if (value.refCount > 0) roots.add(value);
        }
        end = 0;
        freeSlotCount = 0;
        return roots;
    }
}
