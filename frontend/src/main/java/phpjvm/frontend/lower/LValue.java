package phpjvm.frontend.lower;

import java.util.List;
import java.util.function.UnaryOperator;
import phpjvm.frontend.ir.Const;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.RuntimeHelper;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.object.PropertyAccess.FetchMode;
import phpjvm.runtime.site.PropertySite;

/**
 * An assignable location whose subexpressions are already evaluated. As in PHP, nothing is fetched until one of these
 * methods emits an access. Several accesses may be emitted for one lvalue.
 */
abstract class LValue {
    final IrBuilder out;

    /** The values before and after a compound assignment. */
    record UpdateResult(Operand oldValue, Operand newValue) {}

    LValue(IrBuilder out) {
        this.out = out;
    }

    abstract Operand emitRead();

    /** Reads without a warning for an undefined location, as {@code ??} does. */
    abstract Operand emitSilentRead();

    /**
     * Assigns {@code value}. The result is the value of the assignment expression only if {@code resultUsed} is true.
     */
    abstract Operand emitAssign(Operand value, boolean resultUsed);

    abstract void emitBind(Operand reference);

    abstract void emitUnset();

    /**
     * Returns the container for a nested element or property write, or a reference, according to {@code mode}.
     *
     * @param warnIfUndefined whether the location is also read, so that an undefined one raises a warning
     */
    abstract Operand emitFetchForWrite(FetchMode mode, boolean warnIfUndefined);

    final Operand emitReference() {
        return out.emitWithResult(new Op.Move(Types.REFERENCE), List.of(emitFetchForWrite(FetchMode.REFERENCE, false)));
    }

    /** Emits {@code isset()}, or {@code !empty()} if {@code requireTruthy} is true. */
    Operand lowerIsset(boolean requireTruthy) {
        Operand value = emitSilentRead();
        return requireTruthy
                ? out.emitConversion(RuntimeHelper.TO_BOOL, Types.BOOL, value)
                : out.emitCall(RuntimeHelper.NEGATE_BOOL, out.emitCall(RuntimeHelper.IS_NULL, value));
    }

    /**
     * Emits a compound assignment, increment or decrement. {@code writeKind} is one of the constants of
     * {@link PropertySite}.
     */
    UpdateResult emitUpdate(UnaryOperator<Operand> operation, int writeKind, boolean resultUsed) {
        Operand old = emitRead();
        return new UpdateResult(old, emitAssign(operation.apply(old), resultUsed));
    }

    /**
     * Emits {@code ++} or {@code --}. The result is the previous value if {@code returnsOldValue} is true, otherwise
     * the new one.
     */
    Operand emitIncDec(boolean increments, boolean returnsOldValue, boolean resultUsed) {
        return emitIncDec(old -> emitStep(increments, old), increments, returnsOldValue, resultUsed);
    }

    /** Emits the computation of the value that follows or precedes {@code old}. */
    final Operand emitStep(boolean increments, Operand old) {
        return out.emitCall(increments ? RuntimeHelper.INCREMENT : RuntimeHelper.DECREMENT, old);
    }

    /** Emits {@code ++} or {@code --} with {@code step} as the computation of the new value. */
    final Operand emitIncDec(
            UnaryOperator<Operand> step, boolean increments, boolean returnsOldValue, boolean resultUsed) {
        UpdateResult updated = emitUpdate(
                step, increments ? PropertySite.INCREMENT : PropertySite.DECREMENT, resultUsed && !returnsOldValue);
        return returnsOldValue ? updated.oldValue() : updated.newValue();
    }

    static Const encodeFetchMode(FetchMode mode) {
        return Const.of(mode.ordinal());
    }
}
