package phpjvm.frontend.lower;

import java.util.List;
import java.util.function.Supplier;
import phpjvm.frontend.ir.Const;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.RuntimeHelper;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.object.PropertyAccess.FetchMode;

/**
 * A temporary value used as the base of an element or property access. Writes take effect only through an object or
 * reference.
 */
class TemporaryLValue extends LValue {
    private final Supplier<Operand> value;

    TemporaryLValue(IrBuilder out, Operand value) {
        this(out, () -> value);
    }

    TemporaryLValue(IrBuilder out, Supplier<Operand> value) {
        super(out);
        this.value = value;
    }

    @Override
    final Operand emitRead() {
        return value.get();
    }

    @Override
    Operand emitSilentRead() {
        return emitRead();
    }

    @Override
    Operand emitFetchForWrite(FetchMode mode, boolean warnIfUndefined) {
        if (mode == FetchMode.PROPERTY) return emitRead();
        // Wrap the value in a new reference, so that an array is separated before the write.
        return out.emitWithResult(
                new Op.Call(
                        RuntimeHelper.NEW_REFERENCE,
                        0,
                        Types.REFERENCE | (mode == FetchMode.REFERENCE ? 0 : Types.OBJECT)),
                List.of(emitRead()));
    }

    @Override
    final Operand emitAssign(Operand assigned, boolean resultUsed) {
        return out.emitThrowError("Cannot use temporary expression in write context");
    }

    @Override
    final void emitBind(Operand reference) {
        emitAssign(reference, false);
    }

    @Override
    final void emitUnset() {
        emitAssign(Const.NULL, false);
    }
}
