package phpjvm.extensions.intl;

import com.ibm.icu.text.CompactDecimalFormat;
import com.ibm.icu.text.DecimalFormat;
import com.ibm.icu.text.DecimalFormatSymbols;
import com.ibm.icu.text.NumberFormat;
import com.ibm.icu.text.RuleBasedNumberFormat;
import com.ibm.icu.util.Currency;
import com.ibm.icu.util.CurrencyAmount;
import com.ibm.icu.util.ULocale;
import java.text.ParsePosition;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Values;

/** PHP's NumberFormatter. */
@BuiltinClass(value = "NumberFormatter", flags = Flags.NOT_SERIALIZABLE)
public class IntlNumberFormatter extends IntlObject {
    @BuiltinConstant
    public static final long PATTERN_DECIMAL = 0;

    @BuiltinConstant
    public static final long DECIMAL = 1;

    @BuiltinConstant
    public static final long DECIMAL_COMPACT_SHORT = 14;

    @BuiltinConstant
    public static final long DECIMAL_COMPACT_LONG = 15;

    @BuiltinConstant
    public static final long CURRENCY = 2;

    @BuiltinConstant
    public static final long PERCENT = 3;

    @BuiltinConstant
    public static final long SCIENTIFIC = 4;

    @BuiltinConstant
    public static final long SPELLOUT = 5;

    @BuiltinConstant
    public static final long ORDINAL = 6;

    @BuiltinConstant
    public static final long DURATION = 7;

    @BuiltinConstant
    public static final long PATTERN_RULEBASED = 9;

    @BuiltinConstant
    public static final long IGNORE = 0;

    @BuiltinConstant
    public static final long CURRENCY_ISO = 10;

    @BuiltinConstant
    public static final long CURRENCY_PLURAL = 11;

    @BuiltinConstant
    public static final long CURRENCY_ACCOUNTING = 12;

    @BuiltinConstant
    public static final long CASH_CURRENCY = 13;

    @BuiltinConstant
    public static final long CURRENCY_STANDARD = 16;

    @BuiltinConstant
    public static final long DEFAULT_STYLE = 1;

    @BuiltinConstant
    public static final long ROUND_CEILING = 0;

    @BuiltinConstant
    public static final long ROUND_FLOOR = 1;

    @BuiltinConstant
    public static final long ROUND_DOWN = 2;

    @BuiltinConstant
    public static final long ROUND_UP = 3;

    @BuiltinConstant
    public static final long ROUND_TOWARD_ZERO = 2;

    @BuiltinConstant
    public static final long ROUND_AWAY_FROM_ZERO = 3;

    @BuiltinConstant
    public static final long ROUND_HALFEVEN = 4;

    @BuiltinConstant
    public static final long ROUND_HALFODD = 8;

    @BuiltinConstant
    public static final long ROUND_HALFDOWN = 5;

    @BuiltinConstant
    public static final long ROUND_HALFUP = 6;

    @BuiltinConstant
    public static final long PAD_BEFORE_PREFIX = 0;

    @BuiltinConstant
    public static final long PAD_AFTER_PREFIX = 1;

    @BuiltinConstant
    public static final long PAD_BEFORE_SUFFIX = 2;

    @BuiltinConstant
    public static final long PAD_AFTER_SUFFIX = 3;

    @BuiltinConstant
    public static final long PARSE_INT_ONLY = 0;

    @BuiltinConstant
    public static final long GROUPING_USED = 1;

    @BuiltinConstant
    public static final long DECIMAL_ALWAYS_SHOWN = 2;

    @BuiltinConstant
    public static final long MAX_INTEGER_DIGITS = 3;

    @BuiltinConstant
    public static final long MIN_INTEGER_DIGITS = 4;

    @BuiltinConstant
    public static final long INTEGER_DIGITS = 5;

    @BuiltinConstant
    public static final long MAX_FRACTION_DIGITS = 6;

    @BuiltinConstant
    public static final long MIN_FRACTION_DIGITS = 7;

    @BuiltinConstant
    public static final long FRACTION_DIGITS = 8;

    @BuiltinConstant
    public static final long MULTIPLIER = 9;

    @BuiltinConstant
    public static final long GROUPING_SIZE = 10;

    @BuiltinConstant
    public static final long ROUNDING_MODE = 11;

    @BuiltinConstant
    public static final long ROUNDING_INCREMENT = 12;

    @BuiltinConstant
    public static final long FORMAT_WIDTH = 13;

    @BuiltinConstant
    public static final long PADDING_POSITION = 14;

    @BuiltinConstant
    public static final long SECONDARY_GROUPING_SIZE = 15;

    @BuiltinConstant
    public static final long SIGNIFICANT_DIGITS_USED = 16;

    @BuiltinConstant
    public static final long MIN_SIGNIFICANT_DIGITS = 17;

    @BuiltinConstant
    public static final long MAX_SIGNIFICANT_DIGITS = 18;

    @BuiltinConstant
    public static final long LENIENT_PARSE = 19;

    @BuiltinConstant
    public static final long POSITIVE_PREFIX = 0;

    @BuiltinConstant
    public static final long POSITIVE_SUFFIX = 1;

    @BuiltinConstant
    public static final long NEGATIVE_PREFIX = 2;

    @BuiltinConstant
    public static final long NEGATIVE_SUFFIX = 3;

    @BuiltinConstant
    public static final long PADDING_CHARACTER = 4;

    @BuiltinConstant
    public static final long CURRENCY_CODE = 5;

    @BuiltinConstant
    public static final long DEFAULT_RULESET = 6;

    @BuiltinConstant
    public static final long PUBLIC_RULESETS = 7;

    @BuiltinConstant
    public static final long DECIMAL_SEPARATOR_SYMBOL = 0;

    @BuiltinConstant
    public static final long GROUPING_SEPARATOR_SYMBOL = 1;

    @BuiltinConstant
    public static final long PATTERN_SEPARATOR_SYMBOL = 2;

    @BuiltinConstant
    public static final long PERCENT_SYMBOL = 3;

    @BuiltinConstant
    public static final long ZERO_DIGIT_SYMBOL = 4;

    @BuiltinConstant
    public static final long DIGIT_SYMBOL = 5;

    @BuiltinConstant
    public static final long MINUS_SIGN_SYMBOL = 6;

    @BuiltinConstant
    public static final long PLUS_SIGN_SYMBOL = 7;

    @BuiltinConstant
    public static final long CURRENCY_SYMBOL = 8;

    @BuiltinConstant
    public static final long INTL_CURRENCY_SYMBOL = 9;

    @BuiltinConstant
    public static final long MONETARY_SEPARATOR_SYMBOL = 10;

    @BuiltinConstant
    public static final long EXPONENTIAL_SYMBOL = 11;

    @BuiltinConstant
    public static final long PERMILL_SYMBOL = 12;

    @BuiltinConstant
    public static final long PAD_ESCAPE_SYMBOL = 13;

    @BuiltinConstant
    public static final long INFINITY_SYMBOL = 14;

    @BuiltinConstant
    public static final long NAN_SYMBOL = 15;

    @BuiltinConstant
    public static final long SIGNIFICANT_DIGIT_SYMBOL = 16;

    @BuiltinConstant
    public static final long MONETARY_GROUPING_SEPARATOR_SYMBOL = 17;

    @BuiltinConstant
    public static final long TYPE_DEFAULT = 0;

    @BuiltinConstant
    public static final long TYPE_INT32 = 1;

    @BuiltinConstant
    public static final long TYPE_INT64 = 2;

    @BuiltinConstant
    public static final long TYPE_DOUBLE = 3;

    @BuiltinConstant
    public static final long TYPE_CURRENCY = 4;

    private static final String PARSE_FAILURE = "Number parsing failed";

    private @Nullable NumberFormat format;

    public IntlNumberFormatter(PhpClass cls) {
        super(cls);
    }

    @Override
    protected void copyStateFrom(PhpObject original) {
        IntlNumberFormatter source = (IntlNumberFormatter) original;
        format = source.getFormat().clone();
    }

    private NumberFormat getFormat() {
        return requireState(format);
    }

    private void openFormat(String localeName, long style, @Nullable String pattern) {
        String text = IntlValues.decodeString(pattern == null ? "" : pattern, "error converting pattern to UTF-16");
        ULocale locale = IntlValues.toKnownLocale(getContext(), localeName);
        NumberFormat created = IntlFailure.translateIcuErrors(
                "U_PATTERN_SYNTAX_ERROR", "number formatter creation failed", () -> createFormat(locale, style, text));
        // ICU4C parses strictly by default, and ICU4J leniently.
        if (created instanceof DecimalFormat) created.setParseStrict(true);
        format = created;
    }

    private static NumberFormat createFormat(ULocale locale, long style, String pattern) {
        return switch (IntlValues.toInt(style)) {
            case (int) PATTERN_DECIMAL -> new DecimalFormat(pattern, DecimalFormatSymbols.getInstance(locale));
            case (int) DECIMAL -> NumberFormat.getInstance(locale);
            case (int) CURRENCY -> NumberFormat.getCurrencyInstance(locale);
            case (int) PERCENT -> NumberFormat.getPercentInstance(locale);
            case (int) SCIENTIFIC -> NumberFormat.getScientificInstance(locale);
            case (int) SPELLOUT -> new RuleBasedNumberFormat(locale, RuleBasedNumberFormat.SPELLOUT);
            case (int) ORDINAL -> new RuleBasedNumberFormat(locale, RuleBasedNumberFormat.ORDINAL);
            case (int) DURATION -> createDurationFormat(locale);
            case (int) PATTERN_RULEBASED -> new RuleBasedNumberFormat(pattern, locale);
            case (int) CURRENCY_ISO -> NumberFormat.getInstance(locale, NumberFormat.ISOCURRENCYSTYLE);
            case (int) CURRENCY_PLURAL -> NumberFormat.getInstance(locale, NumberFormat.PLURALCURRENCYSTYLE);
            case (int) CURRENCY_ACCOUNTING -> NumberFormat.getInstance(locale, NumberFormat.ACCOUNTINGCURRENCYSTYLE);
            case (int) CASH_CURRENCY -> NumberFormat.getInstance(locale, NumberFormat.CASHCURRENCYSTYLE);
            case (int) CURRENCY_STANDARD -> NumberFormat.getInstance(locale, NumberFormat.STANDARDCURRENCYSTYLE);
            case (int) DECIMAL_COMPACT_SHORT ->
                CompactDecimalFormat.getInstance(locale, CompactDecimalFormat.CompactStyle.SHORT);
            case (int) DECIMAL_COMPACT_LONG ->
                CompactDecimalFormat.getInstance(locale, CompactDecimalFormat.CompactStyle.LONG);
            default -> throw IntlFailure.ofUnsupported("number formatter creation failed");
        };
    }

    @SuppressWarnings("deprecation") // PHP still offers this style.
    private static NumberFormat createDurationFormat(ULocale locale) {
        return new RuleBasedNumberFormat(locale, RuleBasedNumberFormat.DURATION);
    }

    @Builtin("__construct")
    public final void construct(String locale, long style, @Default("null") @Nullable String pattern) {
        IntlErrors.of(getContext()).runConstructor(() -> openFormat(locale, style, pattern));
    }

    @Builtin(value = "create", flags = Flags.TENTATIVE)
    public static @PhpType("?NumberFormatter") Object create(
            Context context, String locale, long style, @Default("null") @Nullable String pattern) {
        IntlNumberFormatter created = new IntlNumberFormatter(context.prepareBuiltinClass("NumberFormatter"));
        return created.initializeOrNull(() -> created.openFormat(locale, style, pattern));
    }

    private static void checkType(long type, long minType, String currencyMethod) {
        if (type == TYPE_CURRENCY) {
            throw IntlErrors.newMethodValueError(
                    2,
                    "cannot be NumberFormatter::TYPE_CURRENCY constant, use NumberFormatter::" + currencyMethod
                            + "() method instead");
        }
        if (type < minType || type > TYPE_DOUBLE)
            throw IntlErrors.newMethodValueError(2, "must be a NumberFormatter::TYPE_* constant");
    }

    @Builtin(value = "format", flags = Flags.TENTATIVE)
    public final @PhpType("string|false") Object format(
            @PhpType("int|float") Object num, @Default("NumberFormatter::TYPE_DEFAULT") long type) {
        checkType(type, TYPE_DEFAULT, "formatCurrency");
        return runOrFalse(() -> IntlFailure.translateIcuErrors("Number formatting failed", () -> {
            if (type == TYPE_DOUBLE || (type == TYPE_DEFAULT && num instanceof Double))
                return Bytes.fromJava(getFormat().format(Values.toFloat(num)));
            long integer = Values.toInt(num);
            return Bytes.fromJava(getFormat().format(type == TYPE_INT32 ? (int) integer : integer));
        }));
    }

    @Builtin(value = "formatCurrency", flags = Flags.TENTATIVE)
    public final @PhpType("string|false") Object formatCurrency(double amount, String currency) {
        return runOrFalse(() -> IntlFailure.translateIcuErrors("Number formatting failed", () -> {
            NumberFormat copy = getFormat().clone();
            if (!currency.isEmpty()) copy.setCurrency(Currency.getInstance(currency.substring(0, 3)));
            return Bytes.fromJava(copy.format(amount));
        }));
    }

    @Builtin(value = "parse", flags = Flags.TENTATIVE)
    public final @PhpType("int|float|false") Object parse(
            String string, @Default("NumberFormatter::TYPE_DOUBLE") long type, @Default("null") @Nullable Ref offset) {
        checkType(type, TYPE_INT32, "parseCurrency");
        return runOrFalse(() -> {
            Number number = parseAt(string, offset, getFormat()::parse);
            if (type == TYPE_DOUBLE) return number.doubleValue();
            boolean isInRange = type == TYPE_INT32
                    ? Math.abs(number.doubleValue() + 0.5) < 0x1p31
                    : number instanceof Long || Math.abs(number.doubleValue()) < 0x1p63;
            if (!isInRange) throw new IntlFailure("U_INVALID_FORMAT_ERROR", PARSE_FAILURE);
            return number.longValue();
        });
    }

    @Builtin(value = "parseCurrency", flags = Flags.TENTATIVE)
    public final @PhpType("float|false") Object parseCurrency(
            String string, Ref currency, @Default("null") @Nullable Ref offset) {
        return runOrFalse(() -> {
            CurrencyAmount amount = parseAt(string, offset, getFormat()::parseCurrency);
            currency.set(amount.getCurrency().getCurrencyCode());
            return amount.getNumber().doubleValue();
        });
    }

    /** {@code offset} is in UTF-16 code units, and receives the end of the number or the position of the error. */
    private static <T> T parseAt(String string, @Nullable Ref offset, BiFunction<String, ParsePosition, T> parser) {
        String text = IntlValues.decodeString(string);
        int start = offset == null ? 0 : IntlValues.toInt(Values.toInt(offset.get()));
        ParsePosition position = new ParsePosition(start);
        T result = IntlFailure.translateIcuErrors("U_PARSE_ERROR", PARSE_FAILURE, () -> parser.apply(text, position));
        boolean isParsed = result != null && position.getIndex() != start;
        if (offset != null)
            offset.set((long) (isParsed ? position.getIndex() : Math.max(start, position.getErrorIndex())));
        if (!isParsed) throw new IntlFailure("U_PARSE_ERROR", PARSE_FAILURE);
        return result;
    }

    @Builtin(value = "setAttribute", flags = Flags.TENTATIVE)
    public final boolean setAttribute(long attribute, @PhpType("int|float") Object value) {
        return tryUpdate(
                NumberAttributes.SET_FAILURE, () -> NumberAttributes.setAttribute(getFormat(), attribute, value));
    }

    @Builtin(value = "getAttribute", flags = Flags.TENTATIVE)
    public final @PhpType("int|float|false") Object getAttribute(long attribute) {
        return runOrFalse(() -> NumberAttributes.getAttribute(getFormat(), attribute));
    }

    @Builtin(value = "setTextAttribute", flags = Flags.TENTATIVE)
    public final boolean setTextAttribute(long attribute, String value) {
        return tryUpdate(
                NumberAttributes.SET_TEXT_FAILURE,
                () -> NumberAttributes.setText(getFormat(), attribute, IntlValues.decodeString(value)));
    }

    @Builtin(value = "getTextAttribute", flags = Flags.TENTATIVE)
    public final @PhpType("string|false") Object getTextAttribute(long attribute) {
        return runOrFalse(() -> Bytes.fromJava(NumberAttributes.getText(getFormat(), attribute)));
    }

    @Builtin(value = "setSymbol", flags = Flags.TENTATIVE)
    public final boolean setSymbol(long symbol, String value) {
        return tryUpdate(
                "Error setting symbol value",
                () -> NumberSymbols.setSymbol(getFormat(), symbol, IntlValues.decodeString(value)));
    }

    @Builtin(value = "getSymbol", flags = Flags.TENTATIVE)
    public final @PhpType("string|false") Object getSymbol(long symbol) {
        return runOrFalse(() -> Bytes.fromJava(NumberSymbols.getSymbol(getFormat(), symbol)));
    }

    @Builtin(value = "setPattern", flags = Flags.TENTATIVE)
    public final boolean setPattern(String pattern) {
        String message = "Error setting pattern value";
        return tryUpdate(
                message,
                () -> NumberAttributes.requireDecimal(getFormat(), message)
                        .applyPattern(IntlValues.decodeString(pattern)));
    }

    @Builtin(value = "getPattern", flags = Flags.TENTATIVE)
    public final @PhpType("string|false") Object getPattern() {
        return Bytes.fromJava(
                getFormat() instanceof DecimalFormat decimal
                        ? decimal.toPattern()
                        : getFormat().toString());
    }

    @Builtin(value = "getLocale", flags = Flags.TENTATIVE)
    public final @PhpType("string|false") Object getLocale(@Default("ULOC_ACTUAL_LOCALE") long type) {
        return runOrFalse(() -> {
            ULocale.Type kind = IntlValues.toLocaleType(type);
            return IntlValues.formatLocale(
                    getFormat() instanceof DecimalFormat decimal
                            ? decimal.getDecimalFormatSymbols().getLocale(kind)
                            : getFormat().getLocale(kind));
        });
    }
}
