package phpjvm.extensions.intl;

import com.ibm.icu.text.DecimalFormat;
import com.ibm.icu.text.NumberFormat;
import com.ibm.icu.text.RuleBasedNumberFormat;
import com.ibm.icu.util.Currency;
import java.util.List;
import java.util.stream.Stream;

/** Maps the numeric and text attributes of NumberFormatter to the properties of an ICU format. */
final class NumberAttributes {
    static final String SET_FAILURE = "Error setting attribute value";
    static final String SET_TEXT_FAILURE = "Error setting text attribute";
    private static final String GET_FAILURE = "Error getting attribute value";

    /** ICU4C's value for an unlimited number of integer digits. */
    private static final int MAX_INTEGER_DIGITS = 2_000_000_000;

    /** ICU4J's rounding modes, indexed by NumberFormatter's ROUND_ constants. */
    private static final List<Integer> ROUNDING_MODES = Stream.of(
                    java.math.RoundingMode.CEILING,
                    java.math.RoundingMode.FLOOR,
                    java.math.RoundingMode.DOWN,
                    java.math.RoundingMode.UP,
                    java.math.RoundingMode.HALF_EVEN,
                    java.math.RoundingMode.HALF_DOWN,
                    java.math.RoundingMode.HALF_UP,
                    java.math.RoundingMode.UNNECESSARY)
            .map(Enum::ordinal)
            .toList();

    private NumberAttributes() {}

    static DecimalFormat requireDecimal(NumberFormat format, String message) {
        if (format instanceof DecimalFormat decimal) return decimal;
        throw IntlFailure.ofUnsupported(message);
    }

    static Object getAttribute(NumberFormat format, long attribute) {
        if (attribute == IntlNumberFormatter.ROUNDING_INCREMENT) {
            java.math.BigDecimal increment = requireDecimal(format, GET_FAILURE).getRoundingIncrement();
            return increment == null ? 0.0 : increment.doubleValue();
        }
        int value = switch (IntlValues.toInt(attribute)) {
            case (int) IntlNumberFormatter.MAX_INTEGER_DIGITS ->
                Math.min(format.getMaximumIntegerDigits(), MAX_INTEGER_DIGITS);
            case (int) IntlNumberFormatter.MIN_INTEGER_DIGITS, (int) IntlNumberFormatter.INTEGER_DIGITS ->
                format.getMinimumIntegerDigits();
            case (int) IntlNumberFormatter.MAX_FRACTION_DIGITS -> format.getMaximumFractionDigits();
            case (int) IntlNumberFormatter.MIN_FRACTION_DIGITS, (int) IntlNumberFormatter.FRACTION_DIGITS ->
                format.getMinimumFractionDigits();
            case (int) IntlNumberFormatter.ROUNDING_MODE -> ROUNDING_MODES.indexOf(format.getRoundingMode());
            case (int) IntlNumberFormatter.LENIENT_PARSE ->
                Boolean.compare(
                        format instanceof RuleBasedNumberFormat rules
                                ? rules.lenientParseEnabled()
                                : !format.isParseStrict(),
                        false);
            default -> getDecimalAttribute(requireDecimal(format, GET_FAILURE), attribute);
        };
        return value == -1 ? (Object) false : (Object) (long) value;
    }

    private static int getDecimalAttribute(DecimalFormat format, long attribute) {
        return switch (IntlValues.toInt(attribute)) {
            case (int) IntlNumberFormatter.PARSE_INT_ONLY -> format.isParseIntegerOnly() ? 1 : 0;
            case (int) IntlNumberFormatter.GROUPING_USED -> format.isGroupingUsed() ? 1 : 0;
            case (int) IntlNumberFormatter.DECIMAL_ALWAYS_SHOWN -> format.isDecimalSeparatorAlwaysShown() ? 1 : 0;
            case (int) IntlNumberFormatter.MULTIPLIER -> format.getMultiplier();
            case (int) IntlNumberFormatter.GROUPING_SIZE -> format.getGroupingSize();
            case (int) IntlNumberFormatter.FORMAT_WIDTH -> format.getFormatWidth();
            case (int) IntlNumberFormatter.PADDING_POSITION -> format.getPadPosition();
            case (int) IntlNumberFormatter.SECONDARY_GROUPING_SIZE -> format.getSecondaryGroupingSize();
            case (int) IntlNumberFormatter.SIGNIFICANT_DIGITS_USED -> format.areSignificantDigitsUsed() ? 1 : 0;
            case (int) IntlNumberFormatter.MIN_SIGNIFICANT_DIGITS -> format.getMinimumSignificantDigits();
            case (int) IntlNumberFormatter.MAX_SIGNIFICANT_DIGITS -> format.getMaximumSignificantDigits();
            default -> throw IntlFailure.ofUnsupported(GET_FAILURE);
        };
    }

    static void setAttribute(NumberFormat format, long attribute, Object number) {
        int value = IntlValues.toInt(((Number) number).longValue());
        switch (IntlValues.toInt(attribute)) {
            case (int) IntlNumberFormatter.MAX_INTEGER_DIGITS -> format.setMaximumIntegerDigits(value);
            case (int) IntlNumberFormatter.MIN_INTEGER_DIGITS -> format.setMinimumIntegerDigits(value);
            case (int) IntlNumberFormatter.INTEGER_DIGITS -> {
                format.setMinimumIntegerDigits(value);
                format.setMaximumIntegerDigits(value);
            }
            case (int) IntlNumberFormatter.MAX_FRACTION_DIGITS -> format.setMaximumFractionDigits(value);
            case (int) IntlNumberFormatter.MIN_FRACTION_DIGITS -> format.setMinimumFractionDigits(value);
            case (int) IntlNumberFormatter.FRACTION_DIGITS -> {
                format.setMinimumFractionDigits(value);
                format.setMaximumFractionDigits(value);
            }
            case (int) IntlNumberFormatter.ROUNDING_MODE -> format.setRoundingMode(ROUNDING_MODES.get(value));
            case (int) IntlNumberFormatter.LENIENT_PARSE -> {
                if (format instanceof RuleBasedNumberFormat rules) rules.setLenientParseMode(value != 0);
                else format.setParseStrict(value == 0);
            }
            case (int) IntlNumberFormatter.ROUNDING_INCREMENT ->
                requireDecimal(format, SET_FAILURE).setRoundingIncrement(((Number) number).doubleValue());
            default -> setDecimalAttribute(format, attribute, value);
        }
    }

    /** As in ICU4C, a rule-based format ignores these attributes. */
    private static void setDecimalAttribute(NumberFormat target, long attribute, int value) {
        if (attribute < 0 || attribute > IntlNumberFormatter.LENIENT_PARSE)
            throw IntlFailure.ofUnsupported(SET_FAILURE);
        if (!(target instanceof DecimalFormat format)) return;
        switch ((int) attribute) {
            case (int) IntlNumberFormatter.PARSE_INT_ONLY -> format.setParseIntegerOnly(value != 0);
            case (int) IntlNumberFormatter.GROUPING_USED -> format.setGroupingUsed(value != 0);
            case (int) IntlNumberFormatter.DECIMAL_ALWAYS_SHOWN -> format.setDecimalSeparatorAlwaysShown(value != 0);
            case (int) IntlNumberFormatter.MULTIPLIER -> format.setMultiplier(value == 0 ? 1 : value);
            case (int) IntlNumberFormatter.GROUPING_SIZE -> format.setGroupingSize(value);
            case (int) IntlNumberFormatter.FORMAT_WIDTH -> format.setFormatWidth(value);
            case (int) IntlNumberFormatter.PADDING_POSITION -> format.setPadPosition(value);
            case (int) IntlNumberFormatter.SECONDARY_GROUPING_SIZE -> format.setSecondaryGroupingSize(value);
            case (int) IntlNumberFormatter.SIGNIFICANT_DIGITS_USED -> format.setSignificantDigitsUsed(value != 0);
            case (int) IntlNumberFormatter.MIN_SIGNIFICANT_DIGITS -> format.setMinimumSignificantDigits(value);
            default -> format.setMaximumSignificantDigits(value);
        }
    }

    static String getText(NumberFormat format, long attribute) {
        if (format instanceof RuleBasedNumberFormat rules) {
            if (attribute == IntlNumberFormatter.DEFAULT_RULESET) return rules.getDefaultRuleSetName();
            if (attribute == IntlNumberFormatter.PUBLIC_RULESETS)
                return String.join(";", rules.getRuleSetNames()) + ";";
        }
        DecimalFormat decimal = requireDecimal(format, GET_FAILURE);
        return switch (IntlValues.toInt(attribute)) {
            case (int) IntlNumberFormatter.POSITIVE_PREFIX -> decimal.getPositivePrefix();
            case (int) IntlNumberFormatter.POSITIVE_SUFFIX -> decimal.getPositiveSuffix();
            case (int) IntlNumberFormatter.NEGATIVE_PREFIX -> decimal.getNegativePrefix();
            case (int) IntlNumberFormatter.NEGATIVE_SUFFIX -> decimal.getNegativeSuffix();
            case (int) IntlNumberFormatter.PADDING_CHARACTER -> String.valueOf(decimal.getPadCharacter());
            case (int) IntlNumberFormatter.CURRENCY_CODE ->
                decimal.getCurrency() == null ? "" : decimal.getCurrency().getCurrencyCode();
            default -> throw IntlFailure.ofUnsupported(GET_FAILURE);
        };
    }

    static void setText(NumberFormat format, long attribute, String value) {
        if (format instanceof RuleBasedNumberFormat rules && attribute == IntlNumberFormatter.DEFAULT_RULESET) {
            rules.setDefaultRuleSet(value);
            return;
        }
        DecimalFormat decimal = requireDecimal(format, SET_TEXT_FAILURE);
        switch (IntlValues.toInt(attribute)) {
            case (int) IntlNumberFormatter.POSITIVE_PREFIX -> decimal.setPositivePrefix(value);
            case (int) IntlNumberFormatter.POSITIVE_SUFFIX -> decimal.setPositiveSuffix(value);
            case (int) IntlNumberFormatter.NEGATIVE_PREFIX -> decimal.setNegativePrefix(value);
            case (int) IntlNumberFormatter.NEGATIVE_SUFFIX -> decimal.setNegativeSuffix(value);
            case (int) IntlNumberFormatter.PADDING_CHARACTER ->
                decimal.setPadCharacter(value.isEmpty() ? ' ' : value.charAt(0));
            case (int) IntlNumberFormatter.CURRENCY_CODE -> decimal.setCurrency(Currency.getInstance(value));
            default -> throw IntlFailure.ofUnsupported(SET_TEXT_FAILURE);
        }
    }
}
