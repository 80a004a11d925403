package phpjvm.extensions.intl;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.value.Ref;

/** The procedural aliases of the methods of NumberFormatter. */
public final class NumberFormatterFunctions {
    private NumberFormatterFunctions() {}

    @Builtin("numfmt_create")
    public static @PhpType("?NumberFormatter") Object create(
            Context context, String locale, long style, @Default("null") @Nullable String pattern) {
        return IntlNumberFormatter.create(context, locale, style, pattern);
    }

    @Builtin("numfmt_format")
    public static @PhpType("string|false") Object format(
            IntlNumberFormatter formatter,
            @PhpType("int|float") Object num,
            @Default("NumberFormatter::TYPE_DEFAULT") long type) {
        return formatter.format(num, type);
    }

    @Builtin("numfmt_format_currency")
    public static @PhpType("string|false") Object formatCurrency(
            IntlNumberFormatter formatter, double amount, String currency) {
        return formatter.formatCurrency(amount, currency);
    }

    @Builtin("numfmt_parse")
    public static @PhpType("int|float|false") Object parse(
            IntlNumberFormatter formatter,
            String string,
            @Default("NumberFormatter::TYPE_DOUBLE") long type,
            @Default("null") @Nullable Ref offset) {
        return formatter.parse(string, type, offset);
    }

    @Builtin("numfmt_parse_currency")
    public static @PhpType("float|false") Object parseCurrency(
            IntlNumberFormatter formatter, String string, Ref currency, @Default("null") @Nullable Ref offset) {
        return formatter.parseCurrency(string, currency, offset);
    }

    @Builtin("numfmt_set_attribute")
    public static boolean setAttribute(
            IntlNumberFormatter formatter, long attribute, @PhpType("int|float") Object value) {
        return formatter.setAttribute(attribute, value);
    }

    @Builtin("numfmt_get_attribute")
    public static @PhpType("int|float|false") Object getAttribute(IntlNumberFormatter formatter, long attribute) {
        return formatter.getAttribute(attribute);
    }

    @Builtin("numfmt_set_text_attribute")
    public static boolean setTextAttribute(IntlNumberFormatter formatter, long attribute, String value) {
        return formatter.setTextAttribute(attribute, value);
    }

    @Builtin("numfmt_get_text_attribute")
    public static @PhpType("string|false") Object getTextAttribute(IntlNumberFormatter formatter, long attribute) {
        return formatter.getTextAttribute(attribute);
    }

    @Builtin("numfmt_set_symbol")
    public static boolean setSymbol(IntlNumberFormatter formatter, long symbol, String value) {
        return formatter.setSymbol(symbol, value);
    }

    @Builtin("numfmt_get_symbol")
    public static @PhpType("string|false") Object getSymbol(IntlNumberFormatter formatter, long symbol) {
        return formatter.getSymbol(symbol);
    }

    @Builtin("numfmt_set_pattern")
    public static boolean setPattern(IntlNumberFormatter formatter, String pattern) {
        return formatter.setPattern(pattern);
    }

    @Builtin("numfmt_get_pattern")
    public static @PhpType("string|false") Object getPattern(IntlNumberFormatter formatter) {
        return formatter.getPattern();
    }

    @Builtin("numfmt_get_locale")
    public static @PhpType("string|false") Object getLocale(
            IntlNumberFormatter formatter, @Default("ULOC_ACTUAL_LOCALE") long type) {
        return formatter.getLocale(type);
    }

    @Builtin("numfmt_get_error_code")
    public static long getErrorCode(IntlNumberFormatter formatter) {
        return formatter.getErrorCode();
    }

    @Builtin("numfmt_get_error_message")
    public static String getErrorMessage(IntlNumberFormatter formatter) {
        return formatter.getErrorMessage();
    }
}
