package phpjvm.property.model;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import phpjvm.runtime.value.Numbers;

/** Checks float formatting, which uses integer arithmetic, against exact BigDecimal results. */
class FloatFormattingTest {
    @Provide
    Arbitrary<Double> floats() {
        return Combinators.combine(
                        Arbitraries.longs().between(0, (1L << 52) - 1),
                        Arbitraries.integers().between(-16, 46))
                .as((fraction, exponent) -> Math.scalb(1 + fraction * 0x1p-52, exponent));
    }

    @Property(seed = "1", tries = 5000)
    void formatRoundsExactValue(@ForAll("floats") double number, @ForAll @IntRange(min = 14, max = 17) int digits) {
        BigDecimal exact = new BigDecimal(number).round(new MathContext(digits, RoundingMode.HALF_EVEN));
        assertEquals(
                exact.stripTrailingZeros(), new BigDecimal(Numbers.formatFloat(number, digits)).stripTrailingZeros());
    }

    @Property(seed = "1", tries = 5000)
    void shortestFormatRoundTripsWithMinimalDigits(@ForAll("floats") double number) {
        String text = Numbers.formatShortest(number);
        assertEquals(number, Double.parseDouble(text));
        assertEquals(
                Numbers.toShortestDecimal(number).stripTrailingZeros().precision(),
                new BigDecimal(text).stripTrailingZeros().precision());
    }
}
