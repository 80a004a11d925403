package phpjvm.extensions.intl;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;

/** The procedural aliases of the methods of ResourceBundle. */
public final class ResourceBundleFunctions {
    private ResourceBundleFunctions() {}

    @Builtin("resourcebundle_create")
    public static @PhpType("?ResourceBundle") Object create(
            Context context, @Nullable String locale, @Nullable String bundle, @Default("true") boolean fallback) {
        return IntlResourceBundle.create(context, locale, bundle, fallback);
    }

    @Builtin("resourcebundle_get")
    public static @PhpType("ResourceBundle|array|string|int|null") Object get(
            IntlResourceBundle bundle, @PhpType("string|int") Object index, @Default("true") boolean fallback) {
        return bundle.get(index, fallback);
    }

    @Builtin("resourcebundle_count")
    public static long count(IntlResourceBundle bundle) {
        return bundle.count();
    }

    @Builtin("resourcebundle_locales")
    public static @PhpType("array|false") Object getLocales(Context context, String bundle) {
        return IntlResourceBundle.getLocales(context, bundle);
    }

    @Builtin("resourcebundle_get_error_code")
    public static long getErrorCode(IntlResourceBundle bundle) {
        return bundle.getErrorCode();
    }

    @Builtin("resourcebundle_get_error_message")
    public static String getErrorMessage(IntlResourceBundle bundle) {
        return bundle.getErrorMessage();
    }
}
