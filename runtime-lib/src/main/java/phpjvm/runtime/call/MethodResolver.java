package phpjvm.runtime.call;

import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.decl.Origin;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;

/** Resolves the method of a {@code ->}, {@code ::} or {@code new} expression, or throws PHP's Error. */
public final class MethodResolver {
    private MethodResolver() {}

    /**
     * Looks up a method. A private method of {@code scope} takes precedence over a subclass's method of the same name.
     */
    public static @Nullable PhpFunction findMethod(PhpClass cls, String lowerName, @Nullable PhpClass scope) {
        if (scope != null && scope != cls && cls.isSubtypeOf(scope)) {
            PhpFunction own = scope.findMethod(lowerName);
            if (own != null && own.scope == scope && own.hasFlag(Flags.PRIVATE)) return own;
        }
        return cls.findMethod(lowerName);
    }

    public static FunctionBody resolveInstanceMethod(PhpObject object, String name, @Nullable PhpClass scope) {
        String lower = Bytes.toLowerCase(name);
        if (object instanceof Closure closure && lower.equals("__invoke")) return closure.createInvoker();
        FunctionBody foreign = findForeignMethod(object.cls, name, false);
        if (foreign != null) return foreign;
        PhpFunction method = findMethod(object.cls, lower, scope);
        if (method != null && method.isVisibleFrom(scope)) return method.getBody();
        PhpFunction handler = object.cls.findMethod("__call");
        PhpObject delegate = handler == null && method == null ? object.getMethodDelegate() : null;
        if (delegate != null && hasCallableMethod(delegate, lower))
            return new DelegatedCall(resolveInstanceMethod(delegate, name, null));
        if (handler == null) throw newMethodAccessError(object.cls, method, name, scope);
        return new MagicCall(handler, name);
    }

    static @Nullable FunctionBody findForeignMethod(PhpClass cls, String name, boolean isStatic) {
        return cls.foreign == null ? null : cls.foreign.findMethod(name, isStatic);
    }

    static boolean hasCallableMethod(PhpObject object, String lowerName) {
        if (object.cls.findMethod(lowerName) != null || object.cls.findMethod("__call") != null) return true;
        PhpObject delegate = object.getMethodDelegate();
        return delegate != null && hasCallableMethod(delegate, lowerName);
    }

    /**
     * Resolves {@code A::m()}, which calls an instance method if {@code callerReceiver} is an instance of {@code cls}.
     */
    public static FunctionBody resolveStaticMethod(
            PhpClass cls, String name, @Nullable PhpClass scope, @Nullable Object callerReceiver) {
        FunctionBody foreign = findForeignMethod(cls, name, true);
        if (foreign != null) return foreign;
        PhpObject thisObject =
                callerReceiver instanceof PhpObject object && object.cls.isSubtypeOf(cls) ? object : null;
        String lower = Bytes.toLowerCase(name);
        PhpFunction method = cls.findMethod(lower);
        if (lower.equals("__construct")) checkConstructorCall(cls, thisObject);
        if (method == null || !method.isVisibleFrom(scope)) {
            PhpFunction handler = thisObject != null && cls.findMethod("__call") != null
                    ? thisObject.cls.findMethod("__call")
                    : cls.findMethod("__callstatic");
            if (handler == null) throw newMethodAccessError(cls, method, name, scope);
            return checkStaticCallee(cls, new MagicCall(handler, name), handler);
        }
        FunctionBody code = checkStaticCallee(cls, method.getBody(), method);
        if (thisObject == null && !method.hasFlag(Flags.STATIC)) {
            throw Errors.newError("Non-static method " + method.getQualifiedName() + "() cannot be called statically");
        }
        return code;
    }

    private static void checkConstructorCall(PhpClass cls, @Nullable PhpObject thisObject) {
        PhpFunction constructor = cls.constructor;
        if (constructor == null) throw Errors.newError("Cannot call constructor");
        if (thisObject != null && thisObject.cls != constructor.scope && constructor.hasFlag(Flags.PRIVATE)) {
            throw Errors.newError("Cannot call private " + cls.getDisplayName() + "::__construct()");
        }
    }

    /** Resolves the constructor for {@code new}. Without one, returns a body that ignores its arguments. */
    public static FunctionBody resolveConstructor(PhpClass cls, @Nullable PhpClass scope) {
        PhpFunction constructor = cls.constructor;
        if (constructor == null) return new NoConstructor(cls);
        if (constructor.isVisibleFrom(scope)) return constructor.getBody();
        throw Errors.newError("Call to " + Flags.getVisibilityName(constructor.flags) + " "
                + constructor.getQualifiedName() + "() from " + PhpClass.describeScope(scope));
    }

    private static ThrownException newMethodAccessError(
            PhpClass cls, @Nullable PhpFunction method, String name, @Nullable PhpClass scope) {
        if (method == null || method.scope == null)
            return Errors.newError("Call to undefined method " + cls.getDisplayName() + "::" + name + "()");
        return Errors.newError("Call to " + Flags.getVisibilityName(method.flags) + " method "
                + method.scope.getDisplayName() + "::" + name + "() from " + PhpClass.describeScope(scope));
    }

    private static final class NoConstructor extends FunctionBody {
        private static final FunctionInfo SIGNATURE = new FunctionInfo(
                -1, "__construct", "", Flags.PUBLIC, List.of(), null, List.of(), List.of(), Origin.NONE, null);

        NoConstructor(PhpClass cls) {
            super(new PhpFunction(cls.context, SIGNATURE, null, cls));
        }

        @Override
        public Object call0(@Nullable Object self) {
            return Null.NULL;
        }
    }

    /** Returns {@code callee}, which {@code declaration} implements, after the diagnostics for abstract and trait methods. */
    private static FunctionBody checkStaticCallee(PhpClass cls, FunctionBody callee, PhpFunction declaration) {
        if (declaration.hasFlag(Flags.ABSTRACT))
            throw Errors.newError("Cannot call abstract method " + callee.function.getQualifiedName() + "()");
        if (cls.hasFlag(Flags.TRAIT))
            Errors.raiseDeprecation("Calling static trait method " + callee.function.getQualifiedName()
                    + " is deprecated, it should only be called on a class using the trait");
        return callee;
    }
}
