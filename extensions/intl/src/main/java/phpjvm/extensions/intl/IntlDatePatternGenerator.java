package phpjvm.extensions.intl;

import com.ibm.icu.text.DateTimePatternGenerator;
import com.ibm.icu.util.ULocale;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Bytes;

/** Finds a locale's date pattern for a set of fields. */
@BuiltinClass(value = "IntlDatePatternGenerator", flags = Flags.NOT_SERIALIZABLE)
public class IntlDatePatternGenerator extends PhpObject {
    private @Nullable ULocale locale;

    public IntlDatePatternGenerator(PhpClass cls) {
        super(cls);
    }

    @Override
    protected void copyStateFrom(PhpObject original) {
        locale = ((IntlDatePatternGenerator) original).locale;
    }

    @Builtin("__construct")
    public final void construct(@Default("null") @Nullable String locale) {
        IntlErrors.of(getContext()).runConstructor(() -> this.locale = IntlValues.toLocale(getContext(), locale));
    }

    @Builtin("create")
    public static @PhpType("?IntlDatePatternGenerator") Object create(
            Context context, @Default("null") @Nullable String locale) {
        return IntlErrors.runOrNull(context, () -> {
            ULocale resolved = IntlValues.toLocale(context, locale);
            IntlDatePatternGenerator created =
                    new IntlDatePatternGenerator(context.prepareBuiltinClass("IntlDatePatternGenerator"));
            created.locale = resolved;
            return created;
        });
    }

    @Builtin("getBestPattern")
    public final @PhpType("string|false") Object getBestPattern(String skeleton) {
        if (locale == null) throw Errors.newError("Found unconstructed IntlDatePatternGenerator");
        DateTimePatternGenerator generator = DateTimePatternGenerator.getInstance(locale);
        return IntlErrors.runOrFalse(
                getContext(),
                () -> IntlFailure.translateIcuErrors(
                        "Error retrieving pattern",
                        () -> Bytes.fromJava(generator.getBestPattern(IntlValues.decodeString(skeleton)))));
    }
}
