package phpjvm.stdlib.mbstring;

import java.text.Normalizer;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.text.Ascii;
import phpjvm.stdlib.mbstring.codec.CodePointList;

/**
 * Implements mb_convert_kana(). An instance holds the flags of one call. The width mappings are Unicode's
 * compatibility decompositions.
 */
public final class KanaConversion {
    private static final int FULL_WIDTH_OFFSET = 0xFEE0;
    private static final int KATAKANA_OFFSET = 0x60;
    private static final char FIRST_HALF_WIDTH = '\uFF61';
    private static final char HALF_VOICED_MARK = '\uFF9E';
    private static final char HALF_SEMI_VOICED_MARK = '\uFF9F';

    /** The full-width forms of U+FF61 to U+FF9F. */
    private static final String FULL_WIDTH_KANA = createFullWidthKana();

    /** The pairs of flags that contradict each other, in the order in which PHP checks them. */
    private static final String CONFLICTS = "Aa Rr Ra Ar Nn Na An Ss Kk Hh Mm Cc HK hC hc kC kc";

    private final String flags;
    private final CodePointList out;

    private KanaConversion(String flags, int capacity) {
        this.flags = flags;
        out = new CodePointList(capacity);
    }

    private static String createFullWidthKana() {
        StringBuilder halfWidth = new StringBuilder();
        for (char c = FIRST_HALF_WIDTH; c < HALF_VOICED_MARK; c++) halfWidth.append(c);
        return Normalizer.normalize(halfWidth, Normalizer.Form.NFKC) + "゛゜";
    }

    @Builtin("mb_convert_kana")
    public static String convertKana(
            String string, @Default("\"KV\"") String mode, @Default("null") @Nullable String encoding) {
        validateFlags(mode);
        Encoding resolvedEncoding = MbSettings.resolveEncoding(encoding, 3);
        int[] text = resolvedEncoding.decode(string);
        KanaConversion conversion = new KanaConversion(mode, text.length);
        for (int index = 0; index < text.length; index++)
            if (conversion.convertCharacter(text[index], index + 1 < text.length ? text[index + 1] : 0)) index++;
        return resolvedEncoding.encode(conversion.out.toArray());
    }

    private static void validateFlags(String mode) {
        for (int i = 0; i < mode.length(); i++) {
            char flag = mode.charAt(i);
            if ("aArRnNsSkKhHcCmMV".indexOf(flag) < 0)
                throw BuiltinErrors.newArgumentValueError(2, "contains invalid flag: '" + flag + "'");
        }
        for (String pair : CONFLICTS.split(" ", 0)) {
            if (mode.indexOf(pair.charAt(0)) >= 0 && mode.indexOf(pair.charAt(1)) >= 0)
                throw BuiltinErrors.newArgumentValueError(
                        2, "must not combine '" + pair.charAt(0) + "' and '" + pair.charAt(1) + "' flags");
        }
    }

    private boolean hasFlag(char flag) {
        return flags.indexOf(flag) >= 0;
    }

    /** Appends the conversion of {@code c}. Returns true if it also consumed the sound mark {@code next}. */
    private boolean convertCharacter(int c, int next) {
        if (c >= FIRST_HALF_WIDTH && c <= HALF_SEMI_VOICED_MARK && (hasFlag('K') || hasFlag('H')))
            return widenKana(c, next);
        boolean isHiragana = c >= 'ぁ' && c <= 'ん';
        boolean isKatakana = c >= 'ァ' && c <= 'ン';
        if (isHiragana && hasFlag('h')) narrowKana(c + KATAKANA_OFFSET);
        else if ((isKatakana || c == 'ヴ') && hasFlag('k')) narrowKana(c);
        else if ("、。「」゛゜・ー".indexOf(c) >= 0 && (hasFlag('k') || hasFlag('h'))) narrowKana(c);
        else if ((isHiragana || c == 'ゝ' || c == 'ゞ') && hasFlag('C')) out.add(c + KATAKANA_OFFSET);
        else if ((isKatakana || c == 'ヽ' || c == 'ヾ') && hasFlag('c')) out.add(c - KATAKANA_OFFSET);
        else out.add(convertNonKana(c));
        return false;
    }

    private boolean widenKana(int c, int next) {
        char katakana = FULL_WIDTH_KANA.charAt(c - FIRST_HALF_WIDTH);
        boolean hasMark = hasFlag('V') && (next == HALF_VOICED_MARK || next == HALF_SEMI_VOICED_MARK);
        char composed = hasMark
                ? Normalizer.normalize(Character.toString(c) + (char) next, Normalizer.Form.NFKC)
                        .charAt(0)
                : katakana;
        boolean isComposed =
                hasMark && composed != katakana && composed >= 'ァ' && composed <= (hasFlag('K') ? 'ヴ' : 'ン');
        char wide = isComposed ? composed : katakana;
        out.add(hasFlag('H') && wide >= 'ァ' && wide <= 'ン' ? wide - KATAKANA_OFFSET : wide);
        return isComposed;
    }

    private void narrowKana(int katakana) {
        // Three kana have no half-width form, and become the nearest one that has.
        int substitute = "ヮヰヱ".indexOf(katakana);
        String parts = Normalizer.normalize(
                Character.toString(substitute < 0 ? katakana : "ワイエ".charAt(substitute)), Normalizer.Form.NFD);
        out.add(FIRST_HALF_WIDTH + FULL_WIDTH_KANA.indexOf(parts.charAt(0)));
        if (parts.length() > 1) out.add(parts.charAt(1) == '\u3099' ? HALF_VOICED_MARK : HALF_SEMI_VOICED_MARK);
    }

    private int convertNonKana(int c) {
        if (isSelected(c, 'A', 'R', 'N')) return c + FULL_WIDTH_OFFSET;
        if (isSelected(c - FULL_WIDTH_OFFSET, 'a', 'r', 'n')) return c - FULL_WIDTH_OFFSET;
        if (c == ' ' && hasFlag('S')) return '\u3000';
        if (c == '\u3000' && hasFlag('s')) return ' ';
        if (c == '\u2212' && hasFlag('a')) return '-';
        int index = hasFlag('M') ? "\\¥~‾'\"".indexOf(c) : -1;
        if (index >= 0) return "￥￥￣￣’”".charAt(index);
        index = hasFlag('m') ? "￥＼￣‾‘’“”".indexOf(c) : -1;
        return index >= 0 ? "\\\\~~''\"\"".charAt(index) : c;
    }

    private boolean isSelected(int ascii, char graphicFlag, char letterFlag, char digitFlag) {
        if (ascii < '!' || ascii > '}' || "\"'\\".indexOf(ascii) >= 0) return false;
        return hasFlag(graphicFlag)
                || (Ascii.isLetter(ascii) && hasFlag(letterFlag))
                || (Ascii.isDigit(ascii) && hasFlag(digitFlag));
    }
}
