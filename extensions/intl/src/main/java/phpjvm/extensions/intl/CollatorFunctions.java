package phpjvm.extensions.intl;

import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.value.Ref;

/** The procedural aliases of the methods of Collator. */
public final class CollatorFunctions {
    private CollatorFunctions() {}

    @Builtin("collator_create")
    public static @PhpType("?Collator") Object create(Context context, String locale) {
        return IntlCollator.create(context, locale);
    }

    @Builtin("collator_compare")
    public static @PhpType("int|false") Object compare(IntlCollator object, String string1, String string2) {
        return object.compare(string1, string2);
    }

    @Builtin("collator_sort")
    public static boolean sort(
            IntlCollator object, @PhpType("array") Ref array, @Default("Collator::SORT_REGULAR") long flags) {
        return object.sort(array, flags);
    }

    @Builtin("collator_sort_with_sort_keys")
    public static boolean sortWithSortKeys(IntlCollator object, @PhpType("array") Ref array) {
        return object.sortWithSortKeys(array);
    }

    @Builtin("collator_asort")
    public static boolean asort(
            IntlCollator object, @PhpType("array") Ref array, @Default("Collator::SORT_REGULAR") long flags) {
        return object.asort(array, flags);
    }

    @Builtin("collator_get_attribute")
    public static @PhpType("int|false") Object getAttribute(IntlCollator object, long attribute) {
        return object.getAttribute(attribute);
    }

    @Builtin("collator_set_attribute")
    public static boolean setAttribute(IntlCollator object, long attribute, long value) {
        return object.setAttribute(attribute, value);
    }

    @Builtin("collator_get_strength")
    public static long getStrength(IntlCollator object) {
        return object.getStrength();
    }

    @Builtin("collator_set_strength")
    public static @PhpType("true") boolean setStrength(IntlCollator object, long strength) {
        return object.setStrength(strength);
    }

    @Builtin("collator_get_locale")
    public static @PhpType("string|false") Object getLocale(IntlCollator object, long type) {
        return object.getLocale(type);
    }

    @Builtin("collator_get_sort_key")
    public static @PhpType("string|false") Object getSortKey(IntlCollator object, String string) {
        return object.getSortKey(string);
    }

    @Builtin("collator_get_error_code")
    public static long getErrorCode(IntlCollator object) {
        return object.getErrorCode();
    }

    @Builtin("collator_get_error_message")
    public static String getErrorMessage(IntlCollator object) {
        return object.getErrorMessage();
    }
}
