package phpjvm.extensions.intl;

import com.ibm.icu.util.ULocale;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Bytes;

/** Composes, splits and matches language tags, in which "-" and "_" are equivalent separators. */
final class LocaleTags {
    /** The irregular and regular grandfathered tags of RFC 5646, section 2.2.8. */
    private static final Set<String> GRANDFATHERED = Set.of(
            "en-GB-oed",
            "i-ami",
            "i-bnn",
            "i-default",
            "i-enochian",
            "i-hak",
            "i-klingon",
            "i-lux",
            "i-mingo",
            "i-navajo",
            "i-pwn",
            "i-tao",
            "i-tay",
            "i-tsu",
            "sgn-BE-FR",
            "sgn-BE-NL",
            "sgn-CH-DE",
            "art-lojban",
            "cel-gaulish",
            "no-bok",
            "no-nyn",
            "zh-guoyu",
            "zh-hakka",
            "zh-min",
            "zh-min-nan",
            "zh-xiang");

    private static final int MAX_NUMBERED_SUBTAGS = 15;

    private LocaleTags() {}

    static boolean isGrandfathered(String tag) {
        return GRANDFATHERED.contains(tag);
    }

    static String canonicalizeTag(String tag) {
        return IntlFailure.translateIcuErrors(
                "unable to canonicalize locale", () -> ULocale.canonicalize(new ULocale(tag).getName()));
    }

    /** Parses the part of {@code tag} before its first extension or private-use singleton. */
    private static ULocale parseBase(String tag) {
        return IntlFailure.translateIcuErrors(
                "Invalid locale", () -> new ULocale(tag.replaceFirst("[-_]\\p{Alnum}[-_].*", "")));
    }

    static List<String> listVariants(String tag) {
        return isGrandfathered(tag) ? List.of() : splitSubtags(parseBase(tag).getVariant());
    }

    private static List<String> splitSubtags(String text) {
        return Stream.of(text.split("[-_]", -1))
                .filter(subtag -> !subtag.isEmpty())
                .toList();
    }

    static PhpArray parseTag(String tag) {
        ULocale locale = parseBase(tag);
        List<String> variants = listVariants(tag);
        PhpArray subtags = new PhpArray();
        if (isGrandfathered(tag)) {
            subtags.put(IntlLocale.GRANDFATHERED_LANG_TAG, tag);
            return subtags;
        }
        if (!locale.getLanguage().isEmpty()) subtags.put(IntlLocale.LANG_TAG, locale.getLanguage());
        if (!locale.getScript().isEmpty()) subtags.put(IntlLocale.SCRIPT_TAG, locale.getScript());
        if (!locale.getCountry().isEmpty()) subtags.put(IntlLocale.REGION_TAG, locale.getCountry());
        putNumbered(subtags, IntlLocale.VARIANT_TAG, variants);
        Matcher privateUse = Pattern.compile("(?i)(?:^|[-_])x[-_](.*)").matcher(tag);
        if (privateUse.find()) putNumbered(subtags, IntlLocale.PRIVATE_TAG, splitSubtags(privateUse.group(1)));
        return subtags;
    }

    private static void putNumbered(PhpArray subtags, String kind, List<String> values) {
        for (int i = 0; i < values.size(); i++) subtags.put(kind + i, values.get(i));
    }

    static String composeTag(PhpArray subtags) {
        if (subtags.get(IntlLocale.GRANDFATHERED_LANG_TAG) != null)
            return requireString(subtags.get(IntlLocale.GRANDFATHERED_LANG_TAG));
        if (subtags.get(IntlLocale.LANG_TAG) == null)
            throw BuiltinErrors.newArgumentValueError(1, "must contain a \"language\" key");
        List<String> parts = new ArrayList<>();
        for (String kind : List.of(
                IntlLocale.LANG_TAG,
                IntlLocale.EXTLANG_TAG,
                IntlLocale.SCRIPT_TAG,
                IntlLocale.REGION_TAG,
                IntlLocale.VARIANT_TAG)) {
            parts.addAll(readSubtags(subtags, kind));
        }
        List<String> privateUse = readSubtags(subtags, IntlLocale.PRIVATE_TAG);
        if (!privateUse.isEmpty()) parts.add("x");
        parts.addAll(privateUse);
        return String.join("_", parts);
    }

    /** The subtags of one kind are a string, a list, or the strings under numbered keys. */
    private static List<String> readSubtags(PhpArray subtags, String kind) {
        List<String> values = new ArrayList<>();
        Object value = subtags.get(kind);
        if (value instanceof PhpArray list) {
            for (int position = list.getFirstPosition(); position >= 0; position = list.getNextPosition(position))
                values.add(requireString(list.getValueAt(position)));
        } else if (value != null) {
            values.add(requireString(value));
        } else {
            for (int i = 0; i < MAX_NUMBERED_SUBTAGS; i++)
                if (subtags.get(kind + i) != null) values.add(requireString(subtags.get(kind + i)));
        }
        return values;
    }

    private static String requireString(@Nullable Object value) {
        if (value instanceof CharSequence text) return text.toString();
        throw IntlFailure.ofIllegalArgument("parameter array element is not a string");
    }

    static String toMatchKey(String tag, boolean canonicalize) {
        return Bytes.toLowerCase(canonicalize ? canonicalizeTag(tag) : tag).replace('-', '_');
    }

    /** The lookup of RFC 4647: truncates {@code range} until it equals one of {@code tags}. Returns null if it never does. */
    static @Nullable String lookUpTag(PhpArray tags, String range, boolean canonicalize) {
        Map<String, String> candidates = new HashMap<>();
        for (int position = tags.getFirstPosition(); position >= 0; position = tags.getNextPosition(position)) {
            if (!(tags.getValueAt(position) instanceof CharSequence tag))
                throw BuiltinErrors.newArgumentTypeError(1, "must only contain string values");
            String key = toMatchKey(tag.toString(), canonicalize);
            candidates.putIfAbsent(key, canonicalize ? key : tag.toString());
        }
        String key = toMatchKey(range, canonicalize);
        while (!key.isEmpty() && !candidates.containsKey(key))
            key = key.replaceFirst("(?s)(_.)?[_@][^_@]*\\z|^[^_@]*\\z", "");
        return candidates.get(key);
    }
}
