package phpjvm.stdlib.core;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrowableObject;
import phpjvm.runtime.error.TraceFormatter;
import phpjvm.runtime.object.PropertyAccess;
import phpjvm.runtime.value.Values;

/** The methods shared by Exception and Error. */
public abstract class ThrowableMethods {
    ThrowableMethods() {}

    /** Unreachable, because exceptions are not cloneable. */
    @SuppressWarnings("DoNotCallSuggester") // PHP code calls it.
    @Builtin(value = "__clone", flags = Flags.PRIVATE)
    public static void rejectClone(@This ThrowableObject exception) {
        throw Errors.newException("Exception", "Cannot clone object using __clone()");
    }

    /** An omitted argument leaves the property at the default that the subclass declares. */
    @Builtin("__construct")
    public static void construct(
            @This ThrowableObject exception,
            @Default("\"\"") @PhpType("string") @Nullable String message,
            @Default("0") long code,
            @Default("null") @Nullable ThrowableObject previous) {
        if (message != null) exception.assignProperty("message", message);
        if (code != 0) exception.assignProperty("code", code);
        if (previous != null) exception.setPropertyUnchecked("previous", previous);
    }

    @Builtin(value = "__wakeup", flags = Flags.TENTATIVE)
    public static void wakeUp(@This ThrowableObject exception) {
        unsetIfWrongType(Types.STRING, exception, "message");
        unsetIfWrongType(Types.INT, exception, "code");
    }

    private static void unsetIfWrongType(int type, ThrowableObject exception, String name) {
        if (!Types.isSubset(Values.getType(exception.getPropertyOrNull(name)), type | Types.NULL))
            PropertyAccess.of(exception, name, exception.cls).unsetProperty();
    }

    @Builtin(value = "getMessage", flags = Flags.FINAL)
    public static String getMessage(@This ThrowableObject exception) {
        return Values.toStr(exception.readProperty("message"));
    }

    @Builtin(value = "getCode", flags = Flags.FINAL)
    @PhpType("")
    public static Object getCode(@This ThrowableObject exception) {
        return exception.readProperty("code");
    }

    @Builtin(value = "getFile", flags = Flags.FINAL)
    public static String getFile(@This ThrowableObject exception) {
        return Values.toStr(exception.readProperty("file"));
    }

    @Builtin(value = "getLine", flags = Flags.FINAL)
    public static long getLine(@This ThrowableObject exception) {
        return Values.toInt(exception.readProperty("line"));
    }

    @Builtin(value = "getTrace", flags = Flags.FINAL)
    public static PhpArray getTrace(@This ThrowableObject exception) {
        return Values.toArray(exception.getPropertyOrNull("trace"));
    }

    @Builtin(value = "getPrevious", flags = Flags.FINAL)
    public static @Nullable ThrowableObject getPrevious(@This ThrowableObject exception) {
        return exception.getPrevious();
    }

    @Builtin(value = "getTraceAsString", flags = Flags.FINAL)
    public static String getTraceAsString(@This ThrowableObject exception) {
        return TraceFormatter.formatTrace(getTrace(exception), true);
    }

    @Builtin("__toString")
    public static String toStr(@This ThrowableObject exception) {
        Set<ThrowableObject> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<String> causesFirst = new ArrayDeque<>();
        for (ThrowableObject current = exception; current != null && seen.add(current); current = current.getPrevious())
            causesFirst.push(formatThrowable(current));
        String text = String.join("\n\nNext ", causesFirst);
        exception.setPropertyUnchecked("string", text);
        return text;
    }

    private static String formatThrowable(ThrowableObject exception) {
        String name = exception.cls.getDisplayName();
        String message = getMessage(exception);
        if ((name.equals("TypeError") || name.equals("ArgumentCountError")) && message.contains(", called in "))
            message += " and defined";
        return name + (message.isEmpty() ? "" : ": " + message) + " in " + getFile(exception) + ":" + getLine(exception)
                + "\nStack trace:\n" + getTraceAsString(exception);
    }
}
