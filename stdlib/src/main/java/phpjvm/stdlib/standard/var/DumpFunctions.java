package phpjvm.stdlib.standard.var;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;

/** The functions that print a value. */
public final class DumpFunctions {
    private DumpFunctions() {}

    @Builtin("var_dump")
    public static void varDump(Context context, Object value, Object... values) {
        new Dumper(context, false).dumpAll(value, values);
    }

    @Builtin("debug_zval_dump")
    public static void debugZvalDump(Context context, Object value, Object... values) {
        new Dumper(context, true).dumpAll(value, values);
    }

    @Builtin("print_r")
    @PhpType("string|true")
    public static Object printR(Context context, Object value, @Named("return") @Default("false") boolean returns) {
        String text = new ReadablePrinter(context).printValue(value);
        if (returns) return text;
        context.output.write(text);
        return true;
    }

    @Builtin("var_export")
    public static @Nullable String varExport(
            Context context, Object value, @Named("return") @Default("false") boolean returns) {
        String text = Exporter.exportValue(context, value);
        if (returns) return text;
        context.output.write(text);
        return null;
    }
}
