package phpjvm.stdlib.uri;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Punycode (RFC 3492) for one lower-case label, without the "xn--" prefix. */
final class Punycode {
    private static final String DIGITS = "abcdefghijklmnopqrstuvwxyz0123456789";
    private static final int BASE = 36;
    private static final int MIN_THRESHOLD = 1;
    private static final int MAX_THRESHOLD = 26;
    private static final int SKEW = 38;
    private static final int DAMP = 700;
    private static final int INITIAL_BIAS = 72;
    private static final int INITIAL_CODE_POINT = 0x80;

    private Punycode() {}

    static String encodeLabel(String label) {
        int[] codePoints = label.codePoints().toArray();
        StringBuilder encoded = new StringBuilder();
        for (int c : codePoints) if (c < INITIAL_CODE_POINT) encoded.append((char) c);
        int basicCount = encoded.length();
        if (basicCount > 0) encoded.append('-');
        int handledCount = basicCount;
        int previous = INITIAL_CODE_POINT;
        int bias = INITIAL_BIAS;
        long delta = 0;
        for (int current : label.codePoints()
                .filter(c -> c >= INITIAL_CODE_POINT)
                .sorted()
                .distinct()
                .toArray()) {
            delta += (current - previous) * (handledCount + 1L);
            for (int c : codePoints) {
                if (c < current) delta++;
                if (c != current) continue;
                appendNumber(encoded, delta, bias);
                bias = adaptBias(delta, handledCount + 1, handledCount == basicCount);
                delta = 0;
                handledCount++;
            }
            delta++;
            previous = current + 1;
        }
        return encoded.toString();
    }

    private static void appendNumber(StringBuilder encoded, long number, int bias) {
        long remaining = number;
        for (int k = BASE; remaining >= getThreshold(k, bias); k += BASE) {
            int threshold = getThreshold(k, bias);
            encoded.append(DIGITS.charAt(threshold + (int) ((remaining - threshold) % (BASE - threshold))));
            remaining = (remaining - threshold) / (BASE - threshold);
        }
        encoded.append(DIGITS.charAt((int) remaining));
    }

    /** Returns null if {@code encoded} is malformed. */
    static @Nullable String decodeLabel(String encoded) {
        int basicCount = Math.max(encoded.lastIndexOf('-'), 0);
        List<Integer> codePoints =
                new ArrayList<>(encoded.substring(0, basicCount).chars().boxed().toList());
        long current = INITIAL_CODE_POINT;
        int bias = INITIAL_BIAS;
        long index = 0;
        for (int offset = basicCount == 0 ? 0 : basicCount + 1; offset < encoded.length(); index++) {
            long delta = 0;
            long weight = 1;
            for (int k = BASE; ; k += BASE) {
                int digit = offset < encoded.length() ? DIGITS.indexOf(encoded.charAt(offset++)) : -1;
                delta += digit * weight;
                if (digit < 0 || delta > Integer.MAX_VALUE) return null;
                if (digit < getThreshold(k, bias)) break;
                weight *= BASE - getThreshold(k, bias);
            }
            bias = adaptBias(delta, codePoints.size() + 1, index == 0);
            current += (index + delta) / (codePoints.size() + 1);
            index = (index + delta) % (codePoints.size() + 1);
            if (current > Character.MAX_CODE_POINT) return null;
            codePoints.add((int) index, (int) current);
        }
        return codePoints.stream().map(Character::toString).collect(Collectors.joining());
    }

    private static int getThreshold(int k, int bias) {
        return Math.clamp((long) k - bias, MIN_THRESHOLD, MAX_THRESHOLD);
    }

    private static int adaptBias(long delta, int codePointCount, boolean isFirst) {
        long scaled = delta / (isFirst ? DAMP : 2);
        scaled += scaled / codePointCount;
        int k = 0;
        for (; scaled > (BASE - MIN_THRESHOLD) * MAX_THRESHOLD / 2; k += BASE) scaled /= BASE - MIN_THRESHOLD;
        return (int) (k + (BASE - MIN_THRESHOLD + 1) * scaled / (scaled + SKEW));
    }
}
