package phpjvm.frontend.lower;

import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import phpjvm.frontend.ir.Const;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.RuntimeHelper;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.object.PropertyAccess.FetchMode;
import phpjvm.runtime.site.PropertySite;

/** A static property: {@code Owner::$name}. */
final class StaticPropertyLValue extends LValue {
    private final Supplier<Operand> cls;
    private final Supplier<Operand> site;

    StaticPropertyLValue(IrBuilder out, Supplier<Operand> cls, Supplier<Operand> site) {
        super(out);
        this.cls = cls;
        this.site = site;
    }

    @Override
    Operand emitRead() {
        return out.emitCall(RuntimeHelper.GET_STATIC, site.get(), cls.get());
    }

    @Override
    Operand emitSilentRead() {
        return out.emitCall(RuntimeHelper.GET_STATIC_OR_NULL, site.get(), cls.get());
    }

    @Override
    Operand emitAssign(Operand value, boolean resultUsed) {
        return out.emitCall(RuntimeHelper.SET_STATIC, site.get(), cls.get(), value, Const.of(PropertySite.ASSIGN));
    }

    @Override
    UpdateResult emitUpdate(UnaryOperator<Operand> change, int writeKind, boolean resultUsed) {
        Operand old = out.emitCall(RuntimeHelper.GET_STATIC_FOR_UPDATE, site.get(), cls.get());
        Operand current = change.apply(old);
        return new UpdateResult(
                old, out.emitCall(RuntimeHelper.SET_STATIC, site.get(), cls.get(), current, Const.of(writeKind)));
    }

    @Override
    void emitBind(Operand reference) {
        out.emitVoidCall(RuntimeHelper.BIND_STATIC, site.get(), cls.get(), reference);
    }

    @Override
    void emitUnset() {
        out.emitThrow(out.emitCall(RuntimeHelper.UNSET_STATIC, site.get(), cls.get()));
    }

    @Override
    Operand emitFetchForWrite(FetchMode mode, boolean warnIfUndefined) {
        return out.emitWithResult(
                new Op.Call(RuntimeHelper.FETCH_STATIC_FOR_WRITE, Types.MIXED | Types.REFERENCE, 0),
                List.of(site.get(), cls.get(), encodeFetchMode(mode)));
    }
}
