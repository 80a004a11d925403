package phpjvm.runtime.error;

import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.annotation.Running;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.call.MagicCall;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.AttributeMessages;
import phpjvm.runtime.classes.ClassConstant;
import phpjvm.runtime.decl.AttributeInfo;
import phpjvm.runtime.decl.Flags;

/** Raises the diagnostics of {@code #[Deprecated]} and {@code #[NoDiscard]}. */
public final class Notices {
    private Notices() {}

    /** Raised on function entry, at the location of the nearest PHP caller, unless that has raised it already. */
    public static void warnDeprecated(@Running FunctionBody running) {
        PhpFunction function = running.function;
        if (function.skipsNextDeprecation) function.skipsNextDeprecation = false;
        else
            raiseDeprecation(
                    function, function, CallStack.capture(running.context).getLocation(1));
    }

    /** Raises the deprecation of {@code declaration} before it is called as {@code callee}, in place of its prologue. */
    public static void warnBeforeCall(PhpFunction declaration, PhpFunction callee) {
        if (declaration.unit == null || !declaration.hasFlag(Flags.DEPRECATED) || declaration.skipsNextDeprecation)
            return;
        raiseDeprecation(
                declaration, callee, CallStack.capture(declaration.context).getLocation());
        declaration.skipsNextDeprecation = true;
    }

    private static void raiseDeprecation(PhpFunction declaration, PhpFunction callee, CallStack.Location location) {
        String suffix = AttributeMessages.formatDeprecationSuffix(
                declaration.info.origin(), declaration.unit, declaration.scope);
        declaration.context.errors.raiseError(
                ErrorLevels.USER_DEPRECATED,
                describeFunction(callee, "Function ", "Method ") + " is deprecated" + suffix,
                location);
    }

    private static String describeFunction(PhpFunction function, String functionPrefix, String methodPrefix) {
        return (function.scope == null ? functionPrefix + function.name : methodPrefix + function.getQualifiedName())
                + "()";
    }

    /** Returns true if {@code constant} is deprecated. Its own message may read it without another deprecation. */
    public static boolean warnIfDeprecated(ClassConstant constant) {
        if (!constant.info.hasFlag(Flags.DEPRECATED)) return false;
        if (constant.isRaisingDeprecation) return true;
        constant.isRaisingDeprecation = true;
        try {
            String reason =
                    AttributeMessages.formatDeprecationSuffix(constant.info.origin(), constant.unit, constant.owner);
            constant.owner.context.errors.raiseError(
                    constant.unit == null ? ErrorLevels.DEPRECATED : ErrorLevels.USER_DEPRECATED,
                    (constant.info.hasFlag(Flags.ENUM_CASE) ? "Enum case " : "Constant ") + constant.getQualifiedName()
                            + " is deprecated" + reason);
        } finally {
            constant.isRaisingDeprecation = false;
        }
        return true;
    }

    /** Raised before a call whose result is unused, after the callee's deprecation. */
    public static void warnIfNoDiscard(FunctionBody callee) {
        PhpFunction declaration = callee instanceof MagicCall magic ? magic.handler : callee.function;
        if (declaration.hasFlag(Flags.NO_DISCARD)) raiseNoDiscard(declaration, callee.function);
    }

    @OutOfLine
    private static void raiseNoDiscard(PhpFunction declaration, PhpFunction callee) {
        warnBeforeCall(declaration, callee);
        // The error handler may throw, or call the function itself.
        boolean isDeprecationRaised = declaration.skipsNextDeprecation;
        declaration.skipsNextDeprecation = false;
        AttributeInfo attribute = declaration.info.origin().findAttribute("NoDiscard");
        // The NoDiscard built-ins without an attribute are the methods of immutable objects.
        String suffix = attribute == null
                ? ", as " + callee.getQualifiedName() + "() does not modify the object itself"
                : AttributeMessages.formatSuffix(attribute, declaration.unit, declaration.scope);
        callee.context.errors.raiseError(
                attribute == null ? ErrorLevels.WARNING : ErrorLevels.USER_WARNING,
                "The return value of " + describeFunction(callee, "function ", "method ")
                        + " should either be used or intentionally ignored by casting it as (void)" + suffix);
        declaration.skipsNextDeprecation = isDeprecationRaised;
    }
}
