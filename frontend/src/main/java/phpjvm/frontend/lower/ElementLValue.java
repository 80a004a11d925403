package phpjvm.frontend.lower;

import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ir.Const;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.RuntimeHelper;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.object.PropertyAccess.FetchMode;

/** An array element: {@code $base[$key]}, or {@code $base[]} if {@code key} is null. */
final class ElementLValue extends LValue {
    private final LValue base;
    private final @Nullable Supplier<Operand> key;

    ElementLValue(IrBuilder out, LValue base, @Nullable Supplier<Operand> key) {
        super(out);
        this.base = base;
        this.key = key;
    }

    private Operand emitKey() {
        return key == null ? Const.UNDEFINED : key.get();
    }

    @Override
    Operand emitRead() {
        return key == null
                ? out.emitThrowError("Cannot use [] for reading")
                : out.emitCall(RuntimeHelper.GET_ELEMENT, base.emitRead(), emitKey());
    }

    @Override
    Operand emitSilentRead() {
        return out.emitCall(RuntimeHelper.GET_ELEMENT_OR_NULL, base.emitSilentRead(), emitKey());
    }

    @Override
    Operand lowerIsset(boolean requireTruthy) {
        return out.emitCall(RuntimeHelper.HAS_ELEMENT, base.emitSilentRead(), emitKey(), Const.of(requireTruthy));
    }

    @Override
    Operand emitAssign(Operand value, boolean resultUsed) {
        Operand container = base.emitFetchForWrite(FetchMode.ELEMENT, false);
        if (key == null) {
            out.emitVoidCall(RuntimeHelper.APPEND_ELEMENT, container, value);
            return value;
        }
        Operand index = emitKey();
        out.emitVoidCall(RuntimeHelper.SET_ELEMENT, container, index, value);
        return resultUsed ? out.emitCall(RuntimeHelper.GET_ASSIGNMENT_RESULT, container, index, value) : value;
    }

    @Override
    UpdateResult emitUpdate(UnaryOperator<Operand> change, int writeKind, boolean resultUsed) {
        Operand container = base.emitFetchForWrite(FetchMode.ELEMENT, true);
        Operand index = emitKey();
        Operand old = out.emitCall(RuntimeHelper.GET_ELEMENT_FOR_UPDATE, container, index);
        Operand current = change.apply(old);
        out.emitVoidCall(RuntimeHelper.SET_UPDATED_ELEMENT, container, index, current);
        return new UpdateResult(old, current);
    }

    @Override
    Operand emitIncDec(boolean increments, boolean returnsOldValue, boolean resultUsed) {
        return out.emitCall(
                RuntimeHelper.INC_DEC_ELEMENT,
                base.emitFetchForWrite(FetchMode.ELEMENT, true),
                emitKey(),
                Const.of(increments),
                Const.of(returnsOldValue));
    }

    @Override
    void emitBind(Operand reference) {
        out.emitVoidCall(
                RuntimeHelper.BIND_ELEMENT, base.emitFetchForWrite(FetchMode.ELEMENT, false), emitKey(), reference);
    }

    @Override
    void emitUnset() {
        out.emitVoidCall(RuntimeHelper.UNSET_ELEMENT, base.emitFetchForWrite(FetchMode.UNSET, false), emitKey());
    }

    @Override
    Operand emitFetchForWrite(FetchMode mode, boolean warnIfUndefined) {
        Operand container = base.emitFetchForWrite(mode == FetchMode.UNSET ? mode : FetchMode.ELEMENT, warnIfUndefined);
        return out.emitWithResult(
                new Op.Call(RuntimeHelper.FETCH_ELEMENT_FOR_WRITE, Types.MIXED | Types.REFERENCE, 0),
                List.of(container, emitKey(), encodeFetchMode(mode), Const.of(warnIfUndefined)));
    }
}
