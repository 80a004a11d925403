package phpjvm.extensions.intl;

import com.ibm.icu.text.CollationKey;
import com.ibm.icu.text.Collator;
import com.ibm.icu.text.RuleBasedCollator;
import com.ibm.icu.util.ULocale;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Comparison;
import phpjvm.runtime.value.NumericStrings;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Values;

/** PHP's Collator. */
@BuiltinClass(value = "Collator", flags = Flags.NOT_SERIALIZABLE | Flags.NOT_CLONEABLE)
public class IntlCollator extends IntlObject {
    @BuiltinConstant
    public static final long DEFAULT_VALUE = -1;

    @BuiltinConstant
    public static final long PRIMARY = 0;

    @BuiltinConstant
    public static final long SECONDARY = 1;

    @BuiltinConstant
    public static final long TERTIARY = 2;

    @BuiltinConstant
    public static final long DEFAULT_STRENGTH = 2;

    @BuiltinConstant
    public static final long QUATERNARY = 3;

    @BuiltinConstant
    public static final long IDENTICAL = 15;

    @BuiltinConstant
    public static final long OFF = 16;

    @BuiltinConstant
    public static final long ON = 17;

    @BuiltinConstant
    public static final long SHIFTED = 20;

    @BuiltinConstant
    public static final long NON_IGNORABLE = 21;

    @BuiltinConstant
    public static final long LOWER_FIRST = 24;

    @BuiltinConstant
    public static final long UPPER_FIRST = 25;

    @BuiltinConstant
    public static final long FRENCH_COLLATION = 0;

    @BuiltinConstant
    public static final long ALTERNATE_HANDLING = 1;

    @BuiltinConstant
    public static final long CASE_FIRST = 2;

    @BuiltinConstant
    public static final long CASE_LEVEL = 3;

    @BuiltinConstant
    public static final long NORMALIZATION_MODE = 4;

    @BuiltinConstant
    public static final long STRENGTH = 5;

    @BuiltinConstant
    public static final long HIRAGANA_QUATERNARY_MODE = 6;

    @BuiltinConstant
    public static final long NUMERIC_COLLATION = 7;

    @BuiltinConstant
    public static final long SORT_REGULAR = 0;

    @BuiltinConstant
    public static final long SORT_STRING = 1;

    @BuiltinConstant
    public static final long SORT_NUMERIC = 2;

    private @Nullable RuleBasedCollator collator;

    public IntlCollator(PhpClass cls) {
        super(cls);
    }

    private RuleBasedCollator getCollator() {
        return requireState(collator);
    }

    private void openCollator(String localeName) {
        ULocale locale = IntlValues.toLocale(getContext(), localeName);
        collator = IntlFailure.translateIcuErrors(
                "unable to open ICU collator", () -> (RuleBasedCollator) Collator.getInstance(locale));
    }

    @Builtin("__construct")
    public final void construct(String locale) {
        IntlErrors.of(getContext()).runConstructor(() -> openCollator(locale));
    }

    @Builtin(value = "create", flags = Flags.TENTATIVE)
    public static @PhpType("?Collator") Object create(Context context, String locale) {
        IntlCollator created = new IntlCollator(context.prepareBuiltinClass("Collator"));
        return created.initializeOrNull(() -> created.openCollator(locale));
    }

    @Builtin(value = "compare", flags = Flags.TENTATIVE)
    public final @PhpType("int|false") Object compare(String string1, String string2) {
        return runOrFalse(() -> (long) getCollator()
                .compare(
                        IntlValues.decodeString(string1, "Error converting first argument to UTF-16"),
                        IntlValues.decodeString(string2, "Error converting second argument to UTF-16")));
    }

    @Builtin(value = "sort", flags = Flags.TENTATIVE)
    public final boolean sort(@PhpType("array") Ref array, @Default("Collator::SORT_REGULAR") long flags) {
        return sortArray(array, flags, false);
    }

    @Builtin(value = "sortWithSortKeys", flags = Flags.TENTATIVE)
    public final boolean sortWithSortKeys(@PhpType("array") Ref array) {
        return sortArray(array, SORT_STRING, false);
    }

    @Builtin(value = "asort", flags = Flags.TENTATIVE)
    public final boolean asort(@PhpType("array") Ref array, @Default("Collator::SORT_REGULAR") long flags) {
        return sortArray(array, flags, true);
    }

    /** An element with its number, its collation key, or both, according to the sort flags. */
    private record Element(
            int position,
            Object value,
            @Nullable Object number,
            @Nullable CollationKey key) {}

    private boolean sortArray(Ref reference, long flags, boolean keepsKeys) {
        // __toString() may replace the array.
        PhpArray array = RefCounts.retainAndGet((PhpArray) reference.get());
        try {
            return (Boolean) runOrFalse(() -> {
                List<Element> elements = new ArrayList<>();
                for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position))
                    elements.add(createElement(position, array.getValueAt(position), flags));
                PhpArray sorted = new PhpArray(elements.size());
                for (Element element : sortElements(elements)) {
                    if (keepsKeys) sorted.put(array.getKeyAt(element.position), element.value);
                    else sorted.append(element.value);
                }
                reference.set(sorted);
                return true;
            });
        } finally {
            array.release();
        }
    }

    private Element createElement(int position, Object value, long flags) {
        if (flags == SORT_NUMERIC) return new Element(position, value, Values.toFloat(value), null);
        boolean isText = flags == SORT_STRING
                || value instanceof CharSequence
                || (value instanceof PhpObject object && object.isStringable());
        if (!isText) return new Element(position, value, value, null);
        String text = Values.toStr(value);
        CollationKey key = getCollator()
                .getCollationKey(IntlValues.decodeString(text, "Error converting hash from UTF-8 to UTF-16"));
        return new Element(position, value, flags == SORT_STRING ? null : NumericStrings.parseNumeric(text), key);
    }

    /** A merge sort. Mixed numbers and strings have no total order, which List.sort() would reject. */
    private static List<Element> sortElements(List<Element> elements) {
        if (elements.size() < 2) return elements;
        Deque<Element> left = new ArrayDeque<>(sortElements(elements.subList(0, elements.size() / 2)));
        Deque<Element> right = new ArrayDeque<>(sortElements(elements.subList(elements.size() / 2, elements.size())));
        List<Element> merged = new ArrayList<>(elements.size());
        while (!left.isEmpty() && !right.isEmpty())
            merged.add((compareElements(left.element(), right.element()) > 0 ? right : left).remove());
        merged.addAll(left);
        merged.addAll(right);
        return merged;
    }

    private static int compareElements(Element left, Element right) {
        if (left.number != null && right.number != null) return Comparison.compare(left.number, right.number);
        if (left.key != null && right.key != null) return left.key.compareTo(right.key);
        return Comparison.compare(left.value, right.value);
    }

    @Builtin(value = "getAttribute", flags = Flags.TENTATIVE)
    public final @PhpType("int|false") Object getAttribute(long attribute) {
        return runOrFalse(() -> readAttribute(getCollator(), attribute));
    }

    private static long readAttribute(RuleBasedCollator source, long attribute) {
        if (attribute == STRENGTH) return source.getStrength();
        if (attribute == ALTERNATE_HANDLING) return source.isAlternateHandlingShifted() ? SHIFTED : NON_IGNORABLE;
        if (attribute == CASE_FIRST)
            return source.isUpperCaseFirst() ? UPPER_FIRST : source.isLowerCaseFirst() ? LOWER_FIRST : OFF;
        if (attribute == FRENCH_COLLATION) return source.isFrenchCollation() ? ON : OFF;
        if (attribute == CASE_LEVEL) return source.isCaseLevel() ? ON : OFF;
        if (attribute == NORMALIZATION_MODE) return source.getDecomposition();
        if (attribute == NUMERIC_COLLATION) return source.getNumericCollation() ? ON : OFF;
        if (attribute == HIRAGANA_QUATERNARY_MODE) return OFF;
        throw IntlFailure.ofIllegalArgument("Error getting attribute value");
    }

    @Builtin(value = "setAttribute", flags = Flags.TENTATIVE)
    public final boolean setAttribute(long attribute, long value) {
        return tryUpdate("Error setting attribute value", () -> writeAttribute(attribute, value));
    }

    private void writeAttribute(long attribute, long requested) {
        RuleBasedCollator target = getCollator();
        if (attribute < 0 || attribute > NUMERIC_COLLATION) throw new IllegalArgumentException();
        long value = requested != DEFAULT_VALUE
                ? requested
                : readAttribute(
                        (RuleBasedCollator) Collator.getInstance(target.getLocale(ULocale.VALID_LOCALE)), attribute);
        if (attribute == STRENGTH) {
            target.setStrength(IntlValues.toInt(value));
        } else if (attribute == ALTERNATE_HANDLING) {
            target.setAlternateHandlingShifted(toFlag(value, SHIFTED, NON_IGNORABLE));
        } else if (attribute == CASE_FIRST) {
            if (value == UPPER_FIRST) target.setUpperCaseFirst(true);
            else if (toFlag(value, LOWER_FIRST, OFF)) target.setLowerCaseFirst(true);
            else if (target.isUpperCaseFirst()) target.setUpperCaseFirst(false);
            else target.setLowerCaseFirst(false);
        } else {
            boolean isOn = toFlag(value, ON, OFF);
            if (attribute == FRENCH_COLLATION) target.setFrenchCollation(isOn);
            if (attribute == CASE_LEVEL) target.setCaseLevel(isOn);
            if (attribute == NORMALIZATION_MODE) target.setDecomposition((int) value);
            if (attribute == NUMERIC_COLLATION) target.setNumericCollation(isOn);
        }
    }

    private static boolean toFlag(long value, long on, long off) {
        if (value != on && value != off) throw new IllegalArgumentException();
        return value == on;
    }

    @Builtin(value = "getStrength", flags = Flags.TENTATIVE)
    public final long getStrength() {
        return getCollator().getStrength();
    }

    @Builtin(value = "setStrength", flags = Flags.TENTATIVE)
    public final @PhpType("true") boolean setStrength(long strength) {
        if (strength == IDENTICAL || (strength >= DEFAULT_VALUE && strength <= QUATERNARY))
            writeAttribute(STRENGTH, strength);
        return true;
    }

    @Builtin(value = "getLocale", flags = Flags.TENTATIVE)
    public final @PhpType("string|false") Object getLocale(long type) {
        return runOrFalse(() -> IntlValues.formatLocale(getCollator().getLocale(IntlValues.toLocaleType(type))));
    }

    @Builtin(value = "getSortKey", flags = Flags.TENTATIVE)
    public final @PhpType("string|false") Object getSortKey(String string) {
        return runOrFalse(() -> {
            String text = IntlValues.decodeString(string, "Error converting first argument to UTF-16");
            String key = Bytes.of(getCollator().getCollationKey(text).toByteArray());
            return key.substring(0, key.length() - 1);
        });
    }
}
