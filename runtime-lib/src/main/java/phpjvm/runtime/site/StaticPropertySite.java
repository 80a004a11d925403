package phpjvm.runtime.site;

import static phpjvm.runtime.annotation.Operation.Result.BORROWED;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Bits;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.annotation.Running;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.object.PropertyAccess.FetchMode;
import phpjvm.runtime.ops.Cells;
import phpjvm.runtime.value.Cell;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.TaggedValue;
import phpjvm.runtime.value.TypedReferences;

/** The inline cache for one static property name in a function. */
public final class StaticPropertySite {
    private static final FetchMode[] FETCH_MODES = FetchMode.values();

    private final FunctionBody code;
    private final String name;
    private @Nullable PhpClass lastClass;
    private @Nullable Property lastProperty;

    /** The class of the last read. It is cached only once the property is initialized, which is irreversible. */
    private @Nullable PhpClass readClass;

    private Cell readCell = new Cell("");

    /** The class of the last successful assignment, after which the property is initialized. */
    private @Nullable PhpClass assignedClass;

    private Cell assignedCell = readCell;

    public StaticPropertySite(FunctionBody code, String name) {
        this.code = code;
        this.name = name;
    }

    @Operation(effect = Operation.Effect.NONE)
    public static StaticPropertySite newStaticPropertySite(@Running FunctionBody running, String name) {
        return new StaticPropertySite(running, name);
    }

    private @Nullable Property findProperty(PhpClass cls) {
        Property property = cls.properties.get(name);
        return property != null && property.hasFlag(Flags.STATIC) && property.isVisibleFrom(code.function.scope)
                ? property
                : null;
    }

    private Property resolveProperty(PhpClass cls) {
        return cls == lastClass && lastProperty != null ? lastProperty : lookUpProperty(cls);
    }

    @OutOfLine
    private Property lookUpProperty(PhpClass cls) {
        Property property = findProperty(cls);
        if (property == null) {
            Property declared = cls.properties.get(name);
            String label = cls.getDisplayName() + "::$" + name;
            throw Errors.newError(
                    declared == null || declared.isVisibleFrom(code.function.scope)
                            ? "Access to undeclared static property " + label
                            : "Cannot access " + Flags.getVisibilityName(declared.flags) + " property " + label);
        }
        if (cls.hasFlag(Flags.TRAIT)) {
            Errors.raiseDeprecation("Accessing static trait property " + property.getQualifiedName()
                    + " is deprecated, it should only be accessed on a class using the trait");
            return property;
        }
        cls.evaluateConstants();
        lastClass = cls;
        lastProperty = property;
        return property;
    }

    private Property resolveWritableProperty(PhpClass cls, String verb) {
        Property property = resolveProperty(cls);
        if (property.hasFlag(Flags.PRIVATE_SET | Flags.PROTECTED_SET)) {
            PhpClass scope = code.function.scope;
            if (!PhpClass.isAccessible(property.getWriteVisibility(), property.owner, property.root, scope)) {
                throw Errors.newError("Cannot " + verb + " " + Flags.getVisibilityName(property.getWriteVisibility())
                        + "(set) property " + property.getQualifiedName() + " from " + PhpClass.describeScope(scope));
            }
        }
        return property;
    }

    @Operation(result = BORROWED)
    public Object getStatic(Context context, PhpClass cls) {
        return Cells.getCellValue(context, cls == readClass ? readCell : getCellForRead(cls), null);
    }

    /** Reads for a compound assignment, increment or decrement, which first checks write visibility. */
    @Operation(result = BORROWED)
    public Object getStaticForUpdate(Context context, PhpClass cls) {
        return Cells.getCellValue(context, cls == assignedClass ? assignedCell : getCellForUpdate(cls), null);
    }

    @OutOfLine
    private Cell getCellForUpdate(PhpClass cls) {
        return getCellForRead(cls, resolveWritableProperty(cls, "indirectly modify"));
    }

    @OutOfLine
    private Cell getCellForRead(PhpClass cls) {
        return getCellForRead(cls, resolveProperty(cls));
    }

    private Cell getCellForRead(PhpClass cls, Property property) {
        Cell cell = property.getStaticCell();
        if (cell.value == null)
            throw Errors.newError("Typed static property " + property.getQualifiedName()
                    + " must not be accessed before initialization");
        if (cls == lastClass) {
            readClass = cls;
            readCell = cell;
        }
        return cell;
    }

    @Operation(result = BORROWED)
    @OutOfLine
    public Object getStaticOrNull(Context context, PhpClass cls) {
        return cls != lastClass && findProperty(cls) == null
                ? Null.NULL
                : Cells.getCellValue(context, resolveProperty(cls).getStaticCell(), null);
    }

    @Operation(effect = Operation.Effect.REENTERS, result = BORROWED)
    public Object setStatic(Context context, PhpClass cls, Object value, @Bits long bits, int writeKind) {
        // The current value satisfies the declared type, so a number with the same tag does too.
        if (cls != assignedClass || assignedCell.value != value)
            return setStaticSlow(context, cls, value, bits, writeKind);
        assignedCell.bits = bits;
        context.bits = bits;
        return value;
    }

    @OutOfLine
    private Object setStaticSlow(Context context, PhpClass cls, Object value, long bits, int writeKind) {
        Property property = resolveWritableProperty(cls, "modify");
        Cell cell = property.getStaticCell();
        Object converted = value;
        if (property.type != null && !property.type.acceptsValue(value)) {
            PropertySite.checkIncDecOverflow(property, cell.value, TaggedValue.box(value, bits), writeKind);
            converted = property.coerceValue(TaggedValue.box(value, bits), code.function.hasFlag(Flags.STRICT));
        }
        if (cls == lastClass && cls != assignedClass) {
            assignedClass = cls;
            assignedCell = cell;
        }
        Cells.assignCell(cell, converted, bits);
        context.bits = bits;
        return converted;
    }

    @Operation(result = BORROWED)
    @OutOfLine
    public Object fetchStaticForWrite(PhpClass cls, int modeOrdinal) {
        FetchMode mode = FETCH_MODES[modeOrdinal];
        Cell cell = resolveProperty(cls).getStaticCell();
        Object stored = cell.value;
        if (stored instanceof PhpObject && mode != FetchMode.REFERENCE) return stored;
        if (stored == null && mode == FetchMode.UNSET) return Null.NULL;
        Property property = resolveWritableProperty(cls, "indirectly modify");
        if (stored instanceof Ref) return stored;
        if (mode == FetchMode.PROPERTY || mode == FetchMode.UNSET) return Cells.fetchCellForWrite(cell, true);
        if (mode == FetchMode.ELEMENT && (stored == null || stored == Null.NULL || stored instanceof PhpArray)) {
            if (!(stored instanceof PhpArray)) TypedReferences.checkArrayAutovivification(property);
            return Cells.fetchCellForWrite(cell, false);
        }
        if (stored == null && property.type != null && !property.type.info.allowsAny(Types.NULL)) {
            throw Errors.newError("Cannot access uninitialized non-nullable static property "
                    + property.getQualifiedName() + " by reference");
        }
        Ref ref = cell.makeReference();
        ref.addConstraint(property);
        return ref;
    }

    public void bindStatic(PhpClass cls, Ref ref) {
        Property property = resolveWritableProperty(cls, "indirectly modify");
        TypedReferences.checkBinding(property, ref, code.function.hasFlag(Flags.STRICT));
        if (property.getStaticCell().value instanceof Ref old) old.removeConstraint(property);
        ref.addConstraint(property);
        property.getStaticCell().bind(ref);
    }

    /** Returns the Error that unset() throws. */
    public UnwindException unsetStatic(PhpClass cls) {
        return Errors.newError("Attempt to unset static property " + cls.getDisplayName() + "::$" + name);
    }
}
