package phpjvm.stdlib.random;

/** Samples evenly spaced floats from an interval, with Goualard's gamma-section algorithm. */
final class FloatInterval {
    private FloatInterval() {}

    /** Returns a random float between {@code min} and {@code max}, or NaN if the interval contains no float. */
    static double sampleFloat(RandomSource source, double min, double max, boolean includesMin, boolean includesMax) {
        // Steps start at the bound of greater magnitude, where the spacing of floats is largest.
        boolean downwards = Math.abs(min) <= Math.abs(max);
        double step = downwards ? max - Math.nextDown(max) : Math.nextUp(min) - min;
        long steps = countSteps(min / step, max / step, downwards);
        long first = (downwards ? includesMax : includesMin) ? 0 : 1;
        long last = (downwards ? includesMin : includesMax) ? steps : steps - 1;
        if (last < first) return Double.NaN;
        long stepCount = first + source.nextUnsigned(last - first, Long.BYTES);
        if (stepCount == steps) return downwards ? min : max;
        double signed = downwards ? -step : step;
        // Scaled by 4, because the full distance may overflow.
        return 4 * ((downwards ? max : min) / 4 + (double) (stepCount >>> 2) * signed)
                + (double) (stepCount & 3) * signed;
    }

    private static long countSteps(double low, double high, boolean highIsLarger) {
        double distance = high - low;
        double roundingError = highIsLarger ? -low - (distance - high) : high - (distance + low);
        return (long) Math.ceil(distance) + (distance == Math.ceil(distance) && roundingError > 0 ? 1 : 0);
    }
}
