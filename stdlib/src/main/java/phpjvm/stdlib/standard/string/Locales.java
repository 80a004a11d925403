package phpjvm.stdlib.standard.string;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.StringJoiner;
import phpjvm.runtime.Context;
import phpjvm.runtime.RequestSnapshot;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Values;

/** The per-context locale. Only the C locale and its aliases exist, so no function's result depends on it. */
public final class Locales implements RequestSnapshot.Restorable {
    @BuiltinConstant
    public static final long LC_CTYPE = 0;

    @BuiltinConstant
    public static final long LC_NUMERIC = 1;

    @BuiltinConstant
    public static final long LC_TIME = 2;

    @BuiltinConstant
    public static final long LC_COLLATE = 3;

    @BuiltinConstant
    public static final long LC_MONETARY = 4;

    @BuiltinConstant
    public static final long LC_MESSAGES = 5;

    @BuiltinConstant
    public static final long LC_ALL = 6;

    @BuiltinConstant
    public static final long CHAR_MAX = 127;

    private static final int MAX_NAME_LENGTH = 254;
    private static final List<String> CATEGORIES =
            List.of("LC_CTYPE", "LC_NUMERIC", "LC_TIME", "LC_COLLATE", "LC_MONETARY", "LC_MESSAGES");

    private final String[] names = {"C.UTF-8", "C", "C", "C", "C", "C"};

    public Locales(Context context) {}

    @Override
    public Runnable captureState(RequestSnapshot checkpoint) {
        String[] saved = names.clone();
        return () -> System.arraycopy(saved, 0, names, 0, names.length);
    }

    /** Returns true if LC_CTYPE selects UTF-8, as it does at start-up. */
    public static boolean isUtf8(Context context) {
        return !context.getState(Locales.class).names[0].equals("C");
    }

    @Builtin("setlocale")
    public static @PhpType("string|false") Object setlocale(
            Context context, long category, @PhpType("") Object locales, @PhpType("") Object... rest) {
        Locales state = context.getState(Locales.class);
        for (int i = -1; i < rest.length; i++) {
            Object argument = i < 0 ? locales : rest[i];
            PhpArray choices = argument instanceof PhpArray array ? array : PhpArray.of(Values.toStr(argument));
            for (int position = choices.getFirstPosition();
                    position >= 0;
                    position = choices.getNextPosition(position)) {
                String name = Values.toStr(choices.getValueAt(position));
                if (name.length() > MAX_NAME_LENGTH) BuiltinErrors.raiseWarning("Specified locale name is too long");
                else if (state.setLocale(category, name)) return state.getLocaleName(category);
            }
        }
        return false;
    }

    private boolean setLocale(long category, String name) {
        if (category < LC_CTYPE || category > LC_ALL) return false;
        if (name.equals("0")) return true;
        if (category == LC_ALL && name.startsWith("LC_")) return restoreComposite(name);
        String normal = name.isEmpty() || name.equals("POSIX") ? "C" : name;
        if (!normal.equals("C") && !normal.equals("C.UTF-8") && !normal.equals("C.utf8")) return false;
        if (category == LC_ALL) Arrays.fill(names, normal);
        else names[(int) category] = normal;
        return true;
    }

    /** Restores a composite LC_ALL name returned by {@link #getLocaleName}. */
    private boolean restoreComposite(String description) {
        for (String part : description.split(";", -1)) {
            int equals = part.indexOf('=');
            int category = equals < 0 ? -1 : CATEGORIES.indexOf(part.substring(0, equals));
            if (category >= 0 && !setLocale(category, part.substring(equals + 1))) return false;
        }
        return true;
    }

    private String getLocaleName(long category) {
        if (category != LC_ALL) return names[(int) category];
        if (new HashSet<>(Arrays.asList(names)).size() == 1) return names[0];
        StringJoiner all = new StringJoiner(";");
        for (int i = 0; i < names.length; i++) all.add(CATEGORIES.get(i) + "=" + names[i]);
        return all.toString();
    }

    @Builtin("localeconv")
    public static PhpArray localeconv() {
        PhpArray table = new PhpArray();
        table.put("decimal_point", ".");
        for (String name : List.of(
                "thousands_sep",
                "int_curr_symbol",
                "currency_symbol",
                "mon_decimal_point",
                "mon_thousands_sep",
                "positive_sign",
                "negative_sign")) table.put(name, "");
        for (String name : List.of(
                "int_frac_digits",
                "frac_digits",
                "p_cs_precedes",
                "p_sep_by_space",
                "n_cs_precedes",
                "n_sep_by_space",
                "p_sign_posn",
                "n_sign_posn")) table.put(name, Long.valueOf(CHAR_MAX));
        table.put("grouping", PhpArray.EMPTY);
        table.put("mon_grouping", PhpArray.EMPTY);
        return table;
    }

    @Builtin("strcoll")
    public static long strcoll(String string1, String string2) {
        return (Ascii.truncateAtNul(string1) + '\0').compareTo(Ascii.truncateAtNul(string2) + '\0');
    }
}
