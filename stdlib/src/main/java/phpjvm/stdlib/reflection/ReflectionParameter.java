package phpjvm.stdlib.reflection;

import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.call.Closure;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.Initializer;
import phpjvm.runtime.decl.ParamInfo;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.unit.Unit;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.core.AttributeClasses;
import phpjvm.stdlib.core.ConstantFunctions;

/** Reflects a parameter of a function or method. */
@BuiltinClass(
        value = "ReflectionParameter",
        interfaces = "Reflector",
        flags = Reflection.REFLECTOR_FLAGS,
        properties = @BuiltinClass.Prop(name = "name", type = "string"))
public class ReflectionParameter extends AbstractReflector {
    private static final String USE_TYPE = "since 8.0, use ReflectionParameter::getType() instead";

    private @Nullable PhpFunction function;
    private int position;

    public ReflectionParameter(PhpClass cls) {
        super(cls);
    }

    static ReflectionParameter of(PhpFunction function, int position, @Nullable Closure closure) {
        ReflectionParameter reflector =
                new ReflectionParameter(function.context.prepareBuiltinClass("ReflectionParameter"));
        reflector.setSubject(function, position, closure);
        return reflector;
    }

    private void setSubject(PhpFunction subject, int index, @Nullable Closure closure) {
        function = subject;
        position = index;
        setSourceObject(closure);
        setPropertyUnchecked("name", getParamInfo().name());
    }

    private PhpFunction getFunction() {
        return Reflection.requireInitialized(function);
    }

    private ParamInfo getParamInfo() {
        return getFunction().info.params().get(position);
    }

    private @Nullable TypeInfo getReflectedType() {
        return ReflectionFunctionAbstract.toReflectedType(
                getFunction(), getParamInfo().type());
    }

    @Builtin("__construct")
    public void construct(@PhpType("") Object function, @PhpType("int|string") Object param) {
        PhpFunction found = resolveFunction(function);
        setSubject(
                found, findPosition(found.info.params(), param), function instanceof Closure closure ? closure : null);
    }

    private PhpFunction resolveFunction(Object callable) {
        if (callable instanceof String name) return ReflectionFunction.requireFunction(getContext(), name);
        if (callable instanceof Closure closure) return closure.body.function;
        if (callable instanceof PhpObject object) return ReflectionMethod.requireMethod(object.cls, object, "__invoke");
        if (!(callable instanceof PhpArray pair)) {
            throw BuiltinErrors.newArgumentError(
                    "ReflectionException",
                    1,
                    "must be a string, an array(class, method), or a callable object, " + Values.getValueName(callable)
                            + " given");
        }
        Object owner = pair.get(0);
        Object method = pair.get(1);
        if (owner == null || method == null)
            throw Reflection.createException("Expected array($object, $method) or array($classname, $method)");
        return ReflectionMethod.requireMethod(
                Reflection.resolveClass(getContext(), owner, 0), owner, Values.toStr(method));
    }

    private static int findPosition(List<ParamInfo> params, Object param) {
        if (param instanceof Long offset) {
            if (offset < 0) throw BuiltinErrors.newArgumentValueError(2, "must be greater than or equal to 0");
            if (offset < params.size()) return offset.intValue();
            throw Reflection.createException("The parameter specified by its offset could not be found");
        }
        for (int i = 0; i < params.size(); i++) if (params.get(i).name().equals(param)) return i;
        throw Reflection.createException("The parameter specified by its name could not be found");
    }

    @Builtin("__toString")
    public String describe() {
        return FunctionFormatter.formatParameter(getFunction(), position);
    }

    @Builtin(value = "getName", flags = Flags.TENTATIVE)
    public String getName() {
        return getParamInfo().name();
    }

    @Builtin(value = "isPassedByReference", flags = Flags.TENTATIVE)
    public boolean isPassedByReference() {
        return getParamInfo().hasFlag(Flags.BY_REFERENCE);
    }

    @Builtin(value = "canBePassedByValue", flags = Flags.TENTATIVE)
    public boolean canBePassedByValue() {
        return !getParamInfo().hasFlag(Flags.BY_REFERENCE) || getParamInfo().hasFlag(Flags.PREFER_REFERENCE);
    }

    @Builtin(value = "getDeclaringFunction", flags = Flags.TENTATIVE)
    public ReflectionFunctionAbstract getDeclaringFunction() {
        PhpClass scope = getFunction().scope;
        if (scope == null) return ReflectionFunction.of(getFunction(), getSourceObject());
        ReflectionMethod method = ReflectionMethod.of(scope, getFunction());
        method.setSourceObject(getSourceObject());
        return method;
    }

    @Builtin(value = "getDeclaringClass", flags = Flags.TENTATIVE)
    public @Nullable ReflectionClass getDeclaringClass() {
        PhpClass scope = getFunction().scope;
        return scope == null ? null : ReflectionClass.of(scope);
    }

    @Builtin(value = "getClass", flags = Flags.TENTATIVE, deprecated = USE_TYPE)
    public @Nullable ReflectionClass getClassOfType() {
        TypeInfo type = getReflectedType();
        List<List<String>> classes =
                type == null ? List.of() : type.withoutIterable().classes();
        if (classes.isEmpty()) return null;
        String name = classes.get(0).get(0);
        if (!name.equals("self") && !name.equals("parent"))
            return ReflectionClass.of(Reflection.resolveClass(getContext(), name, 0));
        PhpClass scope = getFunction().scope;
        String uses = "Parameter uses \"" + name + "\" as type ";
        if (scope == null) throw Reflection.createException(uses + "but function is not a class member");
        if (name.equals("self")) return ReflectionClass.of(scope);
        if (scope.parent == null) throw Reflection.createException(uses + "although class does not have a parent");
        return ReflectionClass.of(scope.parent);
    }

    @Builtin(value = "hasType", flags = Flags.TENTATIVE)
    public boolean hasType() {
        return getReflectedType() != null;
    }

    @Builtin(value = "getType", flags = Flags.TENTATIVE)
    public @Nullable ReflectionType getType() {
        return ReflectionType.of(getContext(), getReflectedType());
    }

    private boolean hasOnlyType(int builtinType) {
        TypeInfo type = getReflectedType();
        return type != null && (type.mask() & ~Types.NULL) == builtinType;
    }

    @Builtin(value = "isArray", flags = Flags.TENTATIVE, deprecated = USE_TYPE)
    public boolean isArray() {
        return hasOnlyType(Types.ARRAY);
    }

    @Builtin(value = "isCallable", flags = Flags.TENTATIVE, deprecated = USE_TYPE)
    public boolean isCallable() {
        return hasOnlyType(Types.CALLABLE);
    }

    @Builtin(value = "allowsNull", flags = Flags.TENTATIVE)
    public boolean allowsNull() {
        TypeInfo type = getReflectedType();
        return type == null || type.allowsAny(Types.NULL);
    }

    @Builtin(value = "getPosition", flags = Flags.TENTATIVE)
    public long getPosition() {
        getFunction();
        return position;
    }

    @Builtin(value = "isOptional", flags = Flags.TENTATIVE)
    public boolean isOptional() {
        return position >= getFunction().info.getRequiredCount();
    }

    @Builtin(value = "isDefaultValueAvailable", flags = Flags.TENTATIVE)
    public boolean isDefaultValueAvailable() {
        return getParamInfo().initializer() != null && isOptional();
    }

    private Initializer requireDefaultValue() {
        Initializer initial = isDefaultValueAvailable() ? getParamInfo().initializer() : null;
        if (initial == null) throw Reflection.createException("Internal error: Failed to retrieve the default value");
        return initial;
    }

    @Builtin(value = "getDefaultValue", flags = Flags.TENTATIVE)
    public Object getDefaultValue() {
        String constant = getFunction().unit == null ? requireDefaultValue().getConstantName() : null;
        if (constant != null) return ConstantFunctions.lookUpConstant(new Caller(getContext(), null, null), constant);
        return Unit.evaluateInitializer(requireDefaultValue(), getFunction().unit, getFunction().scope);
    }

    @Builtin(value = "isDefaultValueConstant", flags = Flags.TENTATIVE)
    public boolean isDefaultValueConstant() {
        return requireDefaultValue().getConstantName() != null;
    }

    @Builtin(value = "getDefaultValueConstantName", flags = Flags.TENTATIVE)
    public @Nullable String getDefaultValueConstantName() {
        return requireDefaultValue().getConstantName();
    }

    @Builtin(value = "isVariadic", flags = Flags.TENTATIVE)
    public boolean isVariadic() {
        return getParamInfo().hasFlag(Flags.VARIADIC);
    }

    @Builtin("isPromoted")
    public boolean isPromoted() {
        return getParamInfo().hasFlag(Flags.PROMOTED);
    }

    @Builtin("getAttributes")
    public PhpArray getAttributes(@Default("null") @Nullable String name, @Default("0") long flags) {
        return new Attributes(
                        getParamInfo().origin(),
                        AttributeClasses.Attribute.TARGET_PARAMETER,
                        getFunction().unit,
                        getFunction().scope)
                .createReflectors(getContext(), name, flags);
    }
}
