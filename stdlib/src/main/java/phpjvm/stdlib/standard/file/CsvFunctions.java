package phpjvm.stdlib.standard.file;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Resource;
import phpjvm.stdlib.standard.stream.PhpStream;
import phpjvm.stdlib.standard.stream.StreamFunctions;

/** The functions that read and write CSV. */
public final class CsvFunctions {
    public static final String ESCAPE_DEPRECATION =
            "the $escape parameter must be provided as its default value will change";

    private CsvFunctions() {}

    private static CsvFormat resolveFormat(
            int firstArgument, String separator, String enclosure, @Nullable String escape) {
        CsvFormat format = CsvFormat.DEFAULT.with(firstArgument, separator, enclosure, escape);
        if (escape == null) BuiltinErrors.raiseDeprecation(ESCAPE_DEPRECATION);
        return format;
    }

    @Builtin("str_getcsv")
    public static PhpArray strGetcsv(
            String string,
            @Default("\",\"") String separator,
            @Default("\"\\\"\"") String enclosure,
            @Default("\"\\\\\"") @Nullable @PhpType("string") String escape) {
        return CsvReader.parseRecord(resolveFormat(2, separator, enclosure, escape), string, null);
    }

    @Builtin("fgetcsv")
    @PhpType("array|false")
    public static Object fgetcsv(
            Context context,
            Resource stream,
            @Default("null") @Nullable Long length,
            @Default("\",\"") String separator,
            @Default("\"\\\"\"") String enclosure,
            @Default("\"\\\\\"") @Nullable @PhpType("string") String escape) {
        PhpStream source = PhpStream.of(stream, 1);
        CsvFormat format = resolveFormat(3, separator, enclosure, escape);
        if (length != null && (length < 0 || length == Long.MAX_VALUE))
            throw BuiltinErrors.newArgumentValueError(2, "must be between 0 and " + (Long.MAX_VALUE - 1));
        String line = source.readLine(length == null || length == 0 ? Long.MAX_VALUE : length);
        return line == null ? false : CsvReader.parseRecord(format, line, source);
    }

    @Builtin("fputcsv")
    @PhpType("int|false")
    public static Object fputcsv(
            Context context,
            Resource stream,
            PhpArray fields,
            @Default("\",\"") String separator,
            @Default("\"\\\"\"") String enclosure,
            @Default("\"\\\\\"") @Nullable @PhpType("string") String escape,
            @Default("\"\\n\"") String eol) {
        PhpStream target = PhpStream.of(stream, 1);
        return StreamFunctions.toCountOrFalse(
                target.write(resolveFormat(3, separator, enclosure, escape).formatRecord(fields, eol)));
    }
}
