package phpjvm.runtime.value;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.RefCounts;

/** The shared storage of a PHP reference. With a reference count of 1 it behaves as an ordinary value. */
public final class Ref extends RefCounted {
    /** With {@link #bits}, a {@link TaggedValue}. */
    public Object value;

    public long bits;

    /** The typed properties that are bound to this reference and constrain its type. */
    private @Nullable List<Property> constraints;

    public Ref(Object value) {
        this.value = RefCounts.retainAndGet(value);
    }

    /** Creates a reference that takes ownership of the caller's tagged value. */
    public static Ref adoptValue(Object value, long bits) {
        Ref ref = new Ref(Null.NULL);
        ref.value = value;
        ref.bits = bits;
        return ref;
    }

    public Object get() {
        return BufferedString.flatten(getBoxed());
    }

    /** Returns the boxed value without flattening a BufferedString. */
    public Object getBoxed() {
        return TaggedValue.box(value, bits);
    }

    public void set(Object newValue) {
        assign(newValue, 0, false);
    }

    public void assign(Object newValue, long newBits, boolean strict) {
        Object stored = constraints == null
                ? newValue
                : TypedReferences.coerceValue(constraints, TaggedValue.box(newValue, newBits), strict);
        Object old = value;
        bits = newBits;
        if (old == stored) return;
        value = RefCounts.retainAndGet(stored);
        RefCounts.release(old);
    }

    /** Returns the referenced array, separated if it is shared. */
    public PhpArray getWritableArray() {
        PhpArray array = ((PhpArray) value).separateIfShared();
        if (array != value) value = array;
        return array;
    }

    public boolean isConstrained() {
        return constraints != null;
    }

    /** Returns true if assigning {@code newValue}, which may be a tag, requires a conversion. */
    public boolean coerces(Object newValue) {
        for (Property property : getConstraints())
            if (!Objects.requireNonNull(property.type).acceptsValue(newValue)) return true;
        return false;
    }

    public List<Property> getConstraints() {
        return constraints == null ? List.of() : constraints;
    }

    public void addConstraint(Property property) {
        if (property.type == null) return;
        if (constraints == null) constraints = new ArrayList<>(1);
        constraints.add(property);
        property.owner.context.hasTypedReferences = true;
    }

    public void removeConstraint(Property property) {
        if (constraints != null && constraints.remove(property) && constraints.isEmpty()) constraints = null;
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        visitor.visit(value);
    }

    @Override
    public @Nullable UnwindException releaseContents(@Nullable UnwindException pending) {
        return RefCounts.release(pending, value);
    }
}
