package phpjvm.stdlib.reflection;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.call.Closure;
import phpjvm.runtime.call.ClosureDebugInfo;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.object.PhpObject;
import phpjvm.stdlib.core.AttributeClasses;

/** Base class of the reflectors of functions, closures and methods. */
@BuiltinClass(
        value = "ReflectionFunctionAbstract",
        interfaces = "Reflector",
        flags = Flags.ABSTRACT | Reflection.REFLECTOR_FLAGS,
        properties = @BuiltinClass.Prop(name = "name", type = "string"))
public class ReflectionFunctionAbstract extends AbstractReflector {
    private @Nullable PhpFunction function;

    public ReflectionFunctionAbstract(PhpClass cls) {
        super(cls);
    }

    final void setSubject(PhpFunction subject, @Nullable PhpObject closure) {
        function = subject;
        setSourceObject(closure);
        setPropertyUnchecked("name", subject.name);
    }

    final PhpFunction getSubject() {
        return Reflection.requireInitialized(function);
    }

    final @Nullable Closure getSourceClosure() {
        getSubject();
        return getSourceObject() instanceof Closure closure ? closure : null;
    }

    /** Returns {@code type}, from the signature of {@code function}, in the form that reflection reports. */
    static @Nullable TypeInfo toReflectedType(PhpFunction function, @Nullable TypeInfo type) {
        // PHP has no type declaration for resources.
        if (type != null && type.allowsAny(Types.RESOURCE) && type.mask() != Types.MIXED) return null;
        PhpClass scope = function.scope;
        if (scope == null || function.hasFlag(Flags.CLOSURE)) return type;
        return function.info.className().equals(scope.info.name()) ? scope.resolveRelativeNames(type) : type;
    }

    @Builtin(value = "inNamespace", flags = Flags.TENTATIVE)
    public boolean inNamespace() {
        return !getNamespaceName().isEmpty();
    }

    @Builtin(value = "isClosure", flags = Flags.TENTATIVE)
    public boolean isClosure() {
        return getSubject().hasFlag(Flags.CLOSURE)
                || (getSourceClosure() != null && this instanceof ReflectionFunction);
    }

    @Builtin(value = "isDeprecated", flags = Flags.TENTATIVE)
    public boolean isDeprecated() {
        return getSubject().hasFlag(Flags.DEPRECATED);
    }

    @Builtin(value = "isInternal", flags = Flags.TENTATIVE)
    public boolean isInternal() {
        return getSubject().unit == null;
    }

    @Builtin(value = "isUserDefined", flags = Flags.TENTATIVE)
    public boolean isUserDefined() {
        return getSubject().unit != null;
    }

    @Builtin(value = "isGenerator", flags = Flags.TENTATIVE)
    public boolean isGenerator() {
        return getSubject().hasFlag(Flags.GENERATOR);
    }

    @Builtin(value = "isVariadic", flags = Flags.TENTATIVE)
    public boolean isVariadic() {
        return getSubject().hasFlag(Flags.VARIADIC);
    }

    @Builtin(value = "isStatic", flags = Flags.TENTATIVE)
    public boolean isStatic() {
        return getSubject().hasFlag(Flags.STATIC);
    }

    @Builtin(value = "getClosureThis", flags = Flags.TENTATIVE)
    public @Nullable PhpObject getClosureThis() {
        Closure closure = getSourceClosure();
        return closure != null && closure.receiver instanceof PhpObject object ? object : null;
    }

    @Builtin(value = "getClosureScopeClass", flags = Flags.TENTATIVE)
    public @Nullable ReflectionClass getClosureScopeClass() {
        Closure closure = getSourceClosure();
        PhpClass scope = closure == null ? null : closure.body.function.scope;
        return scope == null ? null : ReflectionClass.of(scope);
    }

    @Builtin(value = "getClosureCalledClass", flags = Flags.TENTATIVE)
    public @Nullable ReflectionClass getClosureCalledClass() {
        Closure closure = getSourceClosure();
        if (closure == null || closure.receiver == null) return getClosureScopeClass();
        return ReflectionClass.of(Caller.getReceiverClass(closure.receiver));
    }

    @Builtin("getClosureUsedVariables")
    public PhpArray getClosureUsedVariables() {
        Closure closure = getSourceClosure();
        return closure == null ? PhpArray.EMPTY : ClosureDebugInfo.getCaptures(closure);
    }

    @Builtin(value = "getDocComment", flags = Flags.TENTATIVE)
    @PhpType("string|false")
    public Object getDocComment() {
        return Reflection.getDocCommentOrFalse(
                getSubject().unit, getSubject().info.origin());
    }

    @Builtin(value = "getEndLine", flags = Flags.TENTATIVE)
    @PhpType("int|false")
    public Object getEndLine() {
        return Reflection.getLineOrFalse(
                getSubject().unit, getSubject().info.origin().endLine());
    }

    @Builtin(value = "getExtension", flags = Flags.TENTATIVE)
    public @Nullable ReflectionExtension getExtension() {
        return ReflectionExtension.of(getContext(), ExtensionLookup.findExtension(getSubject()));
    }

    @Builtin(value = "getExtensionName", flags = Flags.TENTATIVE)
    @PhpType("string|false")
    public Object getExtensionName() {
        return Reflection.orFalse(ExtensionLookup.findExtension(getSubject()));
    }

    @Builtin(value = "getFileName", flags = Flags.TENTATIVE)
    @PhpType("string|false")
    public Object getFileName() {
        return Reflection.getFileNameOrFalse(getSubject().unit);
    }

    @Builtin(value = "getName", flags = Flags.TENTATIVE)
    public String getName() {
        return getSubject().name;
    }

    @Builtin(value = "getNamespaceName", flags = Flags.TENTATIVE)
    public String getNamespaceName() {
        return getSubject().hasFlag(Flags.CLOSURE) ? "" : Reflection.getNamespace(getName());
    }

    @Builtin(value = "getNumberOfParameters", flags = Flags.TENTATIVE)
    public long getNumberOfParameters() {
        return getSubject().info.params().size();
    }

    @Builtin(value = "getNumberOfRequiredParameters", flags = Flags.TENTATIVE)
    public long getNumberOfRequiredParameters() {
        return getSubject().info.getRequiredCount();
    }

    @Builtin(value = "getParameters", flags = Flags.TENTATIVE)
    public PhpArray getParameters() {
        int count = getSubject().info.params().size();
        PhpArray parameters = new PhpArray(count);
        for (int i = 0; i < count; i++) parameters.append(ReflectionParameter.of(getSubject(), i, getSourceClosure()));
        return parameters;
    }

    @Builtin(value = "getShortName", flags = Flags.TENTATIVE)
    public String getShortName() {
        return getSubject().hasFlag(Flags.CLOSURE) ? getName() : Reflection.getShortName(getName());
    }

    @Builtin(value = "getStartLine", flags = Flags.TENTATIVE)
    @PhpType("int|false")
    public Object getStartLine() {
        return Reflection.getLineOrFalse(
                getSubject().unit, getSubject().info.origin().line());
    }

    @Builtin(value = "getStaticVariables", flags = Flags.TENTATIVE)
    public PhpArray getStaticVariables() {
        Closure closure = getSourceClosure();
        if (getSubject().unit == null) return PhpArray.EMPTY;
        return closure != null
                ? ClosureDebugInfo.getVariables(closure)
                : ClosureDebugInfo.addStaticVariables(
                        new PhpArray(), getSubject().info, getSubject().getStatics());
    }

    @Builtin(value = "returnsReference", flags = Flags.TENTATIVE)
    public boolean returnsReference() {
        return getSubject().hasFlag(Flags.BY_REFERENCE);
    }

    private @Nullable TypeInfo findReturnType(boolean tentative) {
        return getSubject().hasFlag(Flags.TENTATIVE) == tentative
                ? toReflectedType(getSubject(), getSubject().info.returnType())
                : null;
    }

    @Builtin(value = "hasReturnType", flags = Flags.TENTATIVE)
    public boolean hasReturnType() {
        return findReturnType(false) != null;
    }

    @Builtin(value = "getReturnType", flags = Flags.TENTATIVE)
    public @Nullable ReflectionType getReturnType() {
        return ReflectionType.of(getContext(), findReturnType(false));
    }

    @Builtin("hasTentativeReturnType")
    public boolean hasTentativeReturnType() {
        return findReturnType(true) != null;
    }

    @Builtin("getTentativeReturnType")
    public @Nullable ReflectionType getTentativeReturnType() {
        return ReflectionType.of(getContext(), findReturnType(true));
    }

    @Builtin("getAttributes")
    public PhpArray getAttributes(@Default("null") @Nullable String name, @Default("0") long flags) {
        PhpFunction subject = getSubject();
        long target = subject.scope == null || subject.hasFlag(Flags.CLOSURE)
                ? AttributeClasses.Attribute.TARGET_FUNCTION
                : AttributeClasses.Attribute.TARGET_METHOD;
        return new Attributes(subject.info.origin(), target, subject.unit, subject.scope)
                .createReflectors(getContext(), name, flags);
    }
}
