package phpjvm.runtime.value;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.NumericChars;
import net.jqwik.api.constraints.StringLength;

class LongDecimalParserTest {
    @Property(seed = "1", tries = 5000)
    void resultEqualsParseDouble(
            @ForAll @IntRange(min = 1, max = 9) int first,
            @ForAll @NumericChars @StringLength(min = 18, max = 320) String rest) {
        assertEqualsParseDouble(first + rest);
    }

    @Property(seed = "1", tries = 5000)
    void halfwayCasesEqualParseDouble(
            @ForAll @LongRange(min = 1L << 52, max = (1L << 53) - 1) long mantissa,
            @ForAll @IntRange(min = 10, max = 970) int exponent,
            @ForAll @IntRange(min = -1, max = 1) int offset) {
        assertEqualsParseDouble(BigInteger.valueOf(2 * mantissa + 1)
                .shiftLeft(exponent)
                .add(BigInteger.valueOf(offset))
                .toString());
    }

    private static void assertEqualsParseDouble(String digits) {
        assertEquals(Double.parseDouble(digits), LongDecimalParser.toFloat(digits, 0, digits.length()), digits);
    }
}
