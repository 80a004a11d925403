package phpjvm.stdlib.mbstring.codec;

import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import phpjvm.runtime.text.Ascii;
import phpjvm.stdlib.standard.string.ByteBuilder;

/** Microsoft's EUC-JP: the 94 by 94 character table of CP932, whose mapping the JDK has, in EUC bytes. */
final class Cp51932Codec extends Codec {
    private static final int ROW_SIZE = 94;
    private static final int FIRST_BYTE = 0xA1;
    private static final int KANA_PREFIX = 0x8E;
    private static final int FIRST_KANA = 0xFF61;
    private static final int KANA_COUNT = 63;

    /** The code point of each cell, or INVALID. */
    private final int[] characters = new int[ROW_SIZE * ROW_SIZE];

    private final Map<Integer, Integer> cellsByCharacter = new HashMap<>();

    Cp51932Codec() {
        Codec shiftJis = new JdkCodec(Charset.forName("windows-31j"));
        for (int cell = 0; cell < characters.length; cell++) {
            // Shift JIS packs two rows under each lead byte, and skips the lead bytes 0xA0 to 0xDF and the trail byte
            // 0x7F.
            int lead = cell / (2 * ROW_SIZE) + 0x81;
            int trail = cell % (2 * ROW_SIZE) + 0x40;
            characters[cell] = shiftJis.decode(
                            "" + (char) (lead < 0xA0 ? lead : lead + 0x40) + (char) (trail < 0x7F ? trail : trail + 1))[
                    0];
            if (characters[cell] >= 0) cellsByCharacter.putIfAbsent(characters[cell], cell);
        }
        cellsByCharacter.put(0xA5, Objects.requireNonNull(cellsByCharacter.get(0xFFE5)));
    }

    @Override
    public int[] decode(String bytes) {
        CodePointList text = new CodePointList(bytes.length());
        for (int index = 0; index < bytes.length(); ) {
            int lead = bytes.charAt(index++);
            int row = lead - FIRST_BYTE;
            if (lead != KANA_PREFIX && (row < 0 || row >= ROW_SIZE)) {
                text.add(lead < 0x80 ? lead : INVALID);
                continue;
            }
            int column = Ascii.getCharOrNul(bytes, index++) - FIRST_BYTE;
            if (column < 0 || column >= (lead == KANA_PREFIX ? KANA_COUNT : ROW_SIZE)) text.add(INVALID);
            else text.add(lead == KANA_PREFIX ? FIRST_KANA + column : characters[row * ROW_SIZE + column]);
        }
        return text.toArray();
    }

    private static boolean isKana(int c) {
        return c >= FIRST_KANA && c < FIRST_KANA + KANA_COUNT;
    }

    @Override
    public boolean canEncode(int codePoint) {
        return (codePoint >= 0 && codePoint < 0x80) || isKana(codePoint) || cellsByCharacter.containsKey(codePoint);
    }

    @Override
    public String encode(int[] text) {
        ByteBuilder out = new ByteBuilder(2 * text.length);
        for (int c : text) {
            Integer cell = cellsByCharacter.get(c);
            if (cell != null) out.append(FIRST_BYTE + cell / ROW_SIZE).append(FIRST_BYTE + cell % ROW_SIZE);
            else if (isKana(c)) out.append(KANA_PREFIX).append(FIRST_BYTE + c - FIRST_KANA);
            else out.append(c);
        }
        return out.toString();
    }

    @Override
    public boolean isAsciiCompatible() {
        return true;
    }
}
