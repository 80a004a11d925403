package phpjvm.extensions.intl;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.text.Utf8;
import phpjvm.runtime.value.Null;

/** PHP's IntlBreakIterator. Its offsets are in bytes of UTF-8. */
@BuiltinClass(value = "IntlBreakIterator", interfaces = "IteratorAggregate", flags = Flags.NOT_SERIALIZABLE)
public class IntlBreakIterator extends IntlObject {
    @BuiltinConstant
    public static final long DONE = -1;

    @BuiltinConstant
    public static final long WORD_NONE = 0;

    @BuiltinConstant
    public static final long WORD_NONE_LIMIT = 100;

    @BuiltinConstant
    public static final long WORD_NUMBER = 100;

    @BuiltinConstant
    public static final long WORD_NUMBER_LIMIT = 200;

    @BuiltinConstant
    public static final long WORD_LETTER = 200;

    @BuiltinConstant
    public static final long WORD_LETTER_LIMIT = 300;

    @BuiltinConstant
    public static final long WORD_KANA = 300;

    @BuiltinConstant
    public static final long WORD_KANA_LIMIT = 400;

    @BuiltinConstant
    public static final long WORD_IDEO = 400;

    @BuiltinConstant
    public static final long WORD_IDEO_LIMIT = 500;

    @BuiltinConstant
    public static final long LINE_SOFT = 0;

    @BuiltinConstant
    public static final long LINE_SOFT_LIMIT = 100;

    @BuiltinConstant
    public static final long LINE_HARD = 100;

    @BuiltinConstant
    public static final long LINE_HARD_LIMIT = 200;

    @BuiltinConstant
    public static final long SENTENCE_TERM = 0;

    @BuiltinConstant
    public static final long SENTENCE_TERM_LIMIT = 100;

    @BuiltinConstant
    public static final long SENTENCE_SEP = 100;

    @BuiltinConstant
    public static final long SENTENCE_SEP_LIMIT = 200;

    /** Null if every code point is a segment. */
    @Nullable
    BreakIterator rules;

    private @Nullable String text;

    /** The byte offset of each boundary, ascending. */
    int[] boundaries = {0};

    /** The rule statuses of each boundary, ascending. Empty without rules. */
    List<int[]> statuses = List.of();

    /** The current index in {@link #boundaries}. */
    int index;

    public IntlBreakIterator(PhpClass cls) {
        super(cls);
    }

    @Override
    protected void copyStateFrom(PhpObject original) {
        IntlBreakIterator source = (IntlBreakIterator) original;
        rules = source.rules;
        text = source.text;
        boundaries = source.boundaries;
        statuses = source.statuses;
        index = source.index;
    }

    @Builtin(value = "__construct", flags = Flags.PRIVATE)
    public final void rejectConstruction() {}

    private static Object createForLocale(
            Context context, @Nullable String locale, Function<ULocale, BreakIterator> factory) {
        return IntlErrors.runOrNull(context, () -> {
            BreakIterator created = factory.apply(IntlValues.toLocale(context, locale));
            IntlBreakIterator object =
                    new IntlRuleBasedBreakIterator(context.prepareBuiltinClass("IntlRuleBasedBreakIterator"));
            object.rules = created;
            return object;
        });
    }

    @Builtin(value = "createCharacterInstance", flags = Flags.TENTATIVE)
    public static @PhpType("?IntlBreakIterator") Object createCharacterInstance(
            Context context, @Default("null") @Nullable String locale) {
        return createForLocale(context, locale, BreakIterator::getCharacterInstance);
    }

    @Builtin(value = "createLineInstance", flags = Flags.TENTATIVE)
    public static @PhpType("?IntlBreakIterator") Object createLineInstance(
            Context context, @Default("null") @Nullable String locale) {
        return createForLocale(context, locale, BreakIterator::getLineInstance);
    }

    @Builtin(value = "createSentenceInstance", flags = Flags.TENTATIVE)
    public static @PhpType("?IntlBreakIterator") Object createSentenceInstance(
            Context context, @Default("null") @Nullable String locale) {
        return createForLocale(context, locale, BreakIterator::getSentenceInstance);
    }

    @Builtin(value = "createWordInstance", flags = Flags.TENTATIVE)
    public static @PhpType("?IntlBreakIterator") Object createWordInstance(
            Context context, @Default("null") @Nullable String locale) {
        return createForLocale(context, locale, BreakIterator::getWordInstance);
    }

    @Builtin(value = "createCodePointInstance", flags = Flags.TENTATIVE)
    public static IntlCodePointBreakIterator createCodePointInstance(Context context) {
        return new IntlCodePointBreakIterator(context.prepareBuiltinClass("IntlCodePointBreakIterator"));
    }

    @Builtin(value = "getText", flags = Flags.TENTATIVE)
    public final @PhpType("?string") Object getText() {
        return text == null ? Null.NULL : text;
    }

    final String getTextOrEmpty() {
        return text == null ? "" : text;
    }

    /** Finds all boundaries at once. An ill-formed sequence counts as U+FFFD. */
    @Builtin(value = "setText", flags = Flags.TENTATIVE)
    public final boolean setText(String text) {
        StringBuilder decoded = new StringBuilder();
        int[] byteOffsets = new int[text.length() + 1];
        for (int offset = 0; offset < text.length(); ) {
            int length = Utf8.measureSequence(text, offset);
            decoded.appendCodePoint(length > 0 ? Utf8.decodeCodePoint(text, offset, length) : 0xFFFD);
            offset = length > 0 ? offset + length : Utf8.skipIllFormed(text, offset);
            byteOffsets[decoded.length()] = offset;
        }
        this.text = text;
        index = 0;
        if (rules == null) {
            boundaries = IntStream.concat(
                            IntStream.of(0), IntStream.of(byteOffsets).filter(offset -> offset > 0))
                    .toArray();
        } else {
            applyRules(rules, decoded.toString(), byteOffsets);
        }
        return true;
    }

    private void applyRules(BreakIterator iterator, String decoded, int[] byteOffsets) {
        IntStream.Builder found = IntStream.builder();
        statuses = new ArrayList<>();
        iterator.setText(decoded);
        for (int boundary = iterator.first(); boundary != BreakIterator.DONE; boundary = iterator.next()) {
            found.add(byteOffsets[boundary]);
            int[] status = new int[iterator.getRuleStatusVec(null)];
            iterator.getRuleStatusVec(status);
            statuses.add(status);
        }
        boundaries = found.build().toArray();
    }

    /** Returns DONE, and stops at the nearest end, if {@code target} is out of bounds. */
    long moveTo(long target) {
        index = Math.clamp(target, 0, boundaries.length - 1);
        return target == index ? boundaries[index] : DONE;
    }

    private int searchBoundaries(long offset) {
        if (offset != (int) offset)
            throw BuiltinErrors.newArgumentValueError(1, "must be between -2147483648 and 2147483647");
        return Arrays.binarySearch(boundaries, (int) offset);
    }

    @Builtin(value = "current", flags = Flags.TENTATIVE)
    public final long current() {
        return boundaries[index];
    }

    @Builtin(value = "first", flags = Flags.TENTATIVE)
    public final long first() {
        return moveTo(0);
    }

    @Builtin(value = "last", flags = Flags.TENTATIVE)
    public final long last() {
        return moveTo(boundaries.length - 1L);
    }

    @Builtin(value = "next", flags = Flags.TENTATIVE)
    public final long next(@Default("null") @Nullable Long offset) {
        return moveTo(index + (offset == null ? 1L : IntlValues.toInt(offset)));
    }

    @Builtin(value = "previous", flags = Flags.TENTATIVE)
    public final long previous() {
        return moveTo(index - 1L);
    }

    @Builtin(value = "following", flags = Flags.TENTATIVE)
    public final long following(long offset) {
        int found = searchBoundaries(offset);
        return moveTo(found >= 0 ? found + 1L : ~found);
    }

    @Builtin(value = "preceding", flags = Flags.TENTATIVE)
    public final long preceding(long offset) {
        int found = searchBoundaries(offset);
        return moveTo((found >= 0 ? found : ~found) - 1L);
    }

    /** Moves to the first boundary at or after {@code offset}. */
    @Builtin(value = "isBoundary", flags = Flags.TENTATIVE)
    public final boolean isBoundary(long offset) {
        int found = searchBoundaries(offset);
        moveTo(found >= 0 ? found : ~found);
        return found >= 0;
    }

    @Builtin(value = "getLocale", flags = Flags.TENTATIVE)
    public final @PhpType("string|false") Object getLocale(long type) {
        return runOrFalse(
                () -> rules == null ? "" : IntlValues.formatLocale(rules.getLocale(IntlValues.toLocaleType(type))));
    }

    @Builtin(value = "getPartsIterator", flags = Flags.TENTATIVE)
    public final IntlPartsIterator getPartsIterator(@Default("IntlPartsIterator::KEY_SEQUENTIAL") long type) {
        return IntlPartsIterator.of(this, type);
    }

    @Builtin("getIterator")
    public final @PhpType("Iterator") Object getIterator() {
        return getContext()
                .classes
                .requireClass("ArrayIterator")
                .newInstance(
                        PhpArray.ofInts(IntStream.of(boundaries).asLongStream().toArray()));
    }
}
