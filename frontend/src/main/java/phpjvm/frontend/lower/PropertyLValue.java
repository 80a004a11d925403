package phpjvm.frontend.lower;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ir.Callee;
import phpjvm.frontend.ir.Const;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.RuntimeHelper;
import phpjvm.frontend.program.Layout;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.object.PropertyAccess.FetchMode;
import phpjvm.runtime.site.PropertySite;

/** An instance property: {@code $base->name}. */
final class PropertyLValue extends LValue {
    private static final int FETCH_RESULT_TYPES = Types.MIXED | Types.REFERENCE;

    private final LValue base;

    /** Returns the PropertySite operand for a write kind. */
    private final IntFunction<Operand> site;

    private final Speculation speculation;

    /**
     * Compile-time knowledge of the property.
     *
     * @param field the layout field that the access probably resolves to
     * @param writable whether the current scope may write {@code field}
     * @param types the mask of types that the value certainly has, or 0 if unknown
     */
    record Speculation(Layout.@Nullable Field field, boolean writable, int types) {
        static final Speculation NONE = new Speculation(null, false, 0);
    }

    PropertyLValue(IrBuilder out, LValue base, IntFunction<Operand> site, Speculation speculation) {
        super(out);
        this.base = base;
        this.site = site;
        this.speculation = speculation;
    }

    private Operand getAssignmentSite() {
        return site.apply(PropertySite.ASSIGN);
    }

    @Override
    Operand emitRead() {
        return emitGet(base.emitRead(), RuntimeHelper.GET_PROPERTY, PropertySite.ASSIGN);
    }

    private Operand emitGet(Operand object, RuntimeHelper fallback, int writeKind) {
        Layout.Field field = speculation.field;
        // The site reports an increment of a readonly property, whatever its value.
        if (field == null || (writeKind != PropertySite.ASSIGN && field.hasFlag(Flags.READONLY)))
            return out.emitWithResult(
                    new Op.Call(fallback, speculation.types, 0), List.of(site.apply(writeKind), object));
        Op get = new Op.Call(new Callee.Accessor(Callee.Accessor.Kind.GET, field), speculation.types, 0);
        int mode = fallback == RuntimeHelper.GET_PROPERTY ? PropertySite.READ : PropertySite.READ_FOR_UPDATE;
        return out.emitWithResult(get, List.of(site.apply(writeKind), object, Const.of(mode)));
    }

    @Override
    Operand emitSilentRead() {
        Operand object = base.emitSilentRead();
        if (speculation.field == null)
            return out.emitCall(RuntimeHelper.GET_PROPERTY_OR_NULL, getAssignmentSite(), object);
        return out.emitCall(
                new Callee.Accessor(Callee.Accessor.Kind.GET, speculation.field),
                getAssignmentSite(),
                object,
                Const.of(PropertySite.READ_SILENT));
    }

    @Override
    Operand lowerIsset(boolean requireTruthy) {
        Operand object = base.emitSilentRead();
        return out.emitCall(RuntimeHelper.HAS_PROPERTY, getAssignmentSite(), object, Const.of(requireTruthy));
    }

    @Override
    Operand emitAssign(Operand value, boolean resultUsed) {
        return emitSet(base.emitFetchForWrite(FetchMode.PROPERTY, false), value, PropertySite.ASSIGN, false);
    }

    /** Assigns a value that is known to have the property's type. */
    void emitUncheckedAssign(Operand value) {
        emitSet(base.emitRead(), value, PropertySite.ASSIGN, true);
    }

    private Operand emitSet(Operand object, Operand value, int writeKind, boolean checked) {
        if (speculation.field == null || !speculation.writable)
            return out.emitCall(RuntimeHelper.SET_PROPERTY, site.apply(writeKind), object, value);
        return out.emitCall(
                new Callee.Accessor(Callee.Accessor.Kind.SET, speculation.field),
                site.apply(writeKind),
                object,
                value,
                Const.of(checked));
    }

    @Override
    UpdateResult emitUpdate(UnaryOperator<Operand> change, int writeKind, boolean resultUsed) {
        Operand object = base.emitFetchForWrite(FetchMode.PROPERTY, true);
        Operand old = emitGet(object, RuntimeHelper.GET_PROPERTY_FOR_UPDATE, writeKind);
        return new UpdateResult(old, emitSet(object, change.apply(old), writeKind, false));
    }

    @Override
    void emitBind(Operand reference) {
        Operand object = base.emitFetchForWrite(FetchMode.PROPERTY, false);
        out.emitVoidCall(RuntimeHelper.BIND_PROPERTY, getAssignmentSite(), object, reference);
    }

    @Override
    void emitUnset() {
        Operand object = emitBaseFetch(FetchMode.UNSET, false);
        out.emitVoidCall(RuntimeHelper.UNSET_PROPERTY, getAssignmentSite(), object);
    }

    private Operand emitBaseFetch(FetchMode mode, boolean warnIfUndefined) {
        if (mode != FetchMode.UNSET) return base.emitFetchForWrite(FetchMode.PROPERTY, warnIfUndefined);
        return base instanceof LocalLValue || base instanceof CellLValue || base instanceof TemporaryLValue
                ? base.emitRead()
                : base.emitFetchForWrite(mode, false);
    }

    @Override
    Operand emitFetchForWrite(FetchMode mode, boolean warnIfUndefined) {
        Operand object = emitBaseFetch(mode, warnIfUndefined);
        Layout.Field field = speculation.field;
        boolean direct = field != null
                && speculation.writable
                && !field.hasFlag(Flags.READONLY)
                && field.getUnboxedType() == 0
                && mode != FetchMode.REFERENCE;
        Callee callee = field != null && direct
                ? new Callee.Accessor(Callee.Accessor.Kind.FETCH_FOR_WRITE, field)
                : RuntimeHelper.FETCH_PROPERTY_FOR_WRITE;
        return out.emitWithResult(
                new Op.Call(callee, FETCH_RESULT_TYPES, 0),
                List.of(getAssignmentSite(), object, encodeFetchMode(mode), Const.of(warnIfUndefined)));
    }
}
