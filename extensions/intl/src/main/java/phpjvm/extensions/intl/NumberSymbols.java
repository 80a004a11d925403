package phpjvm.extensions.intl;

import com.ibm.icu.text.DecimalFormat;
import com.ibm.icu.text.DecimalFormatSymbols;
import com.ibm.icu.text.NumberFormat;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Maps the symbols of NumberFormatter to the properties of ICU's DecimalFormatSymbols. */
final class NumberSymbols {
    private record Symbol(
            Function<DecimalFormatSymbols, Object> getter, BiConsumer<DecimalFormatSymbols, String> setter) {}

    /** Indexed by NumberFormatter's _SYMBOL constants. */
    private static final List<Symbol> SYMBOLS = List.of(
            new Symbol(
                    DecimalFormatSymbols::getDecimalSeparatorString, DecimalFormatSymbols::setDecimalSeparatorString),
            new Symbol(
                    DecimalFormatSymbols::getGroupingSeparatorString, DecimalFormatSymbols::setGroupingSeparatorString),
            new Symbol(
                    DecimalFormatSymbols::getPatternSeparator,
                    (symbols, text) -> symbols.setPatternSeparator(text.charAt(0))),
            new Symbol(DecimalFormatSymbols::getPercentString, DecimalFormatSymbols::setPercentString),
            new Symbol(DecimalFormatSymbols::getZeroDigit, (symbols, text) -> symbols.setZeroDigit(text.charAt(0))),
            new Symbol(DecimalFormatSymbols::getDigit, (symbols, text) -> symbols.setDigit(text.charAt(0))),
            new Symbol(DecimalFormatSymbols::getMinusSignString, DecimalFormatSymbols::setMinusSignString),
            new Symbol(DecimalFormatSymbols::getPlusSignString, DecimalFormatSymbols::setPlusSignString),
            new Symbol(DecimalFormatSymbols::getCurrencySymbol, DecimalFormatSymbols::setCurrencySymbol),
            new Symbol(
                    DecimalFormatSymbols::getInternationalCurrencySymbol,
                    DecimalFormatSymbols::setInternationalCurrencySymbol),
            new Symbol(
                    DecimalFormatSymbols::getMonetaryDecimalSeparatorString,
                    DecimalFormatSymbols::setMonetaryDecimalSeparatorString),
            new Symbol(DecimalFormatSymbols::getExponentSeparator, DecimalFormatSymbols::setExponentSeparator),
            new Symbol(DecimalFormatSymbols::getPerMillString, DecimalFormatSymbols::setPerMillString),
            new Symbol(DecimalFormatSymbols::getPadEscape, (symbols, text) -> symbols.setPadEscape(text.charAt(0))),
            new Symbol(DecimalFormatSymbols::getInfinity, DecimalFormatSymbols::setInfinity),
            new Symbol(DecimalFormatSymbols::getNaN, DecimalFormatSymbols::setNaN),
            new Symbol(
                    DecimalFormatSymbols::getSignificantDigit,
                    (symbols, text) -> symbols.setSignificantDigit(text.charAt(0))),
            new Symbol(
                    DecimalFormatSymbols::getMonetaryGroupingSeparatorString,
                    DecimalFormatSymbols::setMonetaryGroupingSeparatorString));

    private NumberSymbols() {}

    private static Symbol requireSymbol(long symbol) {
        if (symbol < 0 || symbol >= SYMBOLS.size()) throw IntlFailure.ofIllegalArgument("invalid symbol value");
        return SYMBOLS.get((int) symbol);
    }

    static String getSymbol(NumberFormat format, long symbol) {
        return requireSymbol(symbol)
                .getter
                .apply(NumberAttributes.requireDecimal(format, "Error getting symbol value")
                        .getDecimalFormatSymbols())
                .toString();
    }

    static void setSymbol(NumberFormat format, long symbol, String value) {
        Symbol accessor = requireSymbol(symbol);
        DecimalFormat decimal = NumberAttributes.requireDecimal(format, "Error setting symbol value");
        DecimalFormatSymbols symbols = decimal.getDecimalFormatSymbols();
        accessor.setter.accept(symbols, value);
        decimal.setDecimalFormatSymbols(symbols);
    }
}
