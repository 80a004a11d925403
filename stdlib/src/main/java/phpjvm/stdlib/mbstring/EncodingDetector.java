package phpjvm.stdlib.mbstring;

import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.stdlib.mbstring.codec.Codec;

/** Detects an encoding by scoring each candidate on decoding errors and rare characters. The lowest score wins. */
final class EncodingDetector {
    private static final int ERROR = 1000;
    private static final int ASTRAL = 40;
    private static final int RARE = 30;
    private static final int PUNCTUATION = 6;

    /** The inclusive bounds of the code point ranges that are common in text, in pairs. */
    private static final String COMMON =
            " ~\u00a1\u0107\u010c\u010f\u0118\u011f\u0130\u0131\u0141\u0148\u0150\u0151\u0158\u0165\u016e\u0171\u0179\u017e"
                    + "\u0300\u030a\u0370\u045f\u0490\u0491\u05d0\u05ea\u060c\u066f\u1ea0\u1ef9"
                    + "\u2010\u2037\u20ac\u20ac\u2122\u2122\u3000\u30fc\u4e00\u9fa5\uac00\ud7a3\uff01\uff5e";

    private EncodingDetector() {}

    /** Returns the best candidate, or null. If {@code strict}, a candidate with a decoding error is rejected. */
    static @Nullable Encoding selectEncoding(List<String> strings, List<Encoding> candidates, boolean strict) {
        if (candidates.size() == 1 && !strict) return candidates.get(0);
        Encoding best = null;
        double bestPenalty = Double.POSITIVE_INFINITY;
        for (int i = 0; i < candidates.size(); i++) {
            Encoding candidate = candidates.get(i);
            if (candidate.codec() instanceof TransferCodec || candidate.name().endsWith("bit")) continue;
            double penalty = 0;
            for (String string : strings) penalty += computePenalty(candidate.decode(string), strict);
            // Earlier candidates are preferred: the score is scaled up with the index.
            penalty *= 1 + 0.3 * i / candidates.size();
            if (penalty < bestPenalty) {
                bestPenalty = penalty;
                best = candidate;
            }
        }
        return best;
    }

    private static double computePenalty(int[] text, boolean strict) {
        double sum = 0;
        for (int i = text.length > 0 && text[0] == Codec.BYTE_ORDER_MARK ? 1 : 0; i < text.length; i++) {
            int c = text[i];
            if (c < 0 && strict) return Double.POSITIVE_INFINITY;
            sum += c < 0 ? ERROR : c > 0xFFFF ? ASTRAL : c >= '!' && c <= '/' ? PUNCTUATION : isCommon(c) ? 1 : RARE;
        }
        return sum;
    }

    private static boolean isCommon(int c) {
        for (int i = 0; i < COMMON.length() && c >= COMMON.charAt(i); i += 2)
            if (c <= COMMON.charAt(i + 1)) return true;
        return false;
    }
}
