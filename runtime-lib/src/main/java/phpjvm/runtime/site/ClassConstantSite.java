package phpjvm.runtime.site;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.annotation.Running;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.classes.ClassConstant;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.Notices;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Values;

/** The inline cache for one class constant in a function. */
public final class ClassConstantSite {
    private final FunctionBody code;
    private final String sourceClassName;
    private final String name;
    private @Nullable PhpClass lastClass;
    private @Nullable Object lastValue;

    public ClassConstantSite(FunctionBody code, String sourceClassName, String name) {
        this.code = code;
        this.sourceClassName = sourceClassName;
        this.name = name;
    }

    /** {@code A::{$name}}. */
    @Operation(result = Operation.Result.STABLE)
    public static Object getDynamicClassConstant(@Running FunctionBody running, PhpClass cls, Object name) {
        if (!BufferedString.isString(name))
            throw Errors.newTypeError(
                    "Cannot use value of type " + Values.getTypeName(name) + " as class constant name");
        return BufferedString.toFlatString(name).equalsIgnoreCase("class")
                ? cls.name
                : new ClassConstantSite(running, cls.name, BufferedString.toFlatString(name)).lookUpConstant(cls);
    }

    @Operation(result = Operation.Result.STABLE)
    public Object getClassConstant(PhpClass cls) {
        return cls == lastClass && lastValue != null ? lastValue : lookUpConstant(cls);
    }

    private Object evaluateConstant(ClassConstant constant) {
        return code.function.hasFlag(Flags.HIDDEN) ? constant.getValue(sourceClassName) : constant.getValue();
    }

    @OutOfLine
    private Object lookUpConstant(PhpClass cls) {
        ClassConstant constant = cls.findConstant(name);
        // In a constant expression, messages use the class name as written in the source.
        String label = (code.function.hasFlag(Flags.HIDDEN) ? sourceClassName : cls.getDisplayName()) + "::" + name;
        if (constant == null) throw Errors.newError("Undefined constant " + label);
        if (!constant.isVisibleFrom(code.function.scope))
            throw Errors.newError(
                    "Cannot access " + Flags.getVisibilityName(constant.info.flags()) + " constant " + label);
        if (cls.hasFlag(Flags.TRAIT)) throw Errors.newError("Cannot access trait constant " + label + " directly");
        if (Notices.warnIfDeprecated(constant)) return evaluateConstant(constant);
        Object value = evaluateConstant(constant);
        lastClass = cls;
        lastValue = value;
        return value;
    }
}
