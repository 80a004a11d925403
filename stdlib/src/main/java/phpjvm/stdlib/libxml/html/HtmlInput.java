package phpjvm.stdlib.libxml.html;

import java.nio.charset.Charset;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nu.validator.htmlparser.common.XmlViolationPolicy;
import nu.validator.htmlparser.impl.Tokenizer;
import nu.validator.htmlparser.impl.UTF16Buffer;
import org.jspecify.annotations.Nullable;
import org.xml.sax.SAXException;
import phpjvm.stdlib.libxml.Encodings;

/** Determines the encoding of HTML input, and runs the tokenizer over it. */
public final class HtmlInput {
    private static final Pattern META_CHARSET =
            Pattern.compile("(?i)<meta\\s[^<>]{0,1000}?charset\\s*+=\\s*+[\"']?\\s*+([\\w.:-]++)");

    /** The labels whose encoding in the WHATWG Encoding standard is not Java's charset of the same name. */
    private static final Map<String, String> STANDARD_ENCODINGS = Map.of(
            "ISO-8859-1",
            "windows-1252",
            "US-ASCII",
            "windows-1252",
            "ISO-8859-9",
            "windows-1254",
            "GB2312",
            "GBK",
            "UTF-16",
            "UTF-16LE",
            "GB18030",
            "gb18030",
            "windows-31j",
            "Shift_JIS");

    private HtmlInput() {}

    /** Returns the encoding label of the first {@code meta} element in {@code bytes} that has one, or null. */
    static @Nullable String findMetaCharset(String bytes) {
        Matcher matcher = META_CHARSET.matcher(bytes);
        return matcher.find() ? matcher.group(1) : null;
    }

    /** Returns the WHATWG name of the encoding {@code label}, or null if it is unknown. */
    public static @Nullable String findStandardEncoding(String label) {
        Charset charset = Encodings.findCharset(label.strip());
        return charset == null ? null : STANDARD_ENCODINGS.getOrDefault(charset.name(), charset.name());
    }

    /** Feeds {@code text} to {@code tokenizer}, with no restrictions that only XML needs. */
    static void tokenize(Tokenizer tokenizer, String text) {
        tokenizer.setCommentPolicy(XmlViolationPolicy.ALLOW);
        tokenizer.setContentSpacePolicy(XmlViolationPolicy.ALLOW);
        tokenizer.setNamePolicy(XmlViolationPolicy.ALLOW);
        tokenizer.setXmlnsPolicy(XmlViolationPolicy.ALLOW);
        UTF16Buffer buffer = new UTF16Buffer(text.toCharArray(), 0, text.length());
        try {
            tokenizer.start();
            for (boolean afterCarriageReturn = false; buffer.hasMore(); ) {
                buffer.adjust(afterCarriageReturn);
                afterCarriageReturn = buffer.hasMore() && tokenizer.tokenizeBuffer(buffer);
            }
            tokenizer.eof();
            tokenizer.end();
        } catch (SAXException e) {
            throw new IllegalStateException("No tokenizer policy makes an error fatal", e);
        }
    }
}
