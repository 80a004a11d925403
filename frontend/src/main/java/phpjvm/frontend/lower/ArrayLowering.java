package phpjvm.frontend.lower;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.ArrayItem;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ir.Const;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.RuntimeHelper;
import phpjvm.frontend.ir.Temp;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.value.Null;

/** Lowers non-constant array literals and destructuring assignments. */
final class ArrayLowering {
    /** A list with at most this many items is created by a single helper call. */
    private static final int MAX_INLINE_LIST_SIZE = 3;

    /** A parallel assignment keeps all values live at once, which makes register allocation quadratic. */
    private static final int MAX_PARALLEL_ASSIGNMENTS = 64;

    private final LoweringContext body;

    ArrayLowering(LoweringContext body) {
        this.body = body;
    }

    Operand lowerLiteral(Expr.ArrayLiteral literal) {
        IrBuilder out = body.out;
        List<ArrayItem> items = literal.items();
        if (items.size() <= MAX_INLINE_LIST_SIZE && isSimpleList(literal))
            return out.emitCall(RuntimeHelper.NEW_LIST, lowerItemValues(literal));
        PhpArray template = buildTemplate(items);
        if (template != null) {
            Temp array = out.emitCall(RuntimeHelper.COPY_TEMPLATE, new Const(template));
            for (int i = 0; i < items.size(); i++) {
                Expr value = getItemValue(items.get(i));
                if (body.foldConstant(value) == null)
                    out.emitVoidCall(RuntimeHelper.FILL_TEMPLATE, array, Const.of(i), body.lowerExpression(value));
            }
            return array;
        }
        Temp array = out.emitCall(RuntimeHelper.NEW_ARRAY, Const.of(items.get(0).key() == null ? items.size() : 0));
        for (ArrayItem item : items) {
            Supplier<Operand> key = item.key() == null ? null : body.expressions.lowerWithDelayedRead(item.key());
            Operand value = item.byReference()
                    ? body.lvalues.lowerReference(getItemValue(item), "")
                    : body.lowerExpression(getItemValue(item));
            if (item.spread()) out.emitVoidCall(RuntimeHelper.SPREAD_ITEMS, array, value);
            else if (key == null) out.emitVoidCall(RuntimeHelper.ADD_ITEM, array, value);
            else out.emitVoidCall(RuntimeHelper.PUT_ITEM, array, key.get(), value);
        }
        return array;
    }

    private List<Operand> lowerItemValues(Expr.ArrayLiteral list) {
        return list.items().stream()
                .map(item -> body.lowerExpression(getItemValue(item)))
                .toList();
    }

    private static Expr getItemValue(ArrayItem item) {
        return Objects.requireNonNull(item.value());
    }

    /**
     * Returns an array with the literal's keys and constant values, and PHP null for each non-constant value. Returns
     * null unless all keys are distinct constants.
     */
    private @Nullable PhpArray buildTemplate(List<ArrayItem> items) {
        PhpArray template = new PhpArray();
        for (ArrayItem item : items) {
            Object key = item.key() == null || item.byReference()
                    ? null
                    : body.unit.constantFolder.foldArrayKey(item.key(), body.lexicalContext);
            if (key == null || template.containsKey(key)) return null;
            template.put(key, Objects.requireNonNullElse(body.foldConstant(getItemValue(item)), Null.NULL));
        }
        return template.makeLiteral();
    }

    static boolean bindsReferences(@Nullable Expr target) {
        return target instanceof Expr.ArrayLiteral pattern
                && pattern.items().stream().anyMatch(item -> item.byReference() || bindsReferences(item.value()));
    }

    Operand assignPattern(Expr.ArrayLiteral pattern, Expr source, boolean resultUsed) {
        Operand reference = bindPattern(pattern, source);
        if (reference != null) return body.out.emitCall(RuntimeHelper.DEREFERENCE, reference);
        if (!resultUsed
                && source instanceof Expr.ArrayLiteral list
                && list.items().size() <= MAX_PARALLEL_ASSIGNMENTS
                && isSimpleList(pattern)
                && isSimpleList(list)
                && list.items().size() == pattern.items().size()) {
            assignInParallel(pattern, list);
            return Const.NULL;
        }
        Operand value = body.lowerExpression(source);
        destructurePattern(pattern, value, false);
        return value;
    }

    /** Lowers the assignment and returns the reference to {@code source} if {@code pattern} binds references. Otherwise returns null. */
    @Nullable
    Operand bindPattern(Expr.ArrayLiteral pattern, Expr source) {
        if (!bindsReferences(pattern)) return null;
        Operand reference =
                body.lvalues.lowerReference(source, "Attempting to set reference to non referenceable value");
        destructurePattern(pattern, reference, true);
        return reference;
    }

    private static boolean isSimpleList(Expr.ArrayLiteral list) {
        return list.items().stream()
                .allMatch(item -> item.key() == null && item.value() != null && !item.spread() && !item.byReference());
    }

    /**
     * Lowers {@code [$a, $b] = [$b, $a]} without an array. The values are kept alive until all assignments finish, as
     * the array would keep them.
     */
    private void assignInParallel(Expr.ArrayLiteral pattern, Expr.ArrayLiteral list) {
        List<Operand> values = lowerItemValues(list);
        for (int i = 0; i < values.size(); i++)
            assignTarget(getItemValue(pattern.items().get(i)), values.get(i));
        values.forEach(body.out::emitKeepAlive);
    }

    private void assignTarget(Expr target, Operand value) {
        if (target instanceof Expr.ArrayLiteral nested) destructurePattern(nested, value, false);
        else body.lvalues.lowerLValue(target).emitAssign(value, false);
    }

    /**
     * Assigns the elements of {@code source} to the targets in {@code pattern}. {@code source} is a reference if the
     * pattern binds references.
     */
    void destructurePattern(Expr.ArrayLiteral pattern, Operand source, boolean sourceIsReference) {
        IrBuilder out = body.out;
        for (int i = 0; i < pattern.items().size(); i++) {
            ArrayItem item = pattern.items().get(i);
            Expr target = item.value();
            if (target == null) continue;
            Operand key = item.key() == null ? Const.of(i) : body.lowerExpression(item.key());
            if (!item.byReference() && !bindsReferences(target)) {
                assignTarget(
                        target,
                        out.emitCall(
                                RuntimeHelper.GET_DESTRUCTURED_ELEMENT,
                                sourceIsReference ? out.emitCall(RuntimeHelper.DEREFERENCE, source) : source,
                                key));
                continue;
            }
            Operand reference = new ElementLValue(out, new TemporaryLValue(out, source), () -> key).emitReference();
            if (target instanceof Expr.ArrayLiteral nested) destructurePattern(nested, reference, true);
            else body.lvalues.lowerLValue(target).emitBind(reference);
        }
        out.emitKeepAlive(source);
    }
}
