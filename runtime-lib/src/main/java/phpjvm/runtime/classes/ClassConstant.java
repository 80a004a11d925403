package phpjvm.runtime.classes;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.decl.ConstantInfo;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.unit.Unit;
import phpjvm.runtime.value.Values;

/** A constant or enum case of a linked class, evaluated on first read. */
public final class ClassConstant {
    public final ConstantInfo info;
    public final PhpClass owner;
    public final @Nullable Unit unit;

    public boolean isRaisingDeprecation;

    private @Nullable Object value;
    private boolean evaluating;

    public ClassConstant(ConstantInfo info, PhpClass owner, @Nullable Unit unit) {
        this.info = info;
        this.owner = owner;
        this.unit = unit;
    }

    public String getQualifiedName() {
        return owner.getDisplayName() + "::" + info.name();
    }

    public boolean isVisibleFrom(@Nullable PhpClass scope) {
        return PhpClass.isAccessible(info.flags(), owner, owner, scope);
    }

    /** Returns the value, borrowed from this constant. */
    public Object getValue() {
        if (info.hasFlag(Flags.ENUM_CASE) && unit != null) owner.getEnumCases().buildIndex();
        if (value != null) return value;
        Object computed = info.hasFlag(Flags.ENUM_CASE) ? createEnumCase() : checkType(evaluateInitializer());
        // An autoloader may have evaluated this constant in the meantime.
        if (value == null) value = RefCounts.retainAndGet(computed);
        else RefCounts.freeIfUnowned(computed);
        return value;
    }

    /**
     * Returns the value for a constant expression, and detects self-reference. {@code writtenClass} is the class name
     * in the source.
     */
    public Object getValue(String writtenClass) {
        if (info.hasFlag(Flags.ENUM_CASE) && unit != null) owner.getEnumCases().buildIndex();
        if (value != null) return value;
        if (evaluating)
            throw Errors.newError("Cannot declare self-referencing constant " + writtenClass + "::" + info.name());
        evaluating = true;
        try {
            return getValue();
        } finally {
            evaluating = false;
        }
    }

    @Nullable
    Object getValueIfEvaluated() {
        return value;
    }

    private Object evaluateInitializer() {
        return Unit.evaluateInitializer(Objects.requireNonNull(info.initializer()), unit, owner);
    }

    private Object checkType(Object evaluated) {
        if (info.type() == null) return evaluated;
        TypeCheck type = new TypeCheck(info.type(), owner.context, owner);
        if (info.type().allowsAny(Types.STATIC)
                && evaluated instanceof PhpObject object
                && object.cls.isSubtypeOf(owner)) return evaluated;
        Object coerced = type.coerceValue(evaluated, true);
        if (coerced != null) return coerced;
        String actualType = Values.getTypeName(evaluated);
        RefCounts.freeIfUnowned(evaluated);
        throw Errors.newTypeError(
                "Cannot assign " + actualType + " to class constant " + getQualifiedName() + " of type " + type);
    }

    private PhpObject createEnumCase() {
        Object backing = info.initializer() == null ? null : evaluateInitializer();
        if (backing != null && Values.getType(backing) != owner.info.backingType()) {
            throw Errors.newTypeError("Enum case type " + Values.getTypeName(backing)
                    + " does not match enum backing type " + new TypeInfo(owner.info.backingType(), List.of()));
        }
        PhpObject instance = owner.allocateInstance();
        instance.setPropertyUnchecked("name", info.name());
        if (backing != null) instance.setPropertyUnchecked("value", backing);
        return instance;
    }
}
