package phpjvm.extensions.intl;

import com.ibm.icu.util.ULocale;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.object.PhpObject;

/** PHP's MessageFormatter. */
@BuiltinClass(value = "MessageFormatter", flags = Flags.NOT_SERIALIZABLE)
public class IntlMessageFormatter extends IntlObject {
    private @Nullable MessageTemplate template;
    private ULocale locale = ULocale.ROOT;

    public IntlMessageFormatter(PhpClass cls) {
        super(cls);
    }

    @Override
    protected void copyStateFrom(PhpObject original) {
        IntlMessageFormatter source = (IntlMessageFormatter) original;
        template = source.template;
        locale = source.locale;
    }

    private void openTemplate(String localeName, String pattern) {
        locale = IntlValues.toLocale(getContext(), localeName);
        template = new MessageTemplate(locale, pattern, "message formatter creation failed");
    }

    @Builtin("__construct")
    public final void construct(String locale, String pattern) {
        IntlErrors.of(getContext()).runConstructor(() -> openTemplate(locale, pattern));
    }

    @Builtin(value = "create", flags = Flags.TENTATIVE)
    public static @PhpType("?MessageFormatter") Object create(Context context, String locale, String pattern) {
        IntlMessageFormatter created = new IntlMessageFormatter(context.prepareBuiltinClass("MessageFormatter"));
        return created.initializeOrNull(() -> created.openTemplate(locale, pattern));
    }

    private static MessageTemplate createTemplate(Context context, String locale, String pattern) {
        return new MessageTemplate(IntlValues.toLocale(context, locale), pattern, "Creating message formatter failed");
    }

    @Builtin(value = "format", flags = Flags.TENTATIVE)
    public final @PhpType("string|false") Object format(Context context, PhpArray values) {
        return runOrFalse(() -> requireState(template).formatValues(context, values));
    }

    @Builtin(value = "formatMessage", flags = Flags.TENTATIVE)
    public static @PhpType("string|false") Object formatMessage(
            Context context, String locale, String pattern, PhpArray values) {
        return IntlErrors.runOrFalse(
                context, () -> createTemplate(context, locale, pattern).formatValues(context, values));
    }

    @Builtin(value = "parse", flags = Flags.TENTATIVE)
    public final @PhpType("array|false") Object parse(String string) {
        return runOrFalse(() -> requireState(template).parseValues(string));
    }

    @Builtin(value = "parseMessage", flags = Flags.TENTATIVE)
    public static @PhpType("array|false") Object parseMessage(
            Context context, String locale, String pattern, String message) {
        return IntlErrors.runOrFalse(
                context, () -> createTemplate(context, locale, pattern).parseValues(message));
    }

    @Builtin(value = "setPattern", flags = Flags.TENTATIVE)
    public final boolean setPattern(String pattern) {
        String message = "Error setting symbol value";
        return tryUpdate(message, () -> template = new MessageTemplate(locale, pattern, message));
    }

    @Builtin(value = "getPattern", flags = Flags.TENTATIVE)
    public final @PhpType("string|false") Object getPattern() {
        return requireState(template).pattern;
    }

    @Builtin(value = "getLocale", flags = Flags.TENTATIVE)
    public final String getLocale() {
        return locale.getName();
    }
}
