package phpjvm.stdlib.standard.math;

import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Numbers;

/** The rounding modes, in the order of the PHP_ROUND_* constants. */
public enum Rounding {
    HALF_AWAY_FROM_ZERO,
    HALF_TOWARDS_ZERO,
    HALF_EVEN,
    HALF_ODD,
    POSITIVE_INFINITY,
    NEGATIVE_INFINITY,
    TOWARDS_ZERO,
    AWAY_FROM_ZERO;

    @BuiltinClass(
            value = "RoundingMode",
            flags = Flags.ENUM,
            cases = {
                "HalfAwayFromZero",
                "HalfTowardsZero",
                "HalfEven",
                "HalfOdd",
                "TowardsZero",
                "AwayFromZero",
                "NegativeInfinity",
                "PositiveInfinity"
            })
    public static final class Declaration {}

    /** Returns the mode for a case of PHP's RoundingMode enum. */
    public static Rounding of(PhpObject mode) {
        return switch (String.valueOf(mode.getPropertyUnchecked("name"))) {
            case "HalfTowardsZero" -> HALF_TOWARDS_ZERO;
            case "HalfEven" -> HALF_EVEN;
            case "HalfOdd" -> HALF_ODD;
            case "TowardsZero" -> TOWARDS_ZERO;
            case "AwayFromZero" -> AWAY_FROM_ZERO;
            case "NegativeInfinity" -> NEGATIVE_INFINITY;
            case "PositiveInfinity" -> POSITIVE_INFINITY;
            default -> HALF_AWAY_FROM_ZERO;
        };
    }

    /**
     * Returns true if a number between two representable results rounds away from zero.
     *
     * @param midpointComparison the sign of the number's magnitude minus the midpoint
     * @param odd whether the result nearer to zero is odd
     */
    public boolean roundsAwayFromZero(boolean negative, int midpointComparison, boolean odd) {
        return switch (this) {
            case HALF_AWAY_FROM_ZERO -> midpointComparison >= 0;
            case HALF_TOWARDS_ZERO -> midpointComparison > 0;
            case HALF_EVEN -> midpointComparison > 0 || (midpointComparison == 0 && odd);
            case HALF_ODD -> midpointComparison > 0 || (midpointComparison == 0 && !odd);
            case POSITIVE_INFINITY -> !negative;
            case NEGATIVE_INFINITY -> negative;
            case TOWARDS_ZERO -> false;
            case AWAY_FROM_ZERO -> true;
        };
    }

    /**
     * Rounds {@code number} to {@code places} decimal places. A float is treated as its nearest decimal, so 0.285 is a
     * midpoint.
     */
    public double roundToPlaces(double number, int places) {
        if (!Double.isFinite(number) || number == 0) return number;
        double magnitude = Math.abs(number);
        double unit = Numbers.getPowerOfTen(Math.abs((long) places));
        double steps = Math.floor(places >= 0 ? magnitude * unit : magnitude / unit);
        if (removeScale(steps + 1, unit, places) == magnitude) steps++;
        if (steps >= 1e16) return number;
        double midpoint = removeScale(steps + 0.5, unit, places);
        int midpointComparison = magnitude > midpoint ? 1 : magnitude == midpoint ? 0 : -1;
        boolean directed = compareTo(HALF_ODD) > 0;
        boolean moves = !directed || magnitude > removeScale(steps, unit, places);
        if (moves && roundsAwayFromZero(number < 0, midpointComparison, ((long) steps & 1) != 0)) steps++;
        // Larger powers of ten are not exact as floats.
        double rounded = unit <= 1e22
                ? removeScale(steps, unit, places)
                : Double.parseDouble((long) steps + "e" + -(long) places);
        return Double.isFinite(rounded) ? Math.copySign(rounded, number) : number;
    }

    private static double removeScale(double steps, double unit, int places) {
        return places > 0 ? steps / unit : steps * unit;
    }
}
