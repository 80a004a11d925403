package phpjvm.extensions.intl;

import com.ibm.icu.util.ULocale;
import com.ibm.icu.util.UResourceBundle;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Values;

/** PHP's ResourceBundle, for ICU's own data. */
@BuiltinClass(
        value = "ResourceBundle",
        interfaces = {"IteratorAggregate", "Countable"},
        flags = Flags.NOT_SERIALIZABLE | Flags.NOT_CLONEABLE)
public class IntlResourceBundle extends IntlObject {
    private static final String DATA_PATH = "com/ibm/icu/impl/data/icudata";
    private static final String MISSING = "U_MISSING_RESOURCE_ERROR";

    private @Nullable UResourceBundle bundle;

    public IntlResourceBundle(PhpClass cls) {
        super(cls);
    }

    /** {@code name} is null or empty for the main data, or a tree such as "ICUDATA-curr". */
    private static String toBaseName(@Nullable String name, String failureMessage) {
        if (name == null || name.isEmpty() || name.equals("ICUDATA")) return DATA_PATH;
        if (!name.matches("ICUDATA-[a-z]+")) throw new IntlFailure(MISSING, failureMessage);
        return DATA_PATH + "/" + name.substring("ICUDATA-".length());
    }

    private void openBundle(@Nullable String localeName, @Nullable String name, boolean fallback) {
        String message = "Cannot load libICU resource bundle";
        ULocale locale = IntlValues.toLocale(getContext(), localeName);
        UResourceBundle opened = IntlFailure.translateIcuErrors(
                MISSING, message, () -> UResourceBundle.getBundleInstance(toBaseName(name, message), locale));
        if (!fallback && !opened.getULocale().equals(locale)) throw new IntlFailure(MISSING, message);
        bundle = opened;
    }

    @Builtin("__construct")
    public final void construct(@Nullable String locale, @Nullable String bundle, @Default("true") boolean fallback) {
        IntlErrors.of(getContext()).runConstructor(() -> openBundle(locale, bundle, fallback));
    }

    @Builtin(value = "create", flags = Flags.TENTATIVE)
    public static @PhpType("?ResourceBundle") Object create(
            Context context, @Nullable String locale, @Nullable String bundle, @Default("true") boolean fallback) {
        IntlResourceBundle created = new IntlResourceBundle(context.prepareBuiltinClass("ResourceBundle"));
        return created.initializeOrNull(() -> created.openBundle(locale, bundle, fallback));
    }

    @Builtin(value = "get", flags = Flags.TENTATIVE)
    public final @PhpType("ResourceBundle|array|string|int|null") Object get(
            @PhpType("string|int") Object index, @Default("true") boolean fallback) {
        UResourceBundle parent = requireState(bundle);
        String message = "Cannot load resource element " + (index instanceof Long ? index : "'" + index + "'");
        return runOrNull(() -> {
            if (index instanceof Long
                    && parent.getType() != UResourceBundle.ARRAY
                    && parent.getType() != UResourceBundle.TABLE) throw new IntlFailure(MISSING, message);
            UResourceBundle element = IntlFailure.translateIcuErrors(
                    MISSING,
                    message,
                    () -> index instanceof Long position
                            ? parent.get(IntlValues.toInt(position))
                            : parent.get(index.toString()));
            if (!fallback && !element.getULocale().equals(parent.getULocale())) throw new IntlFailure(MISSING, message);
            return convertElement(element);
        });
    }

    private Object convertElement(UResourceBundle element) {
        return switch (element.getType()) {
            case UResourceBundle.STRING -> Bytes.fromJava(element.getString());
            case UResourceBundle.BINARY -> Bytes.of(element.getBinary(null));
            case UResourceBundle.INT -> (long) element.getInt();
            case UResourceBundle.INT_VECTOR ->
                PhpArray.ofInts(
                        IntStream.of(element.getIntVector()).asLongStream().toArray());
            default -> {
                IntlResourceBundle child = new IntlResourceBundle(getContext().prepareBuiltinClass("ResourceBundle"));
                child.bundle = element;
                yield child;
            }
        };
    }

    @Override
    public Object readElement(@Nullable Object key, boolean forWriting) {
        if (key == null) throw Errors.newError("Cannot apply [] to ResourceBundle object");
        return get(key instanceof Long ? key : Values.toStr(key), true);
    }

    @Builtin(value = "count", flags = Flags.TENTATIVE)
    public final long count() {
        return requireState(bundle).getSize();
    }

    @Builtin(value = "getLocales", flags = Flags.TENTATIVE)
    public static @PhpType("array|false") Object getLocales(Context context, String bundle) {
        return IntlErrors.runOrFalse(context, () -> {
            String message = "Cannot fetch locales list";
            UResourceBundle index = IntlFailure.translateIcuErrors(
                    MISSING,
                    message,
                    () -> UResourceBundle.getBundleInstance(
                                    toBaseName(bundle, message), "res_index", ULocale.class.getClassLoader())
                            .get("InstalledLocales"));
            return IntlValues.toList(IntStream.range(0, index.getSize())
                    .mapToObj(i -> index.get(i).getKey())
                    .toList());
        });
    }

    @Builtin("getIterator")
    public final @PhpType("Iterator") Object getIterator() {
        UResourceBundle parent = requireState(bundle);
        PhpArray elements = new PhpArray();
        for (int i = 0; i < parent.getSize(); i++) {
            UResourceBundle element = parent.get(i);
            elements.put(
                    parent.getType() == UResourceBundle.TABLE ? element.getKey() : (Object) (long) i,
                    convertElement(element));
        }
        return getContext().classes.requireClass("ArrayIterator").newInstance(elements);
    }
}
