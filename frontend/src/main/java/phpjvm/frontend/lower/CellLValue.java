package phpjvm.frontend.lower;

import java.util.function.Function;
import phpjvm.frontend.ir.Const;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.RuntimeHelper;
import phpjvm.runtime.object.PropertyAccess.FetchMode;

/** A variable in a symbol table. */
final class CellLValue extends LValue {
    /** Emits the lookup of the cell. The argument is true for write access. */
    private final Function<Boolean, Operand> cell;

    /** The noun in the undefined-variable warning: "variable" or "global variable". */
    private final String variableKind;

    CellLValue(IrBuilder out, Function<Boolean, Operand> cell, String variableKind) {
        super(out);
        this.cell = cell;
        this.variableKind = variableKind;
    }

    @Override
    Operand emitRead() {
        return out.emitCall(RuntimeHelper.GET_CELL_VALUE, cell.apply(false), Const.of(variableKind));
    }

    @Override
    Operand emitSilentRead() {
        return out.emitCall(RuntimeHelper.GET_CELL_VALUE, cell.apply(false), Const.UNDEFINED);
    }

    @Override
    Operand emitAssign(Operand value, boolean resultUsed) {
        Operand target = cell.apply(true);
        out.emitVoidCall(RuntimeHelper.ASSIGN_CELL, target, value);
        return resultUsed ? out.emitCall(RuntimeHelper.GET_ASSIGNED_CELL_VALUE, target, value) : value;
    }

    @Override
    void emitBind(Operand reference) {
        out.emitVoidCall(RuntimeHelper.BIND_CELL, cell.apply(true), reference);
    }

    @Override
    void emitUnset() {
        out.emitVoidCall(RuntimeHelper.BIND_CELL, cell.apply(true), Const.UNDEFINED);
    }

    @Override
    Operand emitFetchForWrite(FetchMode mode, boolean warnIfUndefined) {
        if (mode == FetchMode.PROPERTY) return warnIfUndefined ? emitRead() : emitSilentRead();
        if (warnIfUndefined || (mode == FetchMode.UNSET && variableKind.equals("variable"))) emitRead();
        if (mode == FetchMode.REFERENCE) return out.emitCall(RuntimeHelper.GET_CELL_REFERENCE, cell.apply(true));
        return out.emitCall(RuntimeHelper.FETCH_CELL_FOR_WRITE, cell.apply(true), Const.of(mode == FetchMode.UNSET));
    }
}
