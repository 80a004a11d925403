package phpjvm.stdlib.uri;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.value.Bytes;

/**
 * Converts internationalized domain names with the nontransitional processing of UTS #46, whose mapping is derived here
 * from the JDK's Unicode data. {@link java.net.IDN} implements IDNA2003, which maps "ß" to "ss" and so to another host.
 */
final class DomainNames {
    private static final String ACE_PREFIX = "xn--";

    /** Longer labels are rejected, because Punycode takes quadratic time. DNS allows 63 bytes. */
    private static final int MAX_ENCODED_LABEL_LENGTH = 4096;

    private static final Pattern IGNORED = Pattern.compile(
            "[\\xAD\\x{34F}\\x{180B}-\\x{180F}\\x{200B}\\x{2060}-\\x{2064}\\x{FE00}-\\x{FE0F}\\x{FEFF}\\x{E0100}-\\x{E01EF}]");
    private static final Pattern DISALLOWED =
            Pattern.compile("^\\p{M}|[\\p{C}\\p{Zl}\\p{Zp}\\x{FFFC}\\x{FFFD}&&[^\\p{ASCII}\\x{200C}\\x{200D}]]");

    private DomainNames() {}

    /** Returns the ASCII form of the UTF-8 name {@code domain}, or null if it is invalid. */
    static @Nullable String toAscii(String domain) {
        StringJoiner labels = new StringJoiner(".");
        for (String label : mapCodePoints(Bytes.toJava(domain)).split("\\.", -1)) {
            boolean isAscii = isAscii(label);
            if (label.startsWith(ACE_PREFIX) ? decodeLabel(label) == null : !isAscii && !isValidLabel(label))
                return null;
            labels.add(isAscii ? label : ACE_PREFIX + Punycode.encodeLabel(label));
        }
        return labels.toString();
    }

    /** Returns the UTF-8 form of a result of {@link #toAscii}. */
    static String toUnicode(String domain) {
        StringJoiner labels = new StringJoiner(".");
        for (String label : domain.split("\\.", -1))
            labels.add(label.startsWith(ACE_PREFIX) ? Objects.requireNonNullElse(decodeLabel(label), label) : label);
        return Bytes.fromJava(labels.toString());
    }

    private static String mapCodePoints(String text) {
        if (isAscii(text)) return Bytes.toLowerCase(text);
        StringBuilder mapped = new StringBuilder();
        // Per code point, so that a final capital sigma is not mapped by its position.
        Normalizer.normalize(IGNORED.matcher(text).replaceAll(""), Normalizer.Form.NFKC)
                .codePoints()
                .forEach(c -> mapped.append(Character.toString(c).toLowerCase(Locale.ROOT)));
        return Normalizer.normalize(mapped, Normalizer.Form.NFC).replace('。', '.');
    }

    private static @Nullable String decodeLabel(String label) {
        if (label.length() > MAX_ENCODED_LABEL_LENGTH || !isAscii(label)) return null;
        String decoded = Punycode.decodeLabel(label.substring(ACE_PREFIX.length()));
        return decoded != null
                        && !isAscii(decoded)
                        && isValidLabel(decoded)
                        && mapCodePoints(decoded).equals(decoded)
                ? decoded
                : null;
    }

    private static boolean isValidLabel(String label) {
        return label.length() <= MAX_ENCODED_LABEL_LENGTH
                && !DISALLOWED.matcher(label).find();
    }

    private static boolean isAscii(String text) {
        return text.chars().allMatch(c -> c < 0x80);
    }
}
