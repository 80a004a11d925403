package phpjvm.stdlib.libxml;

import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.stdlib.standard.stream.Streams;

/** The argument checks that the XML extensions share. Each returns its argument. */
public final class XmlArguments {
    private XmlArguments() {}

    public static String checkNotEmpty(String value, int argumentNumber) {
        if (value.isEmpty()) throw BuiltinErrors.newArgumentValueError(argumentNumber, "must not be empty");
        return value;
    }

    public static String checkNoNul(String value, int argumentNumber) {
        return Streams.checkPath(value, argumentNumber);
    }

    public static String checkPath(String path, int argumentNumber) {
        return checkNotEmpty(checkNoNul(path, argumentNumber), argumentNumber);
    }
}
