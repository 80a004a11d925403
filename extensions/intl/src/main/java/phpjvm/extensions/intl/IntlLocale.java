package phpjvm.extensions.intl;

import com.ibm.icu.util.ULocale;
import java.util.Iterator;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;

/** PHP's Locale. */
@BuiltinClass("Locale")
public final class IntlLocale {
    @BuiltinConstant
    public static final long ACTUAL_LOCALE = 0;

    @BuiltinConstant
    public static final long VALID_LOCALE = 1;

    @BuiltinConstant
    public static final Object DEFAULT_LOCALE = Null.NULL;

    @BuiltinConstant
    public static final String LANG_TAG = "language";

    @BuiltinConstant
    public static final String EXTLANG_TAG = "extlang";

    @BuiltinConstant
    public static final String SCRIPT_TAG = "script";

    @BuiltinConstant
    public static final String REGION_TAG = "region";

    @BuiltinConstant
    public static final String VARIANT_TAG = "variant";

    @BuiltinConstant
    public static final String GRANDFATHERED_LANG_TAG = "grandfathered";

    @BuiltinConstant
    public static final String PRIVATE_TAG = "private";

    private IntlLocale() {}

    @Builtin(value = "getDefault", flags = Flags.TENTATIVE)
    public static String getDefault(Context context) {
        return IntlValues.getDefaultLocale(context);
    }

    @Builtin(value = "setDefault", flags = Flags.TENTATIVE)
    public static @PhpType("true") boolean setDefault(Context context, String locale) {
        context.ini.set("intl.default_locale", locale);
        return true;
    }

    private static Object queryLocale(Context context, String locale, Function<ULocale, Object> query) {
        return IntlErrors.runOrNull(context, () -> query.apply(IntlValues.toLocale(context, locale)));
    }

    @Builtin(value = "getPrimaryLanguage", flags = Flags.TENTATIVE)
    public static @PhpType("?string") Object getPrimaryLanguage(Context context, String locale) {
        return LocaleTags.isGrandfathered(locale) ? locale : queryLocale(context, locale, ULocale::getLanguage);
    }

    @Builtin(value = "getScript", flags = Flags.TENTATIVE)
    public static @PhpType("?string") Object getScript(Context context, String locale) {
        return LocaleTags.isGrandfathered(locale) ? Null.NULL : queryLocale(context, locale, ULocale::getScript);
    }

    @Builtin(value = "getRegion", flags = Flags.TENTATIVE)
    public static @PhpType("?string") Object getRegion(Context context, String locale) {
        return LocaleTags.isGrandfathered(locale) ? Null.NULL : queryLocale(context, locale, ULocale::getCountry);
    }

    @Builtin(value = "getKeywords", flags = Flags.TENTATIVE)
    public static @PhpType("array|false|null") Object getKeywords(Context context, String locale) {
        return queryLocale(context, locale, parsed -> {
            Iterator<String> names = parsed.getKeywords();
            if (names == null) return Null.NULL;
            PhpArray keywords = new PhpArray();
            names.forEachRemaining(name -> keywords.put(name, parsed.getKeywordValue(name)));
            return keywords;
        });
    }

    private static Object getDisplayText(
            Context context,
            String locale,
            @Nullable String displayLocale,
            BiFunction<ULocale, ULocale, String> getter) {
        return IntlErrors.runOrFalse(
                context,
                () -> Bytes.fromJava(getter.apply(
                        IntlValues.toLocale(context, locale), IntlValues.toLocale(context, displayLocale))));
    }

    @Builtin(value = "getDisplayScript", flags = Flags.TENTATIVE)
    public static @PhpType("string|false") Object getDisplayScript(
            Context context, String locale, @Default("null") @Nullable String displayLocale) {
        return getDisplayText(context, locale, displayLocale, ULocale::getDisplayScript);
    }

    @Builtin(value = "getDisplayRegion", flags = Flags.TENTATIVE)
    public static @PhpType("string|false") Object getDisplayRegion(
            Context context, String locale, @Default("null") @Nullable String displayLocale) {
        return getDisplayText(context, locale, displayLocale, ULocale::getDisplayCountry);
    }

    @Builtin(value = "getDisplayName", flags = Flags.TENTATIVE)
    public static @PhpType("string|false") Object getDisplayName(
            Context context, String locale, @Default("null") @Nullable String displayLocale) {
        return getDisplayText(context, locale, displayLocale, ULocale::getDisplayName);
    }

    @Builtin(value = "getDisplayLanguage", flags = Flags.TENTATIVE)
    public static @PhpType("string|false") Object getDisplayLanguage(
            Context context, String locale, @Default("null") @Nullable String displayLocale) {
        return getDisplayText(context, locale, displayLocale, ULocale::getDisplayLanguage);
    }

    @Builtin(value = "getDisplayVariant", flags = Flags.TENTATIVE)
    public static @PhpType("string|false") Object getDisplayVariant(
            Context context, String locale, @Default("null") @Nullable String displayLocale) {
        return getDisplayText(context, locale, displayLocale, ULocale::getDisplayVariant);
    }

    @Builtin(value = "composeLocale", flags = Flags.TENTATIVE)
    public static @PhpType("string|false") Object composeLocale(Context context, PhpArray subtags) {
        return subtags.isEmpty() ? false : IntlErrors.runOrFalse(context, () -> LocaleTags.composeTag(subtags));
    }

    @Builtin(value = "parseLocale", flags = Flags.TENTATIVE)
    public static @PhpType("?array") Object parseLocale(Context context, String locale) {
        return IntlErrors.runOrNull(context, () -> LocaleTags.parseTag(IntlValues.resolveLocaleName(context, locale)));
    }

    @Builtin(value = "getAllVariants", flags = Flags.TENTATIVE)
    public static @PhpType("?array") Object getAllVariants(Context context, String locale) {
        return IntlErrors.runOrNull(
                context,
                () -> IntlValues.toList(LocaleTags.listVariants(IntlValues.resolveLocaleName(context, locale))));
    }

    @Builtin(value = "filterMatches", flags = Flags.TENTATIVE)
    public static @PhpType("?bool") Object filterMatches(
            Context context, String languageTag, String locale, @Default("false") boolean canonicalize) {
        return IntlErrors.runOrNull(context, () -> {
            String range = LocaleTags.toMatchKey(IntlValues.resolveLocaleName(context, locale), canonicalize);
            String tag = LocaleTags.toMatchKey(languageTag, canonicalize);
            return range.equals("*")
                    || (tag + "_").startsWith(range + "_")
                    || (canonicalize && tag.startsWith(range + "@"));
        });
    }

    @Builtin(value = "lookup", flags = Flags.TENTATIVE)
    public static @PhpType("?string") Object lookup(
            Context context,
            PhpArray languageTag,
            String locale,
            @Default("false") boolean canonicalize,
            @Default("null") @Nullable String defaultLocale) {
        if (languageTag.isEmpty()) return "";
        return IntlErrors.runOrNull(context, () -> {
            String found =
                    LocaleTags.lookUpTag(languageTag, IntlValues.resolveLocaleName(context, locale), canonicalize);
            return found != null ? found : Objects.requireNonNullElse(defaultLocale, "");
        });
    }

    @Builtin(value = "canonicalize", flags = Flags.TENTATIVE)
    public static @PhpType("?string") Object canonicalize(Context context, String locale) {
        return IntlErrors.runOrNull(
                context, () -> LocaleTags.canonicalizeTag(IntlValues.resolveLocaleName(context, locale)));
    }

    @Builtin(value = "acceptFromHttp", flags = Flags.TENTATIVE)
    public static @PhpType("string|false") Object acceptFromHttp(Context context, String header) {
        return IntlErrors.runOrFalse(context, () -> {
            ULocale match = IntlFailure.translateIcuErrors(
                    "failed to find acceptable locale", () -> ULocale.acceptLanguage(header, new boolean[1]));
            return match == null ? false : match.getName();
        });
    }

    @Builtin(value = "isRightToLeft", flags = Flags.TENTATIVE)
    public static boolean isRightToLeft(Context context, String locale) {
        return queryLocale(context, locale, ULocale::isRightToLeft).equals(true);
    }

    @Builtin(value = "addLikelySubtags", flags = Flags.TENTATIVE)
    public static @PhpType("string|false") Object addLikelySubtags(Context context, String locale) {
        return transformLocale(context, locale, ULocale::addLikelySubtags);
    }

    @Builtin(value = "minimizeSubtags", flags = Flags.TENTATIVE)
    public static @PhpType("string|false") Object minimizeSubtags(Context context, String locale) {
        return transformLocale(context, locale, ULocale::minimizeSubtags);
    }

    private static Object transformLocale(Context context, String locale, UnaryOperator<ULocale> transform) {
        return IntlErrors.runOrFalse(
                context,
                () -> IntlFailure.translateIcuErrors(
                        "invalid locale",
                        () -> transform
                                .apply(IntlValues.toLocale(context, locale))
                                .getName()));
    }
}
