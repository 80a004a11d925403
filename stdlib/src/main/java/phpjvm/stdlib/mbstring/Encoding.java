package phpjvm.stdlib.mbstring;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.text.Utf8;
import phpjvm.stdlib.mbstring.codec.CodePointList;
import phpjvm.stdlib.mbstring.codec.Codec;
import phpjvm.stdlib.mbstring.codec.Codecs;
import phpjvm.stdlib.mbstring.codec.Utf8Codec;
import phpjvm.stdlib.standard.string.Sizes;
import phpjvm.stdlib.standard.string.SliceFunctions;

/**
 * An mbstring encoding with its names.
 *
 * @param mimeName empty if the encoding has no MIME name
 */
record Encoding(String name, String mimeName, List<String> aliases, Codec codec) {
    static final Encoding UTF_8 = new Encoding("UTF-8", "UTF-8", List.of("utf8"), Utf8Codec.INSTANCE);

    /** One row per encoding: name, MIME name, codec name if different, and aliases. */
    private static final String TABLE = """
            BASE64|BASE64||
            UUENCODE|x-uuencode||
            HTML-ENTITIES|HTML-ENTITIES||HTML html
            Quoted-Printable|Quoted-Printable||qprint
            7bit|7bit|US-ASCII|
            8bit|8bit|ISO-8859-1|binary
            UCS-4|UCS-4||ISO-10646-UCS-4 UCS4
            UCS-4BE|UCS-4BE||byte4be
            UCS-4LE|UCS-4LE||byte4le
            UCS-2|UCS-2||ISO-10646-UCS-2 UCS2 UNICODE
            UCS-2BE|UCS-2BE||byte2be
            UCS-2LE|UCS-2LE||byte2le
            UTF-32|UTF-32||utf32
            UTF-32BE|UTF-32BE||
            UTF-32LE|UTF-32LE||
            UTF-16|UTF-16||utf16
            UTF-16BE|UTF-16BE||
            UTF-16LE|UTF-16LE||
            UTF-8|UTF-8||utf8
            UTF-7|UTF-7||utf7
            UTF7-IMAP|||mUTF-7
            ASCII|US-ASCII|US-ASCII|ANSI_X3.4-1968 iso-ir-6 ANSI_X3.4-1986 ISO_646.irv:1991 US-ASCII ISO646-US us IBM367 IBM-367 cp367 csASCII
            EUC-JP|EUC-JP||EUC EUC_JP eucJP x-euc-jp
            SJIS|Shift_JIS||x-sjis SHIFT-JIS
            eucJP-win|EUC-JP|x-eucJP-Open|eucJP-open eucJP-ms
            SJIS-2004|Shift_JIS|x-SJIS_0213|SJIS2004 Shift_JIS-2004
            CP932|Shift_JIS|windows-31j|MS932 Windows-31J MS_Kanji
            SJIS-win|Shift_JIS|windows-31j|SJIS-ms SJIS-open
            CP51932|CP51932||cp51932
            JIS|ISO-2022-JP|ISO-2022-JP-2|
            ISO-2022-JP|ISO-2022-JP||
            GB18030|GB18030||gb-18030 gb-18030-2000
            Windows-1252|Windows-1252||cp1252
            Windows-1254|Windows-1254||CP1254 CP-1254 WINDOWS-1254
            ISO-8859-1|ISO-8859-1||ISO8859-1 latin1
            ISO-8859-2|ISO-8859-2||ISO8859-2 latin2
            ISO-8859-3|ISO-8859-3||ISO8859-3 latin3
            ISO-8859-4|ISO-8859-4||ISO8859-4 latin4
            ISO-8859-5|ISO-8859-5||ISO8859-5 cyrillic
            ISO-8859-6|ISO-8859-6||ISO8859-6 arabic
            ISO-8859-7|ISO-8859-7||ISO8859-7 greek
            ISO-8859-8|ISO-8859-8||ISO8859-8 hebrew
            ISO-8859-9|ISO-8859-9||ISO8859-9 latin5
            ISO-8859-10|ISO-8859-10||ISO8859-10 latin6
            ISO-8859-13|ISO-8859-13||ISO8859-13
            ISO-8859-14|ISO-8859-14||ISO8859-14 latin8
            ISO-8859-15|ISO-8859-15||ISO8859-15
            ISO-8859-16|ISO-8859-16||ISO8859-16
            EUC-CN|CN-GB|GB2312|CN-GB EUC_CN eucCN x-euc-cn gb2312
            CP936|CP936|x-mswin-936|CP-936 GBK
            HZ|HZ-GB-2312||
            EUC-TW|EUC-TW||EUC_TW eucTW x-euc-tw
            BIG-5|BIG5|Big5|CN-BIG5 BIG-FIVE BIGFIVE
            CP950|BIG5|x-windows-950|
            EUC-KR|EUC-KR||EUC_KR eucKR x-euc-kr
            UHC|UHC|x-windows-949|CP949
            ISO-2022-KR|ISO-2022-KR||
            Windows-1251|Windows-1251||CP1251 CP-1251 WINDOWS-1251
            CP866|CP866||CP-866 IBM866 IBM-866
            KOI8-R|KOI8-R||KOI8R
            KOI8-U|KOI8-U||KOI8U
            ArmSCII-8|ArmSCII-8|ARMSCII-8|ArmSCII8 ARMSCII-8 ARMSCII8
            CP850|CP850||CP-850 IBM850 IBM-850
            CP50220|ISO-2022-JP|x-windows-50220|cp50220raw cp50220-raw JIS-ms
            CP50221|ISO-2022-JP|x-windows-50221|
            """;

    static List<String> getAllNames() {
        List<String> names = new ArrayList<>();
        for (String line : TABLE.strip().split("\n", -1)) names.add(line.substring(0, line.indexOf('|')));
        return names;
    }

    /** Finds an encoding by name, then by MIME name, then by alias, ignoring case. */
    static @Nullable Encoding findByName(String requestedName) {
        if (requestedName.equalsIgnoreCase("UTF-8") || requestedName.equalsIgnoreCase("utf8")) return UTF_8;
        String[] lines = TABLE.strip().split("\n", -1);
        for (int column : new int[] {0, 1, 3}) {
            for (String line : lines) {
                String[] row = line.split("\\|", -1);
                for (String name : splitWords(row[column])) if (name.equalsIgnoreCase(requestedName)) return of(row);
            }
        }
        return null;
    }

    private static List<String> splitWords(String text) {
        return text.isEmpty() ? List.of() : List.of(text.split(" ", -1));
    }

    /** Returns null if the JDK lacks the charset. */
    private static @Nullable Encoding of(String[] row) {
        Codec codec = switch (row[0]) {
            case "BASE64" -> new TransferCodec(TransferCodec.Kind.BASE64);
            case "Quoted-Printable" -> new TransferCodec(TransferCodec.Kind.QUOTED_PRINTABLE);
            case "UUENCODE" -> new TransferCodec(TransferCodec.Kind.UUENCODE);
            case "HTML-ENTITIES" -> new TransferCodec(TransferCodec.Kind.HTML);
            case "Windows-1252" -> Codecs.ofJdk(row[0], true);
            default -> Codecs.findByName(row[2].isEmpty() ? row[0] : row[2]);
        };
        return codec == null ? null : new Encoding(row[0], row[1], splitWords(row[3]), codec);
    }

    boolean isUtf8() {
        return codec instanceof Utf8Codec;
    }

    /** Returns true if {@code bytes} is ASCII text in this encoding, the precondition of most fast paths. */
    boolean isAscii(String bytes) {
        return codec.isAsciiCompatible() && Ascii.isAscii(bytes);
    }

    int[] decode(String bytes) {
        return codec.decode(bytes);
    }

    /** Encodes {@code text}, applying the context's substitution mode to invalid and unmappable code points. */
    String encode(int[] text) {
        int index = 0;
        while (index < text.length && codec.canEncode(text[index])) index++;
        if (index == text.length) return codec.encode(text);
        Substitution substitute = MbSettings.getCurrent().substitute;
        CodePointList substituted = new CodePointList(text.length);
        for (int c : text) {
            if (codec.canEncode(c)) substituted.add(c);
            else substitute.appendSubstitute(c, codec, substituted);
        }
        return codec.encode(substituted.toArray());
    }

    String encode(int[] text, int start, int end) {
        return encode(Arrays.copyOfRange(text, start, end));
    }

    int countCharacters(String bytes) {
        if (isUtf8()) return Utf8.countCharacters(bytes);
        return codec.getFixedWidth() > 0 ? bytes.length() / codec.getFixedWidth() : decode(bytes).length;
    }

    /** Returns up to {@code count} characters from index {@code start}, which may be past the end. */
    String getSubstring(String bytes, long start, long count) {
        if (isUtf8()) {
            int from = Utf8.skipCharacters(bytes, 0, start);
            String part = SliceFunctions.getSubstring(bytes, from, Utf8.skipCharacters(bytes, from, count));
            return codec.isValid(part) ? part : encode(decode(part));
        }
        int width = codec.getFixedWidth();
        if (width > 0) {
            return SliceFunctions.substr(
                    bytes, (long) Sizes.clampToInt(start) * width, (long) Sizes.clampToInt(count) * width);
        }
        int[] text = decode(bytes);
        int from = SliceFunctions.resolveStart(text.length, start);
        return encode(text, from, SliceFunctions.resolveEnd(text.length, from, count));
    }
}
