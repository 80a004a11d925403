package phpjvm.extensions.intl;

import com.ibm.icu.util.ULocale;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.text.Utf8;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.NumericStrings;
import phpjvm.stdlib.date.AbstractDateTime;

/** Converts strings, locales and dates between PHP and ICU. */
final class IntlValues {
    static final int MAX_LOCALE_LENGTH = 156;

    private IntlValues() {}

    /** Parses whitespace-separated NAME=value pairs, in order. */
    static Map<String, Long> parseConstants(String table) {
        Map<String, Long> constants = new LinkedHashMap<>();
        for (String pair : table.strip().split("\\s+", -1)) {
            int separatorIndex = pair.indexOf('=');
            constants.put(pair.substring(0, separatorIndex), Long.valueOf(pair.substring(separatorIndex + 1)));
        }
        return Collections.unmodifiableMap(constants);
    }

    /** Fails with {@code message} if {@code bytes} is not UTF-8. */
    static String decodeString(String bytes, String message) {
        if (!Utf8.isValid(bytes, 0)) throw new IntlFailure("U_INVALID_CHAR_FOUND", message);
        return Bytes.toJava(bytes);
    }

    static String decodeString(String bytes) {
        return decodeString(bytes, "String conversion to UTF-16 failed");
    }

    static PhpArray toList(Collection<String> strings) {
        return PhpArray.of(strings.stream().map(Bytes::fromJava).toArray());
    }

    /** Returns intl.default_locale, or else the locale of the environment. */
    static String getDefaultLocale(Context context) {
        String configured = context.ini.getString("intl.default_locale");
        if (!configured.isEmpty()) return configured;
        String name = Stream.of("LC_ALL", "LC_MESSAGES", "LANG")
                .flatMap(variable -> Stream.ofNullable(context.host.environment.get(variable)))
                .findFirst()
                .orElse("C")
                .replaceFirst("[.@].*", "");
        return name.matches("C|POSIX|") ? "en_US_POSIX" : name;
    }

    /** A null or empty {@code name} is the default locale. */
    static String resolveLocaleName(Context context, @Nullable String name) {
        if (name == null || name.isEmpty()) return getDefaultLocale(context);
        if (name.length() > MAX_LOCALE_LENGTH) {
            throw IntlFailure.ofIllegalArgument(
                    "Locale string too long, should be no longer than " + MAX_LOCALE_LENGTH + " characters");
        }
        return name;
    }

    static ULocale toLocale(Context context, @Nullable String name) {
        String resolved = resolveLocaleName(context, name);
        return IntlFailure.translateIcuErrors("Invalid locale", () -> new ULocale(resolved));
    }

    /** The formatters reject a language that ISO 639 does not define. */
    static ULocale toKnownLocale(Context context, @Nullable String name) {
        ULocale locale = toLocale(context, name);
        if (locale.getISO3Language().isEmpty() && !locale.getLanguage().isEmpty())
            throw BuiltinErrors.newArgumentValueError(1, "\"" + name + "\" is invalid");
        return locale;
    }

    static ULocale.Type toLocaleType(long type) {
        if (type != 0 && type != 1) throw IntlFailure.ofIllegalArgument("Error getting locale by type");
        return type == 0 ? ULocale.ACTUAL_LOCALE : ULocale.VALID_LOCALE;
    }

    static String formatLocale(@Nullable ULocale locale) {
        return locale == null || locale.getName().isEmpty() ? "root" : locale.getName();
    }

    /** Converts a timestamp in seconds, a DateTimeInterface or an IntlCalendar to milliseconds. */
    static long toMillis(Object date) {
        if (date instanceof AbstractDateTime dateTime)
            return dateTime.getTimestamp() * 1000 + dateTime.getMicrosecond() / 1000;
        if (date instanceof IntlCalendar calendar) return calendar.getMillis();
        if (date instanceof PhpObject) {
            throw IntlFailure.ofIllegalArgument(
                    "invalid object type for date/time (only IntlCalendar and DateTimeInterface permitted)");
        }
        Object seconds = date instanceof CharSequence text ? NumericStrings.parseNumeric(text.toString()) : date;
        if (seconds == null) {
            throw IntlFailure.ofIllegalArgument(
                    "string '" + date + "' is not numeric, which would be required for it to be a valid date");
        }
        if (!(seconds instanceof Number number)) throw IntlFailure.ofIllegalArgument("invalid PHP type for date");
        return (long) Math.floor(number.doubleValue() * 1000);
    }

    /** Saturates, so that a value out of range stays out of range. */
    static int toInt(long value) {
        return Math.clamp(value, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }
}
