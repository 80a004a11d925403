package phpjvm.stdlib.mbstring;

import java.util.Base64;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.mbstring.codec.CodePointList;
import phpjvm.stdlib.mbstring.codec.Codec;
import phpjvm.stdlib.mbstring.codec.Utf8Codec;
import phpjvm.stdlib.standard.html.HtmlFunctions;
import phpjvm.stdlib.standard.string.ByteBuilder;
import phpjvm.stdlib.standard.string.MailEncodings;
import phpjvm.stdlib.standard.url.Base64Functions;

/** The deprecated mbstring encodings that are not character sets. Base64 and quoted-printable encode raw bytes. */
final class TransferCodec extends Codec {
    /** The transfer encodings, with their deprecation messages. */
    enum Kind {
        BASE64("Base64", "base64_encode/base64_decode"),
        QUOTED_PRINTABLE("QPrint", "quoted_printable_encode/quoted_printable_decode"),
        UUENCODE("Uuencode", "convert_uuencode/convert_uudecode"),
        HTML("HTML entities", "htmlspecialchars, htmlentities, or mb_encode_numericentity/mb_decode_numericentity");

        final String deprecation;

        Kind(String subject, String alternatives) {
            deprecation = "Handling " + subject + " via mbstring is deprecated; use " + alternatives + " instead";
        }
    }

    private static final long HTML_FLAGS = HtmlFunctions.ENT_QUOTES;

    final Kind kind;

    TransferCodec(Kind kind) {
        this.kind = kind;
    }

    @Override
    public int[] decode(String bytes) {
        return switch (kind) {
            case BASE64 -> CodePointList.of((String) Base64Functions.base64Decode(bytes, false));
            case QUOTED_PRINTABLE -> CodePointList.of(MailEncodings.quotedPrintableDecode(bytes));
            case UUENCODE -> CodePointList.of(decodeUuencoded(bytes));
            case HTML ->
                Utf8Codec.INSTANCE.decode(HtmlFunctions.htmlEntityDecode(Bytes.fromJava(bytes), HTML_FLAGS, "UTF-8"));
        };
    }

    @Override
    public boolean canEncode(int codePoint) {
        return codePoint >= 0;
    }

    @Override
    public String encode(int[] text) {
        ByteBuilder out = new ByteBuilder(text.length);
        for (int c : text) {
            if (kind == Kind.HTML && c >= 0x80) out.append(formatEntity(c));
            else out.append(c);
        }
        return switch (kind) {
            case BASE64 -> Base64.getMimeEncoder().encodeToString(Bytes.toArray(out.toString()));
            case QUOTED_PRINTABLE -> MailEncodings.quotedPrintableEncode(out.toString());
            case UUENCODE -> out.length() == 0 ? "" : encodeUuencoded(out.toString());
            case HTML -> out.toString();
        };
    }

    /** mbstring's form has a "begin" line and no terminator. */
    private static String encodeUuencoded(String bytes) {
        String lines = MailEncodings.convertUuencode(bytes);
        return "begin 0644 filename\n" + lines.substring(0, lines.length() - "`\n".length());
    }

    private static String decodeUuencoded(String text) {
        int header = text.indexOf("begin ");
        int start = header < 0 ? 0 : text.indexOf('\n', header) + 1;
        if (start == 0 || start == text.length()) return "";
        return MailEncodings.convertUudecode(text.substring(start)) instanceof String bytes ? bytes : "";
    }

    private static String formatEntity(int c) {
        String named = HtmlFunctions.htmlentities(Utf8Codec.INSTANCE.encode(new int[] {c}), HTML_FLAGS, "UTF-8", true);
        return named.startsWith("&") ? named : "&#" + c + ";";
    }

    @Override
    public boolean isStateful() {
        return true;
    }
}
