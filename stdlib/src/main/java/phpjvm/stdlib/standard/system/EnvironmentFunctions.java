package phpjvm.stdlib.standard.system;

import java.io.IOException;
import java.nio.file.Files;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.Superglobals;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.standard.disk.OverlayFileSystem;
import phpjvm.stdlib.standard.disk.Stat;

/** Environment variables, and information about the process and its main script. */
public final class EnvironmentFunctions {
    private EnvironmentFunctions() {}

    @Builtin("getenv")
    @PhpType("array|string|false")
    public static Object getenv(
            Context context, @Default("null") @Nullable String name, @Default("false") boolean localOnly) {
        if (name == null) return Superglobals.createEnvironmentArray(context);
        String value = context.host.environment.get(name);
        return value == null ? false : value;
    }

    @Builtin("putenv")
    public static boolean putenv(Context context, String assignment) {
        int equals = assignment.indexOf('=');
        if (assignment.isEmpty() || equals == 0)
            throw BuiltinErrors.newArgumentValueError(1, "must have a valid syntax");
        int end = assignment.indexOf('\0');
        if (end >= 0) return putenv(context, assignment.substring(0, end));
        if (equals < 0) context.host.setEnvironmentVariable(assignment, null);
        else context.host.setEnvironmentVariable(assignment.substring(0, equals), assignment.substring(equals + 1));
        return true;
    }

    @Builtin("getmypid")
    @PhpType("int|false")
    public static Object getmypid() {
        return ProcessHandle.current().pid();
    }

    @Builtin("gethostname")
    @PhpType("string|false")
    public static Object gethostname() {
        return SystemFunctions.phpUname("n");
    }

    private static String getScriptPath(Context context) {
        return context.units.includedFiles.iterator().next();
    }

    private static Object statScript(Context context, Stat.Field field) {
        try {
            return OverlayFileSystem.of(context)
                    .stat(getScriptPath(context), false)
                    .get(field);
        } catch (IOException _) {
            return false;
        }
    }

    @Builtin("getmyuid")
    @PhpType("int|false")
    public static Object getmyuid(Context context) {
        return statScript(context, Stat.Field.UID);
    }

    @Builtin("getmygid")
    @PhpType("int|false")
    public static Object getmygid(Context context) {
        return statScript(context, Stat.Field.GID);
    }

    @Builtin("getmyinode")
    @PhpType("int|false")
    public static Object getmyinode(Context context) {
        return statScript(context, Stat.Field.INO);
    }

    @Builtin("getlastmod")
    @PhpType("int|false")
    public static Object getlastmod(Context context) {
        return statScript(context, Stat.Field.MTIME);
    }

    /** Returns the owner of the main script, or an empty string if the script is not on disk. */
    @Builtin("get_current_user")
    public static String getCurrentUser(Context context) {
        try {
            return Bytes.fromJava(Files.getOwner(context.host.resolvePath(getScriptPath(context)))
                    .getName());
        } catch (IOException _) {
            return "";
        }
    }
}
