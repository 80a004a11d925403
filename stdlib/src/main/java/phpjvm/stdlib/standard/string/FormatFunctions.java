package phpjvm.stdlib.standard.string;

import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.array.PhpArray;

/** printf(), sprintf() and their array variants. */
public final class FormatFunctions {
    private FormatFunctions() {}

    @Builtin("sprintf")
    public static String sprintf(String format, Object... values) {
        return Printf.format(format, values, 1);
    }

    @Builtin("vsprintf")
    public static String vsprintf(String format, PhpArray values) {
        return Printf.format(format, values);
    }

    @Builtin("printf")
    public static long printf(Context context, String format, Object... values) {
        return writeOutput(context, Printf.format(format, values, 1));
    }

    @Builtin("vprintf")
    public static long vprintf(Context context, String format, PhpArray values) {
        return writeOutput(context, Printf.format(format, values));
    }

    private static long writeOutput(Context context, String text) {
        context.output.write(text);
        return text.length();
    }
}
