package phpjvm.extensions.intl;

import com.ibm.icu.text.ListFormatter;
import com.ibm.icu.util.ULocale;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Values;

/** Joins strings as a locale writes a list. */
@BuiltinClass(value = "IntlListFormatter", flags = Flags.FINAL | Flags.NOT_SERIALIZABLE | Flags.NOT_CLONEABLE)
public final class IntlListFormatter extends IntlObject {
    @BuiltinConstant
    public static final long TYPE_AND = 0;

    @BuiltinConstant
    public static final long TYPE_OR = 1;

    @BuiltinConstant
    public static final long TYPE_UNITS = 2;

    @BuiltinConstant
    public static final long WIDTH_WIDE = 0;

    @BuiltinConstant
    public static final long WIDTH_SHORT = 1;

    @BuiltinConstant
    public static final long WIDTH_NARROW = 2;

    private @Nullable ListFormatter formatter;

    public IntlListFormatter(PhpClass cls) {
        super(cls);
    }

    @Builtin("__construct")
    public void construct(
            String locale,
            @Default("IntlListFormatter::TYPE_AND") long type,
            @Default("IntlListFormatter::WIDTH_WIDE") long width) {
        IntlErrors.of(getContext()).runConstructor(() -> {
            ULocale resolved = IntlValues.toKnownLocale(getContext(), locale);
            checkRange(2, type, "TYPE_AND", "TYPE_OR", "TYPE_UNITS");
            checkRange(3, width, "WIDTH_WIDE", "WIDTH_SHORT", "WIDTH_NARROW");
            formatter = ListFormatter.getInstance(
                    resolved, ListFormatter.Type.values()[(int) type], ListFormatter.Width.values()[(int) width]);
        });
    }

    private static void checkRange(int argument, long value, String... names) {
        if (value >= 0 && value < names.length) return;
        throw BuiltinErrors.newArgumentValueError(
                argument,
                "must be one of IntlListFormatter::%s, IntlListFormatter::%s, or IntlListFormatter::%s"
                        .formatted((Object[]) names));
    }

    @Builtin("format")
    public @PhpType("string|false") Object format(Context context, PhpArray strings) {
        return runOrFalse(() -> {
            List<String> items = new ArrayList<>();
            for (int position = strings.getFirstPosition(); position >= 0; position = strings.getNextPosition(position))
                items.add(IntlValues.decodeString(Values.toStr(strings.getValueAt(position))));
            return Bytes.fromJava(requireState(formatter).format(items));
        });
    }
}
