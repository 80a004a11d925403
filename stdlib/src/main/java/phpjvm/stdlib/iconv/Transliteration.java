package phpjvm.stdlib.iconv;

import java.text.Normalizer;
import org.jspecify.annotations.Nullable;
import phpjvm.stdlib.mbstring.codec.CodePointList;
import phpjvm.stdlib.mbstring.codec.Codec;

/** Transliterates characters to ASCII for iconv's //TRANSLIT. */
final class Transliteration {
    /** Entries of a character followed by its replacement, separated by {@code |}. */
    private static final String REPLACEMENTS =
            "|¡!|¢c|£lb|¥yen|§SS|©(c)|«<<|¬not|\u00ad-|®(R)|°^0|±+/-|²^2|³^3|´'|µu|¶P|·.|¸,|¹^1|»>>|¼ 1/4 |½ 1/2 |¾ 3/4 |"
                    + "¿?|ÆAE|ÐD|×x|ØO|ÞTh|ßss|æae|ðd|÷:|øo|þth|ĐD|đd|ĦH|ħh|ıi|ŁL|łl|ŒOE|œoe|ƒf|‐-|‑-|"
                    + "‒-|–-|—-|―-|‘'|’'|‚'|“\"|”\"|„\"|†+|•o|‰o/oo|′'|″''|‹<|›>|€EUR|™TM|←<-|→->|−-|≤<=|≥>=|";

    private static final String ACCENTS = "\u0300\u0301\u0302\u0303\u0308\u030b";
    private static final String ACCENT_REPLACEMENTS = "`'^~\"\"";

    private Transliteration() {}

    /** Returns a replacement for {@code codePoint} that {@code codec} can encode, or null. */
    static @Nullable String findReplacement(int codePoint, Codec codec) {
        String character = Character.toString(codePoint);
        int entryIndex = REPLACEMENTS.indexOf("|" + character);
        if (entryIndex >= 0) return REPLACEMENTS.substring(entryIndex + 2, REPLACEMENTS.indexOf('|', entryIndex + 2));
        StringBuilder replacement = new StringBuilder();
        for (int c : CodePointList.of(Normalizer.normalize(character, Normalizer.Form.NFKD))) {
            int accent = ACCENTS.indexOf(c);
            if (codec.canEncode(c)) replacement.appendCodePoint(c);
            else if (Character.getType(c) != Character.NON_SPACING_MARK) return null;
            else if (accent >= 0 && replacement.length() > 0) replacement.insert(0, ACCENT_REPLACEMENTS.charAt(accent));
        }
        return replacement.length() == 0 ? null : replacement.toString();
    }
}
