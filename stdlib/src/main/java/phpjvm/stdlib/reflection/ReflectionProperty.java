package phpjvm.stdlib.reflection;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.object.LazyObjectState;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.object.PropertyAccess;
import phpjvm.runtime.value.Cell;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.core.AttributeClasses;

/** Reflects a declared property, or a dynamic property of one object. */
@BuiltinClass(
        value = "ReflectionProperty",
        interfaces = "Reflector",
        flags = Reflection.REFLECTOR_FLAGS,
        properties = {
            @BuiltinClass.Prop(name = "name", type = "string"),
            @BuiltinClass.Prop(name = "class", type = "string")
        })
public class ReflectionProperty extends AbstractReflector {
    @BuiltinConstant
    public static final long IS_STATIC = Flags.STATIC;

    @BuiltinConstant
    public static final long IS_READONLY = Flags.READONLY;

    @BuiltinConstant
    public static final long IS_PUBLIC = Flags.PUBLIC;

    @BuiltinConstant
    public static final long IS_PROTECTED = Flags.PROTECTED;

    @BuiltinConstant
    public static final long IS_PRIVATE = Flags.PRIVATE;

    @BuiltinConstant
    public static final long IS_ABSTRACT = Flags.ABSTRACT;

    @BuiltinConstant
    public static final long IS_PROTECTED_SET = Flags.PROTECTED_SET;

    @BuiltinConstant
    public static final long IS_PRIVATE_SET = Flags.PRIVATE_SET;

    @BuiltinConstant
    public static final long IS_VIRTUAL = Flags.VIRTUAL;

    @BuiltinConstant
    public static final long IS_FINAL = Flags.FINAL;

    /** The class scope used for reads and writes. */
    private @Nullable PhpClass scope;

    private String name = "";
    private @Nullable Property declaration;

    public ReflectionProperty(PhpClass cls) {
        super(cls);
    }

    static ReflectionProperty of(PhpClass cls, String name, @Nullable Property declared) {
        ReflectionProperty reflector = new ReflectionProperty(cls.context.prepareBuiltinClass("ReflectionProperty"));
        reflector.setSubject(cls, name, declared);
        return reflector;
    }

    /**
     * Returns the declared property {@code name}, or null if it is a dynamic property of {@code object}. Throws
     * ReflectionException if it is neither.
     */
    static @Nullable Property requireProperty(PhpClass cls, @Nullable Object object, String name) {
        Property found = PropertyAccess.findProperty(cls, name, null);
        if (found != null || isDynamicIn(object, name)) return found;
        throw Reflection.createException("Property " + cls.getDisplayName() + "::$" + name + " does not exist");
    }

    static boolean isDynamicIn(@Nullable Object value, String name) {
        return value instanceof PhpObject object
                && (object.ensureInitialized().getDynamicProperties().findStringKey(name) >= 0
                        || PropertyAccess.of(object, name, null).isComputed());
    }

    static List<String> listDynamicNames(PhpObject object) {
        PhpArray dynamic = object.ensureInitialized().getDynamicProperties();
        List<String> names = new ArrayList<>();
        for (int index = dynamic.getFirstPosition(); index >= 0; index = dynamic.getNextPosition(index))
            names.add(dynamic.getKeyAt(index).toString());
        return names;
    }

    static int getModifierFlags(Property property) {
        return property.flags
                & (Flags.VISIBILITY
                        | Reflection.SET_VISIBILITY
                        | Flags.STATIC
                        | Flags.READONLY
                        | Flags.ABSTRACT
                        | Flags.VIRTUAL
                        | Flags.FINAL);
    }

    static boolean hasDefault(Property property) {
        return property.info.initializer() != null
                || (property.type == null && !property.hasFlag(Flags.VIRTUAL | Flags.PROMOTED));
    }

    static void assignStatic(Property property, Object value) {
        Cell cell = property.getStaticCell();
        cell.set(cell.value instanceof Ref ? value : property.coerceValue(value, false));
    }

    private void setSubject(PhpClass reflected, String propertyName, @Nullable Property property) {
        scope = reflected;
        name = propertyName;
        declaration = property;
        setPropertyUnchecked("name", name);
        setPropertyUnchecked("class", getOwnerClass().name);
    }

    private PhpClass getScope() {
        return Reflection.requireInitialized(scope);
    }

    private @Nullable Property getDeclaration() {
        getScope();
        return declaration;
    }

    private PhpClass getOwnerClass() {
        return declaration == null ? getScope() : declaration.owner;
    }

    private boolean hasFlag(int flag) {
        Property property = getDeclaration();
        return property == null ? flag == Flags.PUBLIC : property.hasFlag(flag);
    }

    private @Nullable Property findStaticDeclaration() {
        if (!isStatic()) return null;
        getScope().evaluateConstants();
        return declaration;
    }

    private PhpObject requireInstance(@Nullable PhpObject object) {
        if (object == null) throw BuiltinErrors.newArgumentTypeError(1, "must be provided for instance properties");
        if (!object.cls.isSubtypeOf(getOwnerClass()))
            throw Reflection.createException(
                    "Given object is not an instance of the class this property was declared in");
        return object;
    }

    @Builtin("__construct")
    public void construct(@Named("class") @PhpType("object|string") Object owner, String property) {
        PhpClass found = Reflection.resolveClass(getContext(), owner, 0);
        Property subject = requireProperty(found, owner, property);
        setSubject(subject == null ? found : subject.owner, property, subject);
    }

    @Builtin("__toString")
    public String describe() {
        Property property = getDeclaration();
        return property == null
                ? ClassFormatter.formatDynamicProperty(name, "")
                : ClassFormatter.formatProperty(property, "");
    }

    @Builtin(value = "getName", flags = Flags.TENTATIVE)
    public String getName() {
        getScope();
        return name;
    }

    @Builtin("getMangledName")
    public String getMangledName() {
        Property property = getDeclaration();
        return property == null ? name : property.getMangledName();
    }

    @Builtin(value = "getValue", flags = Flags.TENTATIVE)
    public Object getValue(@Default("null") @Nullable PhpObject object) {
        Property property = findStaticDeclaration();
        if (property == null)
            return Values.dereference(
                    PropertyAccess.of(requireInstance(object), name, scope).readValue());
        Object value = property.getStaticCell().get();
        if (value != null) return value;
        throw Errors.newError(
                "Typed static property " + property.getQualifiedName() + " must not be accessed before initialization");
    }

    @Builtin(value = "setValue", flags = Flags.TENTATIVE)
    public void setValue(Object objectOrValue, @Default("") @Nullable Object value) {
        Property property = findStaticDeclaration();
        if (property == null) {
            if (value == null)
                throw Errors.newException(
                        "ArgumentCountError", "ReflectionProperty::setValue() expects exactly 2 arguments, 1 given");
            if (!(objectOrValue instanceof PhpObject object))
                throw BuiltinErrors.newArgumentTypeError(1, "object", objectOrValue);
            PropertyAccess.of(object, name, scope).writeValue(value, false);
            return;
        }
        String calling = "Calling ReflectionProperty::setValue() with a ";
        if (value == null) Errors.raiseDeprecation(calling + "single argument is deprecated");
        else if (objectOrValue != Null.NULL && !(objectOrValue instanceof PhpObject))
            Errors.raiseDeprecation(calling + "1st argument which is not null or an object is deprecated");
        assignStatic(property, value == null ? objectOrValue : value);
    }

    private PropertyAccess createRawAccess(PhpObject object, String method, String hookKind) {
        if (isStatic()) throw Reflection.createException("May not use " + method + " on static properties");
        return new PropertyAccess(object, name, scope, findHook(hookKind) != null || !isVirtual());
    }

    @Builtin("getRawValue")
    public Object getRawValue(PhpObject object) {
        return Values.dereference(
                createRawAccess(requireInstance(object), "getRawValue", "get").readValue());
    }

    @Builtin("setRawValue")
    public void setRawValue(PhpObject object, Object value) {
        createRawAccess(object, "setRawValue", "set").writeValue(value, false);
    }

    /**
     * Returns this property as the class of {@code object} declares it. Throws ReflectionException if it cannot be
     * lazy.
     */
    private Property requireBackedProperty(PhpObject object, String method) {
        if (!object.cls.isSubtypeOf(getScope()))
            throw BuiltinErrors.newArgumentTypeError(1, getScope().getDisplayName(), object);
        Property property = PropertyAccess.findProperty(object.cls, name, getOwnerClass());
        if (property == null || property.hasFlag(Flags.STATIC | Flags.VIRTUAL)) {
            String kind = property == null ? "dynamic" : property.hasFlag(Flags.STATIC) ? "static" : "virtual";
            throw Reflection.createException("Can not use " + method + " on " + kind + " property "
                    + getOwnerClass().getDisplayName() + "::$" + name);
        }
        if (object.cls.hasBuiltinState() && !object.cls.isSubtypeOf("Throwable"))
            throw Reflection.createException(
                    "Can not use " + method + " on internal class " + object.cls.getDisplayName());
        return property;
    }

    @Builtin("setRawValueWithoutLazyInitialization")
    public void setRawValueWithoutLazyInitialization(PhpObject object, Object value) {
        PhpObject target = object.getProxyTarget();
        Property property = requireBackedProperty(target, "setRawValueWithoutLazyInitialization");
        LazyObjectState lazyState = target.getLazyState();
        if (lazyState == null || !lazyState.isLazyProperty(property)) {
            setRawValue(target, value);
            return;
        }
        lazyState.setLazyProperty(property, false);
        try {
            setRawValue(target, value);
        } finally {
            lazyState.setLazyProperty(property, target.getRawProperty(property) == null);
        }
        lazyState.detachIfNoLazyProperties();
    }

    @Builtin("skipLazyInitialization")
    public void skipLazyInitialization(PhpObject object) {
        PhpObject target = object.getProxyTarget();
        Property property = requireBackedProperty(target, "skipLazyInitialization");
        LazyObjectState lazyState = target.getLazyState();
        if (lazyState == null || !lazyState.isLazyProperty(property)) return;
        property.replaceValue(target, property.evaluateDefault());
        lazyState.setLazyProperty(property, false);
        lazyState.detachIfNoLazyProperties();
    }

    @Builtin("isLazy")
    public boolean isLazy(PhpObject object) {
        if (!object.cls.isSubtypeOf(getScope()))
            throw BuiltinErrors.newArgumentTypeError(1, getScope().getDisplayName(), object);
        PhpObject target = object.getProxyTarget();
        LazyObjectState lazyState = target.getLazyState();
        Property property = PropertyAccess.findProperty(target.cls, name, getOwnerClass());
        return lazyState != null && property != null && lazyState.isLazyProperty(property);
    }

    @Builtin(value = "isInitialized", flags = Flags.TENTATIVE)
    public boolean isInitialized(@Default("null") @Nullable PhpObject object) {
        Property property = findStaticDeclaration();
        return property != null
                ? property.getStaticCell().value != null
                : PropertyAccess.of(requireInstance(object), name, scope).exists();
    }

    @Builtin(value = "isPublic", flags = Flags.TENTATIVE)
    public boolean isPublic() {
        return hasFlag(Flags.PUBLIC);
    }

    @Builtin(value = "isPrivate", flags = Flags.TENTATIVE)
    public boolean isPrivate() {
        return hasFlag(Flags.PRIVATE);
    }

    @Builtin(value = "isProtected", flags = Flags.TENTATIVE)
    public boolean isProtected() {
        return hasFlag(Flags.PROTECTED);
    }

    @Builtin("isPrivateSet")
    public boolean isPrivateSet() {
        return hasFlag(Flags.PRIVATE_SET);
    }

    @Builtin("isProtectedSet")
    public boolean isProtectedSet() {
        return hasFlag(Flags.PROTECTED_SET);
    }

    @Builtin(value = "isStatic", flags = Flags.TENTATIVE)
    public boolean isStatic() {
        return hasFlag(Flags.STATIC);
    }

    @Builtin("isReadOnly")
    public boolean isReadOnly() {
        return hasFlag(Flags.READONLY);
    }

    @Builtin(value = "isDefault", flags = Flags.TENTATIVE)
    public boolean isDefault() {
        return getDeclaration() != null;
    }

    @Builtin("isDynamic")
    public boolean isDynamic() {
        return getDeclaration() == null;
    }

    @Builtin("isAbstract")
    public boolean isAbstract() {
        return hasFlag(Flags.ABSTRACT);
    }

    @Builtin("isVirtual")
    public boolean isVirtual() {
        return hasFlag(Flags.VIRTUAL);
    }

    @Builtin("isPromoted")
    public boolean isPromoted() {
        return hasFlag(Flags.PROMOTED);
    }

    @Builtin(value = "getModifiers", flags = Flags.TENTATIVE)
    public long getModifiers() {
        Property property = getDeclaration();
        return property == null ? Flags.PUBLIC : getModifierFlags(property);
    }

    @Builtin(value = "getDeclaringClass", flags = Flags.TENTATIVE)
    public ReflectionClass getDeclaringClass() {
        return ReflectionClass.of(getOwnerClass());
    }

    @Builtin(value = "getDocComment", flags = Flags.TENTATIVE)
    @PhpType("string|false")
    public Object getDocComment() {
        Property property = getDeclaration();
        return property == null ? false : Reflection.getDocCommentOrFalse(property.unit, property.info.origin());
    }

    @Builtin(
            value = "setAccessible",
            flags = Flags.TENTATIVE,
            deprecated = "since 8.5, as it has no effect since PHP 8.1")
    public void setAccessible(boolean accessible) {}

    @Builtin(value = "getType", flags = Flags.TENTATIVE)
    public @Nullable ReflectionType getType() {
        Property property = getDeclaration();
        return property == null ? null : ReflectionType.of(getContext(), property.getDeclaredType());
    }

    @Builtin("getSettableType")
    public @Nullable ReflectionType getSettableType() {
        Property property = getDeclaration();
        if (property == null) return null;
        boolean readOnly = property.hasFlag(Flags.VIRTUAL) && property.setHook == null;
        return ReflectionType.of(
                getContext(),
                readOnly ? new TypeInfo(Types.NEVER, List.of()) : property.toDisplayType(property.getSettableType()));
    }

    @Builtin(value = "hasType", flags = Flags.TENTATIVE)
    public boolean hasType() {
        Property property = getDeclaration();
        return property != null && property.type != null;
    }

    @Builtin("hasDefaultValue")
    public boolean hasDefaultValue() {
        Property property = getDeclaration();
        return property != null && hasDefault(property);
    }

    @Builtin(value = "getDefaultValue", flags = Flags.TENTATIVE)
    public Object getDefaultValue() {
        Property property = getDeclaration();
        if (property != null && hasDefault(property)) return Reflection.requireInitialized(property.evaluateDefault());
        Errors.raiseDeprecation(
                "ReflectionProperty::getDefaultValue() for a property without a default value is deprecated,"
                        + " use ReflectionProperty::hasDefaultValue() to check if the default value exists");
        return Null.NULL;
    }

    @Builtin("getAttributes")
    public PhpArray getAttributes(@Default("null") @Nullable String name, @Default("0") long flags) {
        Property property = getDeclaration();
        if (property == null) return PhpArray.EMPTY;
        return new Attributes(
                        property.info.origin(),
                        AttributeClasses.Attribute.TARGET_PROPERTY,
                        property.unit,
                        property.owner)
                .createReflectors(getContext(), name, flags);
    }

    private @Nullable PhpFunction findHook(@Nullable Object kind) {
        Property property = getDeclaration();
        return property == null ? null : "get".equals(kind) ? property.getHook : property.setHook;
    }

    private static ReflectionMethod reflectHook(PhpFunction hook) {
        return ReflectionMethod.of(Reflection.requireInitialized(hook.scope), hook);
    }

    @Builtin("hasHooks")
    public boolean hasHooks() {
        return findHook("get") != null || findHook("set") != null;
    }

    @Builtin("getHooks")
    public PhpArray getHooks() {
        PhpArray hooks = new PhpArray();
        for (String kind : List.of("get", "set")) {
            PhpFunction hook = findHook(kind);
            if (hook != null) hooks.put(kind, reflectHook(hook));
        }
        return hooks;
    }

    @Builtin("hasHook")
    public boolean hasHook(@PhpType("PropertyHookType") PhpObject type) {
        return findHook(type.getPropertyUnchecked("value")) != null;
    }

    @Builtin("getHook")
    public @Nullable ReflectionMethod getHook(@PhpType("PropertyHookType") PhpObject type) {
        PhpFunction hook = findHook(type.getPropertyUnchecked("value"));
        return hook == null ? null : reflectHook(hook);
    }

    @Builtin("isFinal")
    public boolean isFinal() {
        return hasFlag(Flags.FINAL);
    }
}
