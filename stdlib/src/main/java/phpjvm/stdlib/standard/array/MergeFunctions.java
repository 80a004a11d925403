package phpjvm.stdlib.standard.array;

import java.util.HashSet;
import java.util.Set;
import phpjvm.runtime.MemoryLimit;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.MemoryMeter;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Values;

/** array_merge(), array_replace() and their recursive forms. */
public final class MergeFunctions {
    private MergeFunctions() {}

    @Builtin("array_merge")
    public static PhpArray merge(@PhpType("array") Object... arrays) {
        int size = 0;
        for (Object array : arrays) size += ((PhpArray) array).size();
        for (Object array : arrays) {
            PhpArray only = (PhpArray) array;
            if (arrays.length == 2 && only.size() == size && (only.isPacked() || hasOnlyStringKeys(only))) return only;
        }
        MemoryLimit.checkGrowth((long) size * MemoryMeter.SLOT_BYTES);
        PhpArray merged = new PhpArray(size);
        for (Object array : arrays) Entries.mergeAll(merged, (PhpArray) array);
        return merged;
    }

    private static boolean hasOnlyStringKeys(PhpArray array) {
        for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position))
            if (array.getStringKeyAt(position) == null) return false;
        return true;
    }

    @Builtin("array_merge_recursive")
    public static PhpArray mergeRecursive(@PhpType("array") Object... arrays) {
        PhpArray merged = new PhpArray();
        try {
            for (Object array : arrays) mergeInto(merged, (PhpArray) array, new HashSet<>());
        } catch (UnwindException thrown) {
            throw Entries.freePartialResult(thrown, merged);
        }
        return merged;
    }

    private static void mergeInto(PhpArray target, PhpArray source, Set<Object> visited) {
        for (int position = source.getFirstPosition(); position >= 0; position = source.getNextPosition(position)) {
            String name = source.getStringKeyAt(position);
            int existing = name == null ? -1 : target.findStringKey(name);
            if (existing < 0) {
                Entries.mergeEntry(target, source, position);
                continue;
            }
            // Only a reference or an object can form a cycle.
            Object slot = target.getValueOrRefAt(existing);
            boolean mayRecur = slot instanceof Ref || slot instanceof PhpObject;
            if (mayRecur && !visited.add(slot)) throw Errors.newError("Recursion detected");
            Object old = target.getValueAt(existing);
            target.setAt(existing, old == Null.NULL ? PhpArray.of(old) : Values.toArray(old));
            mergeValue(target.getWritableArrayAt(existing), source.getValueAt(position), visited);
            if (mayRecur) visited.remove(slot);
        }
    }

    private static void mergeValue(PhpArray target, Object value, Set<Object> visited) {
        if (!(value instanceof PhpArray || value instanceof PhpObject)) {
            target.append(value);
            return;
        }
        PhpArray source = RefCounts.retainAndGet(Values.toArray(value));
        try {
            mergeInto(target, source, visited);
        } finally {
            source.release();
        }
    }

    @Builtin("array_replace")
    public static PhpArray replace(PhpArray array, @PhpType("array") Object... replacements) {
        PhpArray replaced = array.copy();
        for (Object replacement : replacements) {
            PhpArray source = (PhpArray) replacement;
            for (int position = source.getFirstPosition(); position >= 0; position = source.getNextPosition(position)) {
                replaceEntry(replaced, Entries.findKey(replaced, source, position), source, position);
            }
        }
        return replaced;
    }

    private static void replaceEntry(PhpArray target, int existing, PhpArray source, int position) {
        if (existing < 0) target.addEntry(source, position);
        else target.setAt(existing, source.getValueOrRefAt(position));
    }

    @Builtin("array_replace_recursive")
    public static PhpArray replaceRecursive(PhpArray array, @PhpType("array") Object... replacements) {
        PhpArray replaced = array.copy();
        try {
            for (Object replacement : replacements)
                replaceRecursively(replaced, (PhpArray) replacement, new HashSet<>());
        } catch (UnwindException thrown) {
            throw Entries.freePartialResult(thrown, replaced);
        }
        return replaced;
    }

    private static void replaceRecursively(PhpArray target, PhpArray source, Set<PhpArray> visited) {
        for (int position = source.getFirstPosition(); position >= 0; position = source.getNextPosition(position)) {
            int existing = Entries.findKey(target, source, position);
            if (existing >= 0
                    && source.getValueAt(position) instanceof PhpArray nested
                    && target.getValueAt(existing) instanceof PhpArray old) {
                if (!visited.add(nested)) throw Errors.newError("Recursion detected");
                target.setAt(existing, old);
                replaceRecursively(target.getWritableArrayAt(existing), nested, visited);
                visited.remove(nested);
            } else {
                replaceEntry(target, existing, source, position);
            }
        }
    }
}
