package phpjvm.stdlib.reflection;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.Variadic;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.call.Closure;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.decl.Origin;
import phpjvm.runtime.decl.ParamInfo;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;

/** Reflects a method or property hook. */
@BuiltinClass(
        value = "ReflectionMethod",
        parent = "ReflectionFunctionAbstract",
        properties = @BuiltinClass.Prop(name = "class", type = "string"))
public class ReflectionMethod extends ReflectionFunctionAbstract {
    @BuiltinConstant
    public static final long IS_STATIC = Flags.STATIC;

    @BuiltinConstant
    public static final long IS_PUBLIC = Flags.PUBLIC;

    @BuiltinConstant
    public static final long IS_PROTECTED = Flags.PROTECTED;

    @BuiltinConstant
    public static final long IS_PRIVATE = Flags.PRIVATE;

    @BuiltinConstant
    public static final long IS_ABSTRACT = Flags.ABSTRACT;

    @BuiltinConstant
    public static final long IS_FINAL = Flags.FINAL;

    /** The class that the method was looked up on, which may have inherited it. */
    private @Nullable PhpClass reflectedClass;

    public ReflectionMethod(PhpClass cls) {
        super(cls);
    }

    static ReflectionMethod of(PhpClass cls, PhpFunction method) {
        ReflectionMethod reflector = new ReflectionMethod(cls.context.prepareBuiltinClass("ReflectionMethod"));
        reflector.setMethod(cls, method, null);
        return reflector;
    }

    /**
     * Returns the method {@code name} of {@code cls}, or null. For {@code Closure::__invoke}, the signature is that of
     * {@code object} if it is a closure.
     */
    static @Nullable PhpFunction findMethod(PhpClass cls, @Nullable Object object, String name) {
        String lowerName = Bytes.toLowerCase(name);
        if (!lowerName.equals("__invoke") || !cls.name.equals("Closure")) return cls.findMethod(lowerName);
        FunctionInfo body = object instanceof Closure closure ? closure.body.function.info : null;
        List<ParamInfo> params = new ArrayList<>();
        if (body != null) {
            for (ParamInfo param : body.params())
                params.add(new ParamInfo(param.name(), param.flags(), param.type(), null, param.origin()));
        }
        int flags = Flags.PUBLIC | (body == null ? 0 : body.flags() & (Flags.BY_REFERENCE | Flags.VARIADIC));
        FunctionInfo info = new FunctionInfo(
                -1,
                "__invoke",
                cls.name,
                flags,
                params,
                body == null ? null : body.returnType(),
                List.of(),
                List.of(),
                Origin.NONE,
                null);
        return new PhpFunction(cls.context, info, null, cls);
    }

    static PhpFunction requireMethod(PhpClass cls, @Nullable Object object, String name) {
        PhpFunction method = findMethod(cls, object, name);
        if (method == null)
            throw Reflection.createException("Method " + cls.getDisplayName() + "::" + name + "() does not exist");
        return method;
    }

    static int getModifierFlags(PhpFunction method) {
        return method.flags & (Flags.VISIBILITY | Flags.STATIC | Flags.ABSTRACT | Flags.FINAL);
    }

    private void setMethod(PhpClass cls, PhpFunction method, @Nullable PhpObject closure) {
        reflectedClass = cls;
        setSubject(method, closure);
        setPropertyUnchecked("class", getOwnerClass().name);
    }

    private PhpClass getOwnerClass() {
        return Reflection.requireInitialized(getSubject().scope);
    }

    private boolean isClosureInvoke() {
        return getSubject().unit == null
                && getSubject().info.java() == null
                && getOwnerClass().name.equals("Closure");
    }

    @Builtin("__construct")
    public void construct(@PhpType("object|string") Object objectOrMethod, @Default("null") @Nullable String method) {
        if (method != null) {
            PhpClass found = Reflection.resolveClass(getContext(), objectOrMethod, 0);
            setMethod(found, requireMethod(found, objectOrMethod, method), null);
            if (isClosureInvoke() && objectOrMethod instanceof Closure closure) setSourceObject(closure);
            return;
        }
        Errors.raiseDeprecation("Calling ReflectionMethod::__construct() with 1 argument is deprecated, use"
                + " ReflectionMethod::createFromMethodName() instead");
        if (!(objectOrMethod instanceof String qualified))
            throw BuiltinErrors.newArgumentValueError(
                    2, "cannot be null when argument #1 ($objectOrMethod) is an object");
        setMethodByQualifiedName(qualified);
    }

    private void setMethodByQualifiedName(String name) {
        int separatorIndex = name.indexOf("::");
        if (separatorIndex < 0)
            throw BuiltinErrors.newArgumentError("ReflectionException", 1, "must be a valid method name");
        construct(name.substring(0, separatorIndex), name.substring(separatorIndex + 2));
    }

    @Builtin("createFromMethodName")
    @PhpType("static")
    public static PhpObject createFromMethodName(Caller caller, String method) {
        PhpClass called = caller.receiver() == null
                ? caller.context().classes.requireClass("ReflectionMethod")
                : Caller.getReceiverClass(caller.receiver());
        ReflectionMethod reflector = (ReflectionMethod) called.instantiate();
        try {
            reflector.setMethodByQualifiedName(method);
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(RefCounts.retainAndGet(reflector));
        }
        return reflector;
    }

    @Builtin("__toString")
    public String describe() {
        return FunctionFormatter.formatFunction(getSubject(), reflectedClass, null, "");
    }

    @Builtin(value = "isPublic", flags = Flags.TENTATIVE)
    public boolean isPublic() {
        return getSubject().hasFlag(Flags.PUBLIC);
    }

    @Builtin(value = "isPrivate", flags = Flags.TENTATIVE)
    public boolean isPrivate() {
        return getSubject().hasFlag(Flags.PRIVATE);
    }

    @Builtin(value = "isProtected", flags = Flags.TENTATIVE)
    public boolean isProtected() {
        return getSubject().hasFlag(Flags.PROTECTED);
    }

    @Builtin(value = "isAbstract", flags = Flags.TENTATIVE)
    public boolean isAbstract() {
        return getSubject().hasFlag(Flags.ABSTRACT);
    }

    @Builtin(value = "isFinal", flags = Flags.TENTATIVE)
    public boolean isFinal() {
        return getSubject().hasFlag(Flags.FINAL);
    }

    @Builtin(value = "isConstructor", flags = Flags.TENTATIVE)
    public boolean isConstructor() {
        return getSubject() == Reflection.requireInitialized(reflectedClass).constructor;
    }

    @Builtin(value = "isDestructor", flags = Flags.TENTATIVE)
    public boolean isDestructor() {
        return getSubject().name.equalsIgnoreCase("__destruct");
    }

    @Builtin(value = "getClosure", flags = Flags.TENTATIVE)
    public Closure getClosure(@Default("null") @Nullable PhpObject object) {
        if (isStatic()) return Closure.of(getSubject().getBody(), getOwnerClass());
        if (object == null) throw BuiltinErrors.newArgumentValueError(1, "cannot be null for non-static methods");
        checkInstance(object);
        return isClosureInvoke() ? (Closure) object : Closure.of(getSubject().getBody(), object);
    }

    private void checkInstance(PhpObject object) {
        if (!object.cls.isSubtypeOf(getOwnerClass()))
            throw Reflection.createException(
                    "Given object is not an instance of the class this method was declared in");
    }

    @Builtin(value = "getModifiers", flags = Flags.TENTATIVE)
    public long getModifiers() {
        return getModifierFlags(getSubject());
    }

    @Builtin(value = "invoke", flags = Flags.TENTATIVE)
    public Object invoke(@Nullable PhpObject object, @Variadic PhpArray args) {
        return invokeArgs(object, args);
    }

    @Builtin(value = "invokeArgs", flags = Flags.TENTATIVE)
    public Object invokeArgs(@Nullable PhpObject object, PhpArray args) {
        PhpFunction method = getSubject();
        if (isAbstract())
            throw Reflection.createException("Trying to invoke abstract method " + method.getQualifiedName() + "()");
        if (isStatic()) return new Callback(method.getBody(), reflectedClass, Null.NULL).callOnce(args);
        if (object == null)
            throw Reflection.createException(
                    "Trying to invoke non static method " + method.getQualifiedName() + "() without an object");
        checkInstance(object);
        return new Callback(
                        isClosureInvoke() ? ((Closure) object).createInvoker() : method.getBody(), object, Null.NULL)
                .callOnce(args);
    }

    @Builtin(value = "getDeclaringClass", flags = Flags.TENTATIVE)
    public ReflectionClass getDeclaringClass() {
        return ReflectionClass.of(getOwnerClass());
    }

    private @Nullable PhpFunction findPrototype() {
        return Reflection.requireInitialized(reflectedClass).findMethodPrototype(Bytes.toLowerCase(getSubject().name));
    }

    @Builtin(value = "getPrototype", flags = Flags.TENTATIVE)
    public ReflectionMethod getPrototype() {
        PhpFunction prototype = findPrototype();
        if (prototype != null) return of(Reflection.requireInitialized(prototype.scope), prototype);
        throw Reflection.createException(
                "Method " + Reflection.requireInitialized(reflectedClass).getDisplayName() + "::" + getSubject().name
                        + " does not have a prototype");
    }

    @Builtin("hasPrototype")
    public boolean hasPrototype() {
        return findPrototype() != null;
    }

    @Builtin(
            value = "setAccessible",
            flags = Flags.TENTATIVE,
            deprecated = "since 8.5, as it has no effect since PHP 8.1")
    public void setAccessible(boolean accessible) {}
}
