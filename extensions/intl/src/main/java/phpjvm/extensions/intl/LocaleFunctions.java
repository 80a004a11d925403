package phpjvm.extensions.intl;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;

/** The procedural aliases of the methods of Locale. */
public final class LocaleFunctions {
    @BuiltinConstant
    public static final long INTL_MAX_LOCALE_LEN = 156;

    @BuiltinConstant
    public static final long ULOC_ACTUAL_LOCALE = 0;

    @BuiltinConstant
    public static final long ULOC_VALID_LOCALE = 1;

    private LocaleFunctions() {}

    @Builtin("locale_get_default")
    public static String getDefault(Context context) {
        return IntlLocale.getDefault(context);
    }

    @Builtin("locale_set_default")
    public static @PhpType("true") boolean setDefault(Context context, String locale) {
        return IntlLocale.setDefault(context, locale);
    }

    @Builtin("locale_get_primary_language")
    public static @PhpType("?string") Object getPrimaryLanguage(Context context, String locale) {
        return IntlLocale.getPrimaryLanguage(context, locale);
    }

    @Builtin("locale_get_script")
    public static @PhpType("?string") Object getScript(Context context, String locale) {
        return IntlLocale.getScript(context, locale);
    }

    @Builtin("locale_get_region")
    public static @PhpType("?string") Object getRegion(Context context, String locale) {
        return IntlLocale.getRegion(context, locale);
    }

    @Builtin("locale_get_keywords")
    public static @PhpType("array|false|null") Object getKeywords(Context context, String locale) {
        return IntlLocale.getKeywords(context, locale);
    }

    @Builtin("locale_get_display_script")
    public static @PhpType("string|false") Object getDisplayScript(
            Context context, String locale, @Named("displayLocale") @Default("null") @Nullable String displayLocale) {
        return IntlLocale.getDisplayScript(context, locale, displayLocale);
    }

    @Builtin("locale_get_display_region")
    public static @PhpType("string|false") Object getDisplayRegion(
            Context context, String locale, @Named("displayLocale") @Default("null") @Nullable String displayLocale) {
        return IntlLocale.getDisplayRegion(context, locale, displayLocale);
    }

    @Builtin("locale_get_display_name")
    public static @PhpType("string|false") Object getDisplayName(
            Context context, String locale, @Named("displayLocale") @Default("null") @Nullable String displayLocale) {
        return IntlLocale.getDisplayName(context, locale, displayLocale);
    }

    @Builtin("locale_get_display_language")
    public static @PhpType("string|false") Object getDisplayLanguage(
            Context context, String locale, @Named("displayLocale") @Default("null") @Nullable String displayLocale) {
        return IntlLocale.getDisplayLanguage(context, locale, displayLocale);
    }

    @Builtin("locale_get_display_variant")
    public static @PhpType("string|false") Object getDisplayVariant(
            Context context, String locale, @Named("displayLocale") @Default("null") @Nullable String displayLocale) {
        return IntlLocale.getDisplayVariant(context, locale, displayLocale);
    }

    @Builtin("locale_compose")
    public static @PhpType("string|false") Object composeLocale(Context context, PhpArray subtags) {
        return IntlLocale.composeLocale(context, subtags);
    }

    @Builtin("locale_parse")
    public static @PhpType("?array") Object parseLocale(Context context, String locale) {
        return IntlLocale.parseLocale(context, locale);
    }

    @Builtin("locale_get_all_variants")
    public static @PhpType("?array") Object getAllVariants(Context context, String locale) {
        return IntlLocale.getAllVariants(context, locale);
    }

    @Builtin("locale_filter_matches")
    public static @PhpType("?bool") Object filterMatches(
            Context context,
            @Named("languageTag") String languageTag,
            String locale,
            @Default("false") boolean canonicalize) {
        return IntlLocale.filterMatches(context, languageTag, locale, canonicalize);
    }

    @Builtin("locale_lookup")
    public static @PhpType("?string") Object lookup(
            Context context,
            @Named("languageTag") PhpArray languageTag,
            String locale,
            @Default("false") boolean canonicalize,
            @Named("defaultLocale") @Default("null") @Nullable String defaultLocale) {
        return IntlLocale.lookup(context, languageTag, locale, canonicalize, defaultLocale);
    }

    @Builtin("locale_canonicalize")
    public static @PhpType("?string") Object canonicalize(Context context, String locale) {
        return IntlLocale.canonicalize(context, locale);
    }

    @Builtin("locale_accept_from_http")
    public static @PhpType("string|false") Object acceptFromHttp(Context context, String header) {
        return IntlLocale.acceptFromHttp(context, header);
    }

    @Builtin("locale_is_right_to_left")
    public static boolean isRightToLeft(Context context, String locale) {
        return IntlLocale.isRightToLeft(context, locale);
    }

    @Builtin("locale_add_likely_subtags")
    public static @PhpType("string|false") Object addLikelySubtags(Context context, String locale) {
        return IntlLocale.addLikelySubtags(context, locale);
    }

    @Builtin("locale_minimize_subtags")
    public static @PhpType("string|false") Object minimizeSubtags(Context context, String locale) {
        return IntlLocale.minimizeSubtags(context, locale);
    }
}
