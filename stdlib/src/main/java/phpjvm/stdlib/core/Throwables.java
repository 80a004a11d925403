package phpjvm.stdlib.core;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.ThrowableObject;
import phpjvm.runtime.value.Values;

/** Throwable, and the classes at the top of its hierarchy. */
public final class Throwables {
    private Throwables() {}

    @BuiltinClass(value = "Throwable", interfaces = "Stringable")
    public interface PhpThrowable {
        @Builtin("getMessage")
        String getMessage();

        @Builtin("getCode")
        @PhpType("")
        Object getCode();

        @Builtin("getFile")
        String getFile();

        @Builtin("getLine")
        long getLine();

        @Builtin("getTrace")
        PhpArray getTrace();

        @Builtin("getPrevious")
        @Nullable
        ThrowableObject getPrevious();

        @Builtin("getTraceAsString")
        String getTraceAsString();
    }

    @BuiltinClass(
            value = "Exception",
            interfaces = {"Stringable", "Throwable"},
            instances = ThrowableObject.class,
            properties = {
                @BuiltinClass.Prop(name = "message", value = "''", flags = Flags.PROTECTED),
                @BuiltinClass.Prop(name = "string", type = "string", value = "''", flags = Flags.PRIVATE),
                @BuiltinClass.Prop(name = "code", value = "0", flags = Flags.PROTECTED),
                @BuiltinClass.Prop(name = "file", type = "string", value = "''", flags = Flags.PROTECTED),
                @BuiltinClass.Prop(name = "line", type = "int", value = "0", flags = Flags.PROTECTED),
                @BuiltinClass.Prop(name = "trace", type = "array", value = "[]", flags = Flags.PRIVATE),
                @BuiltinClass.Prop(name = "previous", type = "?Throwable", value = "null", flags = Flags.PRIVATE)
            })
    public static final class PhpException extends ThrowableMethods {}

    @BuiltinClass(
            value = "Error",
            interfaces = {"Stringable", "Throwable"},
            instances = ThrowableObject.class,
            properties = {
                @BuiltinClass.Prop(name = "message", value = "''", flags = Flags.PROTECTED),
                @BuiltinClass.Prop(name = "string", type = "string", value = "''", flags = Flags.PRIVATE),
                @BuiltinClass.Prop(name = "code", value = "0", flags = Flags.PROTECTED),
                @BuiltinClass.Prop(name = "file", type = "string", value = "''", flags = Flags.PROTECTED),
                @BuiltinClass.Prop(name = "line", type = "int", flags = Flags.PROTECTED),
                @BuiltinClass.Prop(name = "trace", type = "array", value = "[]", flags = Flags.PRIVATE),
                @BuiltinClass.Prop(name = "previous", type = "?Throwable", value = "null", flags = Flags.PRIVATE)
            })
    public static final class PhpError extends ThrowableMethods {}

    @BuiltinClass(
            value = "ErrorException",
            parent = "Exception",
            properties =
                    @BuiltinClass.Prop(name = "severity", type = "int", value = "E_ERROR", flags = Flags.PROTECTED))
    public static final class ErrorExceptionClass {
        private ErrorExceptionClass() {}

        @Builtin("__construct")
        public static void construct(
                @This ThrowableObject exception,
                @Default("\"\"") @PhpType("string") @Nullable String message,
                @Default("0") long code,
                @Default("E_ERROR") long severity,
                @Default("null") @Nullable String filename,
                @Default("null") @Nullable Long line,
                @Default("null") @Nullable ThrowableObject previous) {
            ThrowableMethods.construct(exception, message, code, previous);
            exception.setPropertyUnchecked("severity", severity);
            if (filename != null) exception.setPropertyUnchecked("file", filename);
            if (filename != null || line != null) exception.setPropertyUnchecked("line", line == null ? 0L : line);
        }

        @Builtin(value = "getSeverity", flags = Flags.FINAL)
        public static long getSeverity(@This ThrowableObject exception) {
            return Values.toInt(exception.getPropertyOrNull("severity"));
        }
    }
}
