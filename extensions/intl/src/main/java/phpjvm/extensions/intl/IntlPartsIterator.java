package phpjvm.extensions.intl;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounts;

/** Iterates over the text between the boundaries of a break iterator, and moves that iterator to the end of each part. */
@BuiltinClass(
        value = "IntlPartsIterator",
        parent = "IntlIterator",
        flags = Flags.NOT_SERIALIZABLE | Flags.NOT_CLONEABLE)
public class IntlPartsIterator extends IntlIterator {
    @BuiltinConstant
    public static final long KEY_SEQUENTIAL = 0;

    @BuiltinConstant
    public static final long KEY_LEFT = 1;

    @BuiltinConstant
    public static final long KEY_RIGHT = 2;

    private @Nullable IntlBreakIterator source;
    private int[] boundaries = {0};
    private long keyType;

    public IntlPartsIterator(PhpClass cls) {
        super(cls);
    }

    static IntlPartsIterator of(IntlBreakIterator source, long keyType) {
        if (keyType < KEY_SEQUENTIAL || keyType > KEY_RIGHT) {
            throw BuiltinErrors.newArgumentValueError(
                    1,
                    "must be one of IntlPartsIterator::KEY_SEQUENTIAL, IntlPartsIterator::KEY_LEFT, or IntlPartsIterator::KEY_RIGHT");
        }
        IntlPartsIterator parts = new IntlPartsIterator(source.getContext().prepareBuiltinClass("IntlPartsIterator"));
        int[] boundaries = source.boundaries;
        parts.source = RefCounts.retainAndGet(source);
        parts.boundaries = boundaries;
        parts.keyType = keyType;
        parts.items = IntStream.range(1, boundaries.length)
                .mapToObj(i -> source.getTextOrEmpty().substring(boundaries[i - 1], boundaries[i]))
                .toList();
        return parts;
    }

    @Override
    protected void forEachOwnedInState(ReferenceVisitor visitor) {
        visitor.visit(source);
    }

    @Override
    final long getKeyAt(int position) {
        if (keyType == KEY_SEQUENTIAL || position >= items.size()) return position;
        return boundaries[keyType == KEY_LEFT ? position : position + 1];
    }

    @Override
    final void moveTo(int position) {
        super.moveTo(position);
        if (source != null) source.moveTo(position + 1L);
    }

    @Builtin(value = "getBreakIterator", flags = Flags.TENTATIVE)
    public final IntlBreakIterator getBreakIterator() {
        if (source == null) throw Errors.newError("Found unconstructed IntlIterator");
        return source;
    }

    @Builtin(value = "getRuleStatus", flags = Flags.TENTATIVE)
    public final long getRuleStatus() {
        return getBreakIterator() instanceof IntlRuleBasedBreakIterator rules ? rules.getRuleStatus() : 0;
    }
}
