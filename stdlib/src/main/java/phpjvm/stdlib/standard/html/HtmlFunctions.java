package phpjvm.stdlib.standard.html;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.standard.string.ByteBuilder;

/** Escaping text for HTML and XML. */
public final class HtmlFunctions {
    @BuiltinConstant
    public static final long HTML_SPECIALCHARS = 0;

    @BuiltinConstant
    public static final long HTML_ENTITIES = 1;

    @BuiltinConstant
    public static final long ENT_COMPAT = 2;

    @BuiltinConstant
    public static final long ENT_QUOTES = 3;

    @BuiltinConstant
    public static final long ENT_NOQUOTES = 0;

    @BuiltinConstant
    public static final long ENT_IGNORE = 4;

    @BuiltinConstant
    public static final long ENT_SUBSTITUTE = 8;

    @BuiltinConstant
    public static final long ENT_DISALLOWED = 128;

    @BuiltinConstant
    public static final long ENT_HTML401 = 0;

    @BuiltinConstant
    public static final long ENT_XML1 = 16;

    @BuiltinConstant
    public static final long ENT_XHTML = 32;

    @BuiltinConstant
    public static final long ENT_HTML5 = 48;

    private static final String FLAGS = "ENT_QUOTES | ENT_SUBSTITUTE | ENT_HTML401";
    private static final String UTF8_DEPRECATION =
            "since 8.2, visit the php.net documentation for various alternatives";

    private HtmlFunctions() {}

    @Builtin("htmlspecialchars")
    public static String htmlspecialchars(
            String string,
            @Default(FLAGS) long flags,
            @Default("null") @Nullable String encoding,
            @Default("true") boolean doubleEncode) {
        return new Escaper(flags, HtmlCharset.forName(encoding), false).escapeText(string, doubleEncode);
    }

    @Builtin("htmlentities")
    public static String htmlentities(
            String string,
            @Default(FLAGS) long flags,
            @Default("null") @Nullable String encoding,
            @Default("true") boolean doubleEncode) {
        HtmlCharset charset = HtmlCharset.forName(encoding);
        if (charset.isEastAsian() && !string.isEmpty()) {
            BuiltinErrors.raiseNotice(
                    "Only basic entities substitution is supported for multi-byte encodings other than"
                            + " UTF-8; functionality is equivalent to htmlspecialchars");
        }
        return new Escaper(flags, charset, true).escapeText(string, doubleEncode);
    }

    @Builtin("htmlspecialchars_decode")
    public static String htmlspecialcharsDecode(String string, @Default(FLAGS) long flags) {
        return new Escaper(flags, HtmlCharset.UTF_8, false).unescapeText(string);
    }

    @Builtin("html_entity_decode")
    public static String htmlEntityDecode(
            String string, @Default(FLAGS) long flags, @Default("null") @Nullable String encoding) {
        if (string.indexOf('&') < 0) return string;
        return new Escaper(flags, HtmlCharset.forName(encoding), true).unescapeText(string);
    }

    @Builtin("get_html_translation_table")
    public static PhpArray getHtmlTranslationTable(
            @Default("HTML_SPECIALCHARS") long table,
            @Default(FLAGS) long flags,
            @Default("\"UTF-8\"") String encoding) {
        return new Escaper(flags & ~ENT_DISALLOWED, HtmlCharset.forName(encoding), table != HTML_SPECIALCHARS)
                .buildTranslationTable();
    }

    @Builtin(value = "utf8_encode", deprecated = UTF8_DEPRECATION)
    public static String utf8Encode(String string) {
        return Bytes.fromJava(string);
    }

    @Builtin(value = "utf8_decode", deprecated = UTF8_DEPRECATION)
    public static String utf8Decode(String string) {
        ByteBuilder out = new ByteBuilder(string.length());
        for (int offset = 0, length; offset < string.length(); offset += Math.abs(length)) {
            length = HtmlCharset.UTF_8.getCharacterLength(string, offset);
            int c = length < 0 ? '?' : HtmlCharset.UTF_8.decodeCharacter(string, offset, length);
            out.append(c > 0xff ? '?' : c);
        }
        return out.toString();
    }
}
