package phpjvm.runtime;

import java.util.List;
import java.util.Map;
import java.util.Set;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.value.Cell;
import phpjvm.runtime.value.SymbolTable;

/** Defines the global variables that exist when a script starts. */
public final class Superglobals {
    private static final Set<String> NAMES =
            Set.of("_GET", "_POST", "_COOKIE", "_FILES", "_SERVER", "_ENV", "_REQUEST", "_SESSION");

    private Superglobals() {}

    public static boolean isSuperglobal(String name) {
        return NAMES.contains(name);
    }

    static void defineAll(Context context) {
        PhpArray arguments = PhpArray.of(context.host.arguments.toArray());
        SymbolTable globals = context.globals;
        globals.getCell("argv").set(arguments);
        globals.getCell("argc").set((long) arguments.size());
        for (String name : List.of("_GET", "_POST", "_COOKIE", "_FILES"))
            globals.getCell(name).set(PhpArray.EMPTY);
        PhpArray server = createEnvironmentArray(context);
        for (String key : List.of("PHP_SELF", "SCRIPT_NAME", "SCRIPT_FILENAME", "PATH_TRANSLATED"))
            server.put(key, context.host.arguments.get(0));
        long now = System.currentTimeMillis();
        server.put("DOCUMENT_ROOT", "");
        server.put("REQUEST_TIME", now / 1000);
        server.put("REQUEST_TIME_FLOAT", now / 1000.0);
        server.put("argv", arguments);
        server.put("argc", (long) arguments.size());
        globals.getCell("_SERVER").set(server);
    }

    /** Returns the cell of a superglobal. As in PHP, $_ENV and $_REQUEST are created on first reference. */
    public static Cell getCell(Context context, String name) {
        boolean isNew = context.globals.findCell(name) == null;
        Cell cell = context.globals.getCell(name);
        if (isNew && name.equals("_ENV")) cell.set(createEnvironmentArray(context));
        if (isNew && name.equals("_REQUEST")) cell.set(PhpArray.EMPTY);
        return cell;
    }

    public static PhpArray createEnvironmentArray(Context context) {
        PhpArray array = new PhpArray();
        for (Map.Entry<String, String> entry : context.host.environment.entrySet())
            array.put(entry.getKey(), entry.getValue());
        return array;
    }
}
