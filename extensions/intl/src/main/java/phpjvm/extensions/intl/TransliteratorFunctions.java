package phpjvm.extensions.intl;

import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;

/** The procedural aliases of the methods of Transliterator. */
public final class TransliteratorFunctions {
    private TransliteratorFunctions() {}

    @Builtin("transliterator_create")
    public static @PhpType("?Transliterator") Object create(
            Context context, String id, @Default("Transliterator::FORWARD") long direction) {
        return IntlTransliterator.create(context, id, direction);
    }

    @Builtin("transliterator_create_from_rules")
    public static @PhpType("?Transliterator") Object createFromRules(
            Context context, String rules, @Default("Transliterator::FORWARD") long direction) {
        return IntlTransliterator.createFromRules(context, rules, direction);
    }

    @Builtin("transliterator_create_inverse")
    public static @PhpType("?Transliterator") Object createInverse(IntlTransliterator transliterator) {
        return transliterator.createInverse();
    }

    @Builtin("transliterator_list_ids")
    public static @PhpType("array|false") Object listIDs() {
        return IntlTransliterator.listIDs();
    }

    @Builtin("transliterator_get_error_code")
    public static long getErrorCode(IntlTransliterator transliterator) {
        return transliterator.getErrorCode();
    }

    @Builtin("transliterator_get_error_message")
    public static String getErrorMessage(IntlTransliterator transliterator) {
        return transliterator.getErrorMessage();
    }

    @Builtin("transliterator_transliterate")
    public static @PhpType("string|false") Object transliterate(
            Context context,
            @PhpType("Transliterator|string") Object transliterator,
            String string,
            @Default("0") long start,
            @Default("-1") long end) {
        return IntlTransliterator.transliterateWith(context, transliterator, string, start, end);
    }
}
