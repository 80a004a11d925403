package phpjvm.runtime.value;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.lazy.Thunk;

/**
 * A variable that is accessible by name: a global, a static variable, or a local of a function that uses
 * {@code $$name}.
 */
public final class Cell {
    public final String name;

    /** With {@link #bits}, a {@link TaggedValue}, Ref or Thunk. Null while the variable is undefined. */
    public @Nullable Object value;

    public long bits;

    public Cell(String name) {
        this.name = name;
    }

    /** Returns the value, or null if it is undefined. Forces a lazy parameter. */
    public @Nullable Object get() {
        Object stored = value;
        if (stored instanceof Thunk thunk) return BufferedString.flatten(thunk.get());
        return stored == null ? null : Values.dereference(TaggedValue.box(stored, bits));
    }

    public void set(Object newValue) {
        assign(newValue, 0, false);
    }

    public void assign(Object newValue, long newBits, boolean strict) {
        Object old = value;
        if (old instanceof Ref ref) {
            ref.assign(newValue, newBits, strict);
            return;
        }
        bits = newBits;
        if (old != newValue) bind(newValue);
    }

    /** Replaces the stored value or Ref with {@code stored}. Null unsets the variable. */
    public void bind(@Nullable Object stored) {
        Object old = value;
        RefCounts.retain(stored);
        value = stored;
        RefCounts.release(old);
    }

    /** Converts the variable to a reference and returns it. */
    public Ref makeReference() {
        Object stored = value;
        if (stored instanceof Ref ref) return ref;
        if (stored instanceof Thunk) throw Errors.newError("Cannot modify lazy parameter $" + name);
        Ref ref = RefCounts.retainAndGet(Ref.adoptValue(stored == null ? Null.NULL : stored, bits));
        value = ref;
        return ref;
    }
}
