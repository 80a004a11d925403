package phpjvm.stdlib.reflection;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.Variadic;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.call.Closure;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;

/** Reflects a function or closure. */
@BuiltinClass(value = "ReflectionFunction", parent = "ReflectionFunctionAbstract")
public class ReflectionFunction extends ReflectionFunctionAbstract {
    @BuiltinConstant
    public static final long IS_DEPRECATED = 2048;

    public ReflectionFunction(PhpClass cls) {
        super(cls);
    }

    static ReflectionFunction of(PhpFunction function, @Nullable PhpObject closure) {
        ReflectionFunction reflector =
                new ReflectionFunction(function.context.prepareBuiltinClass("ReflectionFunction"));
        reflector.setSubject(function, closure);
        return reflector;
    }

    static PhpFunction requireFunction(Context context, String name) {
        PhpFunction found = context.functions.findFunction(name);
        if (found == null) throw Reflection.createException("Function " + name + "() does not exist");
        return found;
    }

    @Builtin("__construct")
    public void construct(@PhpType("Closure|string") Object function) {
        if (function instanceof Closure closure) setSubject(closure.body.function, closure);
        else setSubject(requireFunction(getContext(), (String) function), null);
    }

    @Builtin("__toString")
    public String describe() {
        return FunctionFormatter.formatFunction(getSubject(), null, getSourceClosure(), "");
    }

    @Builtin("isAnonymous")
    public boolean isAnonymous() {
        return getSubject().hasFlag(Flags.CLOSURE);
    }

    @Builtin(
            value = "isDisabled",
            flags = Flags.TENTATIVE,
            deprecated = "since 8.0, as ReflectionFunction can no longer be constructed for disabled functions")
    public boolean isDisabled() {
        return false;
    }

    @Builtin(value = "invoke", flags = Flags.TENTATIVE)
    public Object invoke(@Variadic PhpArray args) {
        return invokeArgs(args);
    }

    @Builtin(value = "invokeArgs", flags = Flags.TENTATIVE)
    public Object invokeArgs(PhpArray args) {
        Closure closure = getSourceClosure();
        Callback callback = closure == null
                ? new Callback(getSubject().getBody(), null, Null.NULL)
                : new Callback(closure.body, closure.getSelf(), closure);
        return callback.callOnce(args);
    }

    @Builtin(value = "getClosure", flags = Flags.TENTATIVE)
    public Closure getClosure() {
        Closure closure = getSourceClosure();
        return closure != null ? closure : Closure.of(getSubject().getBody(), null);
    }
}
