package phpjvm.runtime.builtin;

import java.util.List;
import phpjvm.runtime.Context;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.decl.Origin;
import phpjvm.runtime.error.CallStack;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.value.Values;

/**
 * Diagnostics prefixed with the name of the current built-in, which is read from the call stack. Argument numbers start
 * at 1.
 */
public final class BuiltinErrors {
    private BuiltinErrors() {}

    /** Returns the name of the current built-in, such as "strlen" or "ArrayObject::count". */
    public static String getFunctionName() {
        CallStack stack = CallStack.capture(Context.getCurrent());
        String keyword = stack.findPendingInclude();
        return keyword != null ? keyword : formatName(findCurrentFunction(stack));
    }

    /** Raises the warning "name(): message". */
    public static void raiseWarning(String message) {
        Errors.raiseWarning(getFunctionName() + "(): " + message);
    }

    /** Raises the warning "name(subject): message". */
    public static void raiseWarning(String subject, String message) {
        Errors.raiseWarning(getFunctionName() + "(" + subject + "): " + message);
    }

    public static void raiseNotice(String message) {
        Errors.raiseNotice(getFunctionName() + "(): " + message);
    }

    public static void raiseDeprecation(String message) {
        String name = getFunctionName();
        Errors.raiseDeprecation((name.equals("Unknown") ? "PHP Request Shutdown" : name + "()") + ": " + message);
    }

    /** Creates the ValueError "name(): Argument #1 ($x) message". */
    public static ThrownException newArgumentValueError(int number, String message) {
        return newArgumentError("ValueError", number, message);
    }

    /** Creates a ValueError for the entry {@code name} of an options array. */
    public static ThrownException newOptionValueError(String name, String message) {
        return Errors.newValueError(getFunctionName() + "(): \"" + name + "\" option " + message);
    }

    public static ThrownException newArgumentTypeError(int number, String message) {
        return newArgumentError("TypeError", number, message);
    }

    /** Creates a TypeError such as "... must be of type array, int given". */
    public static ThrownException newArgumentTypeError(int number, String expected, Object actual) {
        return newArgumentTypeError(
                number, "must be of type " + expected + ", " + Values.getValueName(actual) + " given");
    }

    public static ThrownException newArgumentError(String className, int number, String message) {
        FunctionInfo function = findCurrentFunction(CallStack.capture(Context.getCurrent()));
        return Errors.newException(
                className, describeArgument(formatName(function), function, number - 1) + " " + message);
    }

    /** Raises the deprecation for a null argument, for a built-in that converts the argument itself. */
    public static void raiseNullDeprecation(int number, String type) {
        FunctionInfo function = findCurrentFunction(CallStack.capture(Context.getCurrent()));
        Errors.raiseDeprecation(describeNullArgument(formatName(function), function, number - 1, type));
    }

    static String describeNullArgument(String label, FunctionInfo function, int position, String type) {
        return label + "(): Passing null to parameter #" + (position + 1) + formatParameterName(function, position)
                + " of type " + type + " is deprecated";
    }

    public static String describeArgument(String label, FunctionInfo function, int position) {
        return label + "(): Argument #" + (position + 1) + formatParameterName(function, position);
    }

    static String formatParameterName(FunctionInfo function, int position) {
        return position < function.getFixedCount()
                ? " ($" + function.params().get(position).name() + ")"
                : "";
    }

    private static String formatName(FunctionInfo function) {
        return function.className().isEmpty() ? function.name() : function.className() + "::" + function.name();
    }

    private static FunctionInfo findCurrentFunction(CallStack stack) {
        List<CallStack.Frame> frames = stack.getFrames();
        if (!frames.isEmpty() && !frames.get(0).function().hasFlag(Flags.SCRIPT))
            return frames.get(0).function();
        String name = frames.isEmpty() ? "Unknown" : "main";
        return new FunctionInfo(-1, name, "", 0, List.of(), null, List.of(), List.of(), Origin.NONE, null);
    }
}
