package phpjvm.runtime.site;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.annotation.Tag;
import phpjvm.runtime.builtin.BuiltinBody;
import phpjvm.runtime.call.Closure;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.call.MagicCall;
import phpjvm.runtime.call.MethodResolver;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.ops.TypeTestOps;
import phpjvm.runtime.value.Values;

/**
 * The inline cache for calls to one method name in a function. A site serves only one of instance calls, static calls
 * and {@code new}.
 */
public final class MethodSite extends ClassCache {
    private static final FunctionBody[] NO_CALLEES = {};
    private final FunctionBody code;
    private final String name;
    /** The receiver class while the site is monomorphic. */
    private @Nullable PhpClass monomorphicClass;

    private @Nullable FunctionBody firstCallee;

    /** The first receiver class, if its method is static. */
    private @Nullable PhpClass staticClass;

    private @Nullable FunctionBody[] callees = NO_CALLEES;

    public MethodSite(FunctionBody code, String name) {
        this.code = code;
        this.name = name;
    }

    private @Nullable FunctionBody getCachedCallee(PhpClass cls) {
        if (cls == monomorphicClass) return firstCallee;
        int index = indexOf(cls);
        return index < 0 ? null : callees[index];
    }

    private FunctionBody cacheCallee(PhpClass cls, FunctionBody found) {
        FunctionBody callee = BuiltinBody.bindToCaller(found, code);
        if (firstCallee == null) {
            monomorphicClass = cls;
            firstCallee = callee;
            if (callee.function.hasFlag(Flags.STATIC)) staticClass = cls;
        } else if (getCachedCallee(cls) == null) {
            if (monomorphicClass != null) callees = putEntry(monomorphicClass, firstCallee, callees);
            monomorphicClass = null;
            callees = putEntry(cls, callee, callees);
        }
        return callee;
    }

    @Operation(effect = Operation.Effect.THROWS)
    public FunctionBody resolveMethod(@Tag Object receiver) {
        FunctionBody callee = receiver instanceof PhpObject object ? getCachedCallee(object.cls) : null;
        return callee != null ? callee : lookUpMethod(receiver);
    }

    @OutOfLine
    private FunctionBody lookUpMethod(Object receiver) {
        if (!(receiver instanceof PhpObject object))
            throw Errors.newError("Call to a member function " + name + "() on " + Values.getValueName(receiver));
        FunctionBody found = MethodResolver.resolveInstanceMethod(object, name, code.function.scope);
        // Each closure's __invoke() has its own signature.
        return object instanceof Closure && name.equalsIgnoreCase("__invoke") ? found : cacheCallee(object.cls, found);
    }

    @Operation(effect = Operation.Effect.THROWS)
    public FunctionBody resolveStaticMethod(PhpClass cls, @Nullable Object callerReceiver) {
        return cls == staticClass && firstCallee != null ? firstCallee : lookUpStaticMethod(cls, callerReceiver);
    }

    @OutOfLine
    private FunctionBody lookUpStaticMethod(PhpClass cls, @Nullable Object callerReceiver) {
        FunctionBody callee = getCachedCallee(cls);
        if (callee != null
                && (callee.function.hasFlag(Flags.STATIC)
                        || TypeTestOps.isInstance(Objects.requireNonNullElse(callerReceiver, cls), cls))) return callee;
        FunctionBody found = MethodResolver.resolveStaticMethod(cls, name, code.function.scope, callerReceiver);
        return found instanceof MagicCall || cls.hasFlag(Flags.TRAIT)
                ? BuiltinBody.bindToCaller(found, code)
                : cacheCallee(cls, found);
    }

    @Operation(effect = Operation.Effect.THROWS)
    public FunctionBody resolveConstructor(PhpClass cls) {
        return cls == monomorphicClass && firstCallee != null ? firstCallee : lookUpConstructor(cls);
    }

    @OutOfLine
    private FunctionBody lookUpConstructor(PhpClass cls) {
        FunctionBody callee = getCachedCallee(cls);
        return callee != null ? callee : cacheCallee(cls, MethodResolver.resolveConstructor(cls, code.function.scope));
    }
}
