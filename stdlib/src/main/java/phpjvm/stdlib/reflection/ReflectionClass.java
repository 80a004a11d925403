package phpjvm.stdlib.reflection;

import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.Variadic;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.ClassConstant;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.TraitRuleInfo;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.object.LazyObjectState;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.object.PropertyAccess;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;
import phpjvm.stdlib.core.AttributeClasses;

/** Reflects a class, interface, trait or enum. */
@BuiltinClass(
        value = "ReflectionClass",
        interfaces = "Reflector",
        flags = Reflection.REFLECTOR_FLAGS,
        properties = @BuiltinClass.Prop(name = "name", type = "string"))
public class ReflectionClass extends AbstractReflector {
    @BuiltinConstant
    public static final long IS_IMPLICIT_ABSTRACT = 16;

    @BuiltinConstant
    public static final long IS_EXPLICIT_ABSTRACT = Flags.ABSTRACT;

    @BuiltinConstant
    public static final long IS_FINAL = Flags.FINAL;

    @BuiltinConstant
    public static final long IS_READONLY = Reflection.READONLY_CLASS;

    @BuiltinConstant
    public static final long SKIP_INITIALIZATION_ON_SERIALIZE = 8;

    @BuiltinConstant
    public static final long SKIP_DESTRUCTOR = 16;

    private static final int NON_INSTANTIABLE_FLAGS = Flags.INTERFACE | Flags.TRAIT | Flags.ABSTRACT | Flags.ENUM;

    private @Nullable PhpClass subject;

    public ReflectionClass(PhpClass cls) {
        super(cls);
    }

    static ReflectionClass of(PhpClass cls) {
        ReflectionClass reflector = (ReflectionClass) cls.context
                .classes
                .requireClass(cls.hasFlag(Flags.ENUM) ? "ReflectionEnum" : "ReflectionClass")
                .instantiate();
        reflector.setSubject(cls);
        return reflector;
    }

    final void setSubject(PhpClass reflected) {
        subject = reflected;
        setPropertyUnchecked("name", reflected.name);
    }

    final PhpClass getSubject() {
        return Reflection.requireInitialized(subject);
    }

    @Builtin("__construct")
    public void construct(@PhpType("object|string") Object objectOrClass) {
        setSubject(Reflection.resolveClass(getContext(), objectOrClass, -1));
    }

    @Builtin("__toString")
    public String describe() {
        return ClassFormatter.formatClass(getSubject(), getSourceObject());
    }

    @Builtin(value = "getName", flags = Flags.TENTATIVE)
    public String getName() {
        return getSubject().name;
    }

    @Builtin(value = "isInternal", flags = Flags.TENTATIVE)
    public boolean isInternal() {
        return getSubject().unit == null;
    }

    @Builtin(value = "isUserDefined", flags = Flags.TENTATIVE)
    public boolean isUserDefined() {
        return getSubject().unit != null;
    }

    @Builtin(value = "isAnonymous", flags = Flags.TENTATIVE)
    public boolean isAnonymous() {
        return getSubject().hasFlag(Flags.ANONYMOUS);
    }

    private boolean isInstantiableVia(@Nullable PhpFunction method) {
        return !getSubject().hasFlag(NON_INSTANTIABLE_FLAGS) && (method == null || method.hasFlag(Flags.PUBLIC));
    }

    @Builtin(value = "isInstantiable", flags = Flags.TENTATIVE)
    public boolean isInstantiable() {
        return isInstantiableVia(getSubject().constructor);
    }

    @Builtin(value = "isCloneable", flags = Flags.TENTATIVE)
    public boolean isCloneable() {
        return isInstantiableVia(getSubject().findMethod("__clone"))
                && !getSubject().hasFlag(Flags.NOT_CLONEABLE)
                && !getSubject().isSubtypeOf("Throwable");
    }

    @Builtin(value = "getFileName", flags = Flags.TENTATIVE)
    @PhpType("string|false")
    public Object getFileName() {
        return Reflection.getFileNameOrFalse(getSubject().unit);
    }

    @Builtin(value = "getStartLine", flags = Flags.TENTATIVE)
    @PhpType("int|false")
    public Object getStartLine() {
        return Reflection.getLineOrFalse(
                getSubject().unit, getSubject().info.origin().line());
    }

    @Builtin(value = "getEndLine", flags = Flags.TENTATIVE)
    @PhpType("int|false")
    public Object getEndLine() {
        return Reflection.getLineOrFalse(
                getSubject().unit, getSubject().info.origin().endLine());
    }

    @Builtin(value = "getDocComment", flags = Flags.TENTATIVE)
    @PhpType("string|false")
    public Object getDocComment() {
        return Reflection.getDocCommentOrFalse(
                getSubject().unit, getSubject().info.origin());
    }

    // Methods.

    @Builtin(value = "getConstructor", flags = Flags.TENTATIVE)
    public @Nullable ReflectionMethod getConstructor() {
        PhpFunction constructor = getSubject().constructor;
        return constructor == null ? null : ReflectionMethod.of(getSubject(), constructor);
    }

    @Builtin(value = "hasMethod", flags = Flags.TENTATIVE)
    public boolean hasMethod(String name) {
        return ReflectionMethod.findMethod(getSubject(), getSourceObject(), name) != null;
    }

    @Builtin(value = "getMethod", flags = Flags.TENTATIVE)
    public ReflectionMethod getMethod(String name) {
        return ReflectionMethod.of(getSubject(), ReflectionMethod.requireMethod(getSubject(), getSourceObject(), name));
    }

    @Builtin(value = "getMethods", flags = Flags.TENTATIVE)
    public PhpArray getMethods(@Default("null") @Nullable Long filter) {
        List<PhpFunction> methods = ClassMembers.listMethods(getSubject());
        if (getName().equals("Closure"))
            methods.add(ReflectionMethod.requireMethod(getSubject(), getSourceObject(), "__invoke"));
        PhpArray reflectors = new PhpArray();
        for (PhpFunction method : methods) {
            if (Reflection.matchesFilter(ReflectionMethod.getModifierFlags(method), filter))
                reflectors.append(ReflectionMethod.of(getSubject(), method));
        }
        return reflectors;
    }

    // Properties.

    @Builtin(value = "hasProperty", flags = Flags.TENTATIVE)
    public boolean hasProperty(String name) {
        return PropertyAccess.findProperty(getSubject(), name, null) != null
                || ReflectionProperty.isDynamicIn(getSourceObject(), name);
    }

    @Builtin(value = "getProperty", flags = Flags.TENTATIVE)
    public ReflectionProperty getProperty(String name) {
        int separatorIndex = name.indexOf("::");
        if (separatorIndex < 0 || hasProperty(name))
            return ReflectionProperty.of(
                    getSubject(), name, ReflectionProperty.requireProperty(getSubject(), getSourceObject(), name));
        PhpClass base = Reflection.resolveClass(getContext(), name.substring(0, separatorIndex), -1);
        String unqualifiedName = name.substring(separatorIndex + 2);
        if (getSubject().isSubtypeOf(base))
            return ReflectionProperty.of(
                    base, unqualifiedName, ReflectionProperty.requireProperty(base, null, unqualifiedName));
        throw Errors.newException(
                "ReflectionException",
                "Fully qualified property name " + base.name + "::$" + unqualifiedName
                        + " does not specify a base class of " + getName(),
                -1);
    }

    @Builtin(value = "getProperties", flags = Flags.TENTATIVE)
    public PhpArray getProperties(@Default("null") @Nullable Long filter) {
        PhpObject object = getSourceObject();
        List<String> dynamic = object != null && Reflection.matchesFilter(Flags.PUBLIC, filter)
                ? ReflectionProperty.listDynamicNames(object)
                : List.of();
        PhpArray reflectors = new PhpArray();
        for (Property property : ClassMembers.listProperties(getSubject())) {
            if (Reflection.matchesFilter(ReflectionProperty.getModifierFlags(property), filter))
                reflectors.append(ReflectionProperty.of(property.owner, property.name, property));
        }
        for (String name : dynamic) reflectors.append(ReflectionProperty.of(getSubject(), name, null));
        return reflectors;
    }

    // Constants.

    @Builtin(value = "hasConstant", flags = Flags.TENTATIVE)
    public boolean hasConstant(String name) {
        return getSubject().constants.containsKey(name);
    }

    @Builtin(value = "getConstants", flags = Flags.TENTATIVE)
    public PhpArray getConstants(@Default("null") @Nullable Long filter) {
        for (ClassConstant constant : getSubject().constants.values()) constant.getValue();
        PhpArray values = new PhpArray();
        for (ClassConstant constant : getSubject().constants.values())
            if (Reflection.matchesFilter(constant.info.flags(), filter))
                values.put(constant.info.name(), constant.getValue());
        return values;
    }

    @Builtin(value = "getReflectionConstants", flags = Flags.TENTATIVE)
    public PhpArray getReflectionConstants(@Default("null") @Nullable Long filter) {
        PhpArray reflectors = new PhpArray();
        for (ClassConstant constant : getSubject().constants.values()) {
            if (Reflection.matchesFilter(constant.info.flags(), filter))
                reflectors.append(ReflectionClassConstant.of(constant, "ReflectionClassConstant"));
        }
        return reflectors;
    }

    @Builtin(value = "getConstant", flags = Flags.TENTATIVE)
    public Object getConstant(String name) {
        for (ClassConstant constant : getSubject().constants.values()) constant.getValue();
        ClassConstant constant = getSubject().constants.get(name);
        if (constant != null) return constant.getValue();
        Errors.raiseDeprecation("ReflectionClass::getConstant() for a non-existent constant is deprecated, use"
                + " ReflectionClass::hasConstant() to check if the constant exists");
        return false;
    }

    @Builtin(value = "getReflectionConstant", flags = Flags.TENTATIVE)
    @PhpType("ReflectionClassConstant|false")
    public Object getReflectionConstant(String name) {
        ClassConstant constant = getSubject().constants.get(name);
        return constant == null ? false : ReflectionClassConstant.of(constant, "ReflectionClassConstant");
    }

    // Ancestors and kind.

    static PhpArray createReflectorsByName(List<PhpClass> classes) {
        PhpArray reflectors = new PhpArray();
        for (PhpClass cls : classes) reflectors.put(cls.name, of(cls));
        return reflectors;
    }

    static PhpArray listNames(List<PhpClass> classes) {
        PhpArray names = new PhpArray();
        for (PhpClass cls : classes) names.append(cls.name);
        return names;
    }

    @Builtin(value = "getInterfaces", flags = Flags.TENTATIVE)
    public PhpArray getInterfaces() {
        return createReflectorsByName(getSubject().interfaces);
    }

    @Builtin(value = "getInterfaceNames", flags = Flags.TENTATIVE)
    public PhpArray getInterfaceNames() {
        return listNames(getSubject().interfaces);
    }

    @Builtin(value = "isInterface", flags = Flags.TENTATIVE)
    public boolean isInterface() {
        return getSubject().hasFlag(Flags.INTERFACE);
    }

    @Builtin(value = "getTraits", flags = Flags.TENTATIVE)
    public PhpArray getTraits() {
        return createReflectorsByName(getSubject().traits);
    }

    @Builtin(value = "getTraitNames", flags = Flags.TENTATIVE)
    public PhpArray getTraitNames() {
        return PhpArray.of(getSubject().info.traits().toArray());
    }

    @Builtin(value = "getTraitAliases", flags = Flags.TENTATIVE)
    public PhpArray getTraitAliases() {
        PhpArray aliases = new PhpArray();
        for (TraitRuleInfo rule : getSubject().info.traitRules()) {
            String source = rule.trait();
            for (PhpClass trait : getSubject().traits)
                if (source.isEmpty() && trait.findMethod(Bytes.toLowerCase(rule.method())) != null) source = trait.name;
            if (!rule.alias().isEmpty()) aliases.put(rule.alias(), source + "::" + rule.method());
        }
        return aliases;
    }

    @Builtin(value = "isTrait", flags = Flags.TENTATIVE)
    public boolean isTrait() {
        return getSubject().hasFlag(Flags.TRAIT);
    }

    @Builtin("isEnum")
    public boolean isEnum() {
        return getSubject().hasFlag(Flags.ENUM);
    }

    @Builtin(value = "isAbstract", flags = Flags.TENTATIVE)
    public boolean isAbstract() {
        return ClassMembers.hasAbstractMembers(getSubject());
    }

    @Builtin(value = "isFinal", flags = Flags.TENTATIVE)
    public boolean isFinal() {
        return getSubject().hasFlag(Flags.FINAL);
    }

    @Builtin("isReadOnly")
    public boolean isReadOnly() {
        return getSubject().hasFlag(Flags.READONLY);
    }

    @Builtin(value = "getModifiers", flags = Flags.TENTATIVE)
    public long getModifiers() {
        return (getSubject().flags & (Flags.ABSTRACT | Flags.FINAL)) | (isReadOnly() ? IS_READONLY : 0);
    }

    // Instances.

    @Builtin(value = "isInstance", flags = Flags.TENTATIVE)
    public boolean isInstance(PhpObject object) {
        return object.cls.isSubtypeOf(getSubject());
    }

    @Builtin(value = "newInstance", flags = Flags.TENTATIVE)
    public PhpObject newInstance(@Variadic PhpArray args) {
        return Instantiator.newInstance(getSubject(), args);
    }

    @Builtin(value = "newInstanceWithoutConstructor", flags = Flags.TENTATIVE)
    public PhpObject newInstanceWithoutConstructor() {
        if (isInternal() && isFinal() && getSubject().hasBuiltinState()) {
            throw Reflection.createException(
                    "Class " + getName()
                            + " is an internal class marked as final that cannot be instantiated without invoking its constructor");
        }
        return getSubject().instantiate();
    }

    @Builtin(value = "newInstanceArgs", flags = Flags.TENTATIVE)
    public @Nullable PhpObject newInstanceArgs(@Default("[]") PhpArray args) {
        return Instantiator.newInstance(getSubject(), args);
    }

    @Builtin("newLazyGhost")
    public PhpObject newLazyGhost(Callback initializer, @Default("0") long options) {
        return LazyObjects.createLazyObject(getSubject(), initializer, false, options);
    }

    @Builtin("newLazyProxy")
    public PhpObject newLazyProxy(Callback factory, @Default("0") long options) {
        return LazyObjects.createLazyObject(getSubject(), factory, true, options);
    }

    @Builtin("resetAsLazyGhost")
    public void resetAsLazyGhost(PhpObject object, Callback initializer, @Default("0") long options) {
        LazyObjects.resetAsLazy(requireInstance(object), getSubject(), initializer, false, options);
    }

    @Builtin("resetAsLazyProxy")
    public void resetAsLazyProxy(PhpObject object, Callback factory, @Default("0") long options) {
        LazyObjects.resetAsLazy(requireInstance(object), getSubject(), factory, true, options);
    }

    @Builtin("initializeLazyObject")
    public PhpObject initializeLazyObject(PhpObject object) {
        return requireInstance(object).ensureInitialized();
    }

    @Builtin("isUninitializedLazyObject")
    public boolean isUninitializedLazyObject(PhpObject object) {
        return LazyObjects.findUninitializedState(requireInstance(object)) != null;
    }

    @Builtin("markLazyObjectAsInitialized")
    public PhpObject markLazyObjectAsInitialized(PhpObject object) {
        LazyObjectState pending = LazyObjects.findUninitializedState(requireInstance(object));
        if (pending != null) pending.markInitialized();
        return object.getProxyTarget();
    }

    @Builtin("getLazyInitializer")
    @PhpType("?callable")
    public Object getLazyInitializer(PhpObject object) {
        LazyObjectState pending = LazyObjects.findUninitializedState(requireInstance(object));
        return pending == null ? Null.NULL : Reflection.requireInitialized(pending.getInitializer()).value;
    }

    private PhpObject requireInstance(PhpObject object) {
        if (!isInstance(object))
            throw BuiltinErrors.newArgumentTypeError(1, getSubject().getDisplayName(), object);
        return object;
    }

    @Builtin(value = "getParentClass", flags = Flags.TENTATIVE)
    @PhpType("ReflectionClass|false")
    public Object getParentClass() {
        PhpClass parent = getSubject().parent;
        return parent == null ? false : of(parent);
    }

    @Builtin(value = "isSubclassOf", flags = Flags.TENTATIVE)
    public boolean isSubclassOf(@Named("class") @PhpType("ReflectionClass|string") Object other) {
        PhpClass base = other instanceof ReflectionClass reflector
                ? reflector.getSubject()
                : Reflection.resolveClass(getContext(), other, -1);
        return getSubject() != base && getSubject().isSubtypeOf(base);
    }

    // Static and default values.

    private @Nullable Property findStaticProperty(String name) {
        getSubject().evaluateConstants();
        Property property = PropertyAccess.findProperty(getSubject(), name, null);
        return property != null && property.hasFlag(Flags.STATIC) ? property : null;
    }

    @Builtin(value = "getStaticProperties", flags = Flags.TENTATIVE)
    public PhpArray getStaticProperties() {
        getSubject().evaluateDefaults();
        PhpArray values = new PhpArray();
        for (Property property : ClassMembers.listProperties(getSubject())) {
            Object value =
                    property.hasFlag(Flags.STATIC) ? property.getStaticCell().get() : null;
            if (value != null) values.put(property.name, value);
        }
        return values;
    }

    @Builtin(value = "getStaticPropertyValue", flags = Flags.TENTATIVE)
    public Object getStaticPropertyValue(String name, @Named("default") @Default("") @Nullable Object fallback) {
        Property property = findStaticProperty(name);
        Object value = property == null ? null : property.getStaticCell().get();
        if (value != null) return value;
        if (fallback != null) return fallback;
        if (property != null)
            throw Errors.newError(
                    "Typed property " + property.getQualifiedName() + " must not be accessed before initialization");
        throw Reflection.createException(
                "Property " + getSubject().getDisplayName() + "::$" + name + " does not exist");
    }

    @Builtin(value = "setStaticPropertyValue", flags = Flags.TENTATIVE)
    public void setStaticPropertyValue(String name, Object value) {
        Property property = findStaticProperty(name);
        if (property == null)
            throw Reflection.createException(
                    "Class " + getSubject().getDisplayName() + " does not have a property named " + name);
        ReflectionProperty.assignStatic(property, value);
    }

    @Builtin(value = "getDefaultProperties", flags = Flags.TENTATIVE)
    public PhpArray getDefaultProperties() {
        getSubject().evaluateDefaults();
        PhpArray values = new PhpArray();
        for (boolean statics : new boolean[] {true, false}) {
            for (Property property : ClassMembers.listProperties(getSubject())) {
                Object value = property.hasFlag(Flags.STATIC) == statics ? property.evaluateDefault() : null;
                if (value != null) values.put(property.name, value);
            }
        }
        return values;
    }

    @Builtin(
            value = {"isIterable", "isIterateable"},
            flags = Flags.TENTATIVE)
    public boolean isIterable() {
        return !getSubject().hasFlag(Flags.INTERFACE | Flags.TRAIT | Flags.ABSTRACT)
                && getSubject().isSubtypeOf("Traversable");
    }

    @Builtin(value = "implementsInterface", flags = Flags.TENTATIVE)
    public boolean implementsInterface(@Named("interface") @PhpType("ReflectionClass|string") Object other) {
        PhpClass interfaceClass = other instanceof ReflectionClass reflector
                ? reflector.getSubject()
                : getContext().classes.findClass((String) other);
        if (interfaceClass == null) throw Reflection.createException("Interface \"" + other + "\" does not exist");
        if (!interfaceClass.hasFlag(Flags.INTERFACE))
            throw Reflection.createException(interfaceClass.getDisplayName() + " is not an interface");
        return getSubject().isSubtypeOf(interfaceClass);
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

    @Builtin(value = "inNamespace", flags = Flags.TENTATIVE)
    public boolean inNamespace() {
        return !getNamespaceName().isEmpty();
    }

    @Builtin(value = "getNamespaceName", flags = Flags.TENTATIVE)
    public String getNamespaceName() {
        return Reflection.getNamespace(getName());
    }

    @Builtin(value = "getShortName", flags = Flags.TENTATIVE)
    public String getShortName() {
        return Reflection.getShortName(getName());
    }

    @Builtin("getAttributes")
    public PhpArray getAttributes(@Default("null") @Nullable String name, @Default("0") long flags) {
        return new Attributes(
                        getSubject().info.origin(),
                        AttributeClasses.Attribute.TARGET_CLASS,
                        getSubject().unit,
                        getSubject())
                .createReflectors(getContext(), name, flags);
    }
}
