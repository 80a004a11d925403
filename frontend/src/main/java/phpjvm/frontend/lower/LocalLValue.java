package phpjvm.frontend.lower;

import java.util.List;
import phpjvm.frontend.ir.Const;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.RuntimeHelper;
import phpjvm.frontend.ir.Var;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.object.PropertyAccess.FetchMode;

/** A variable stored in JVM locals. */
final class LocalLValue extends LValue {
    private final Var variable;
    private final String name;

    LocalLValue(IrBuilder out, Var variable, String name) {
        super(out);
        this.variable = variable;
        this.name = name;
    }

    @Override
    Operand emitRead() {
        return out.emitWithResult(new Op.Load(name), List.of(variable.createUse()));
    }

    @Override
    Operand emitSilentRead() {
        return out.emitWithResult(new Op.Load(null), List.of(variable.createUse()));
    }

    @Override
    Operand emitAssign(Operand value, boolean resultUsed) {
        out.emitStore(Op.Store.ASSIGN, variable, value);
        // Read the value back, because a typed reference may have coerced it.
        return resultUsed ? emitSilentRead() : value;
    }

    @Override
    void emitBind(Operand reference) {
        out.emitStore(Op.Store.BIND, variable, reference);
    }

    @Override
    void emitUnset() {
        out.emitStore(Op.Store.BIND, variable, Const.UNDEFINED);
    }

    @Override
    Operand emitFetchForWrite(FetchMode mode, boolean warnIfUndefined) {
        if (mode == FetchMode.PROPERTY) return warnIfUndefined ? emitRead() : emitSilentRead();
        if (warnIfUndefined || mode == FetchMode.UNSET) emitRead();
        RuntimeHelper helper = mode == FetchMode.REFERENCE
                ? RuntimeHelper.MAKE_REFERENCE
                : mode == FetchMode.UNSET ? RuntimeHelper.SEPARATE_ARRAY : RuntimeHelper.MAKE_WRITABLE;
        out.emitUpdate(variable, new Op.Call(helper, 0, Types.REFERENCE));
        return mode == FetchMode.UNSET
                ? out.emitWithResult(
                        new Op.Call(RuntimeHelper.DEFAULT_TO_NULL, Types.MIXED | Types.REFERENCE, ~Types.UNDEFINED),
                        List.of(variable.createUse()))
                : variable.createUse();
    }
}
