package phpjvm.runtime.classes;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.Initializer;
import phpjvm.runtime.decl.PropertyInfo;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.unit.Unit;
import phpjvm.runtime.value.Cell;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Values;

/** A declared property of a linked class. Subclasses that do not redeclare it share this object. */
public final class Property {
    public final PropertyInfo info;
    public final String name;
    public final PhpClass owner;

    /** The unit that contains the initializer and hooks. For a trait's property, the trait's unit. */
    public final @Nullable Unit unit;

    public final @Nullable TypeCheck type;
    public int flags;

    /** The topmost class that declares this property, which determines protected access. */
    public PhpClass root;

    public @Nullable PhpFunction getHook;
    public @Nullable PhpFunction setHook;

    /** The index of a layout field, or the bitwise complement of an index in the extra slots. */
    public int storageIndex;

    private @Nullable Cell cell;

    public Property(PropertyInfo info, PhpClass owner, @Nullable Unit unit) {
        this.info = info;
        this.name = info.name();
        this.owner = owner;
        this.root = owner;
        this.unit = unit;
        this.flags = normalizeFlags(info.flags());
        this.type = info.type() == null ? null : new TypeCheck(info.type(), owner.context, owner);
        if (info.getHook() != null) getHook = new PhpFunction(owner.context, info.getHook(), unit, owner);
        if (info.setHook() != null) setHook = new PhpFunction(owner.context, info.setHook(), unit, owner);
    }

    /** Adds the implied flags, and removes a set visibility that equals the read visibility. */
    private static int normalizeFlags(int declared) {
        int flags = declared;
        boolean asymmetric = (flags & (Flags.PUBLIC_SET | Flags.PROTECTED_SET | Flags.PRIVATE_SET)) != 0;
        if (!asymmetric && (flags & Flags.READONLY) != 0 && (flags & Flags.PUBLIC) != 0) flags |= Flags.PROTECTED_SET;
        if ((flags & Flags.PUBLIC) != 0) flags &= ~Flags.PUBLIC_SET;
        if ((flags & Flags.PROTECTED) != 0) flags &= ~Flags.PROTECTED_SET;
        if ((flags & Flags.PRIVATE) != 0) flags &= ~Flags.PRIVATE_SET;
        return (flags & Flags.PRIVATE_SET) != 0 ? flags | Flags.FINAL : flags;
    }

    /** Returns a copy for a subclass in which this property inherits an interface's abstract hook. */
    public Property copy() {
        Property copy = new Property(info, owner, unit);
        copy.flags = flags;
        copy.root = root;
        copy.storageIndex = storageIndex;
        return copy;
    }

    public boolean hasFlag(int flag) {
        return (flags & flag) != 0;
    }

    public boolean isHooked() {
        return getHook != null || setHook != null;
    }

    public boolean isReadable() {
        return !hasFlag(Flags.VIRTUAL) || getHook != null;
    }

    public boolean isWritable() {
        return !hasFlag(Flags.VIRTUAL | Flags.READONLY) || setHook != null;
    }

    /** Returns the type that an assignment accepts, which a set hook may widen. */
    public @Nullable TypeInfo getSettableType() {
        return setHook == null || setHook.info.params().isEmpty()
                ? info.type()
                : setHook.info.params().get(0).type();
    }

    /** Returns the name for messages, such as "A::$x". */
    public String getQualifiedName() {
        return owner.getDisplayName() + "::$" + name;
    }

    /** Returns a type from this property's declaration as messages and Reflection show it. */
    public @Nullable TypeInfo toDisplayType(@Nullable TypeInfo written) {
        for (PropertyInfo own : owner.info.properties())
            if (own.name().equals(name)) return owner.resolveRelativeNames(written);
        return written;
    }

    public @Nullable TypeInfo getDeclaredType() {
        return toDisplayType(info.type());
    }

    public String getMangledName() {
        return hasFlag(Flags.PRIVATE)
                ? "\0" + owner.name + "\0" + name
                : hasFlag(Flags.PROTECTED) ? "\0*\0" + name : name;
    }

    public boolean isVisibleFrom(@Nullable PhpClass scope) {
        return PhpClass.isAccessible(flags, owner, root, scope);
    }

    /** Returns the set visibility as PUBLIC, PROTECTED or PRIVATE. */
    public int getWriteVisibility() {
        if (hasFlag(Flags.PRIVATE_SET)) return Flags.PRIVATE;
        return hasFlag(Flags.PROTECTED_SET) ? Flags.PROTECTED : Flags.PUBLIC;
    }

    /** Returns the unowned default value, or null for a typed property without one. */
    public @Nullable Object evaluateDefault() {
        Initializer initial = info.initializer();
        if (initial == null) return type == null && !hasFlag(Flags.VIRTUAL) ? Null.NULL : null;
        return coerceValue(Unit.evaluateInitializer(initial, unit, owner), true);
    }

    /** Returns the variable of a static property, initializing it on first use. */
    public Cell getStaticCell() {
        if (cell == null) {
            Cell created = new Cell(name);
            created.value = evaluateDefault();
            RefCounts.retain(created.value);
            cell = created;
        }
        return cell;
    }

    @Nullable
    Cell getStaticCellIfCreated() {
        return cell;
    }

    /** Coerces {@code value} to the declared type, or throws a TypeError. */
    public Object coerceValue(Object value, boolean strict) {
        Object coerced = type == null ? value : type.coerceValue(value, strict);
        if (coerced != null) return coerced;
        throw Errors.newTypeError("Cannot assign " + Values.getValueName(value) + " to property " + getQualifiedName()
                + " of type " + getDeclaredType());
    }

    /** Replaces the raw value of this property in {@code object} with a value, a Ref, or null for undefined. */
    public void replaceValue(PhpObject object, @Nullable Object value) {
        Object old = object.getRawProperty(this);
        if (value instanceof Ref ref && type != null) {
            ref.addConstraint(this);
            // Allocating RareData selects the slow free path, which removes the type constraint.
            object.getRareData();
        }
        if (old instanceof Ref ref) ref.removeConstraint(this);
        RefCounts.retain(value);
        object.setRawProperty(this, value);
        RefCounts.release(old);
    }
}
