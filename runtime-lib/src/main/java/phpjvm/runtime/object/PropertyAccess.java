package phpjvm.runtime.object;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrowableObject;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.TypedReferences;
import phpjvm.runtime.value.Values;

/** One access to a property by name, with all of PHP's rules: visibility, types, readonly, hooks and magic methods. */
public final class PropertyAccess {
    private final PhpObject object;
    private final String name;
    private final @Nullable PhpClass scope;

    /** The declared property that {@code name} resolves to, or null. It may be inaccessible from {@code scope}. */
    private final @Nullable Property property;

    private final boolean inaccessible;

    /** True if the access goes through hooks. Inside a property's own hook it accesses the backing value. */
    private final boolean hooked;

    private boolean skipsMagic;

    public PropertyAccess(PhpObject object, String name, @Nullable PhpClass scope, boolean inOwnHook) {
        this.object = object;
        this.name = name;
        this.scope = scope;
        Property found = findProperty(object.cls, name, scope);
        this.inaccessible = found != null && !found.isVisibleFrom(scope);
        this.property = found != null && found.hasFlag(Flags.STATIC) && !inaccessible ? null : found;
        this.hooked = property != null && property.isHooked() && !inOwnHook && !inaccessible;
    }

    public static PropertyAccess of(PhpObject object, String name, @Nullable PhpClass scope) {
        return new PropertyAccess(object, name, scope, false);
    }

    /**
     * Resolves {@code name} in {@code scope}. An ancestor's private property resolves only in that ancestor's scope.
     */
    public static @Nullable Property findProperty(PhpClass cls, String name, @Nullable PhpClass scope) {
        if (scope != null && scope != cls && cls.isSubtypeOf(scope)) {
            Property own = scope.properties.get(name);
            if (own != null && own.owner == scope && own.hasFlag(Flags.PRIVATE) && !own.hasFlag(Flags.STATIC))
                return own;
        }
        Property found = cls.properties.get(name);
        return found != null && found.hasFlag(Flags.PRIVATE) && found.owner != cls && found.owner != scope
                ? null
                : found;
    }

    /** Returns the properties accessible from {@code scope}, as get_object_vars() does, preserving references. */
    public static PhpArray getVisibleProperties(PhpObject object, @Nullable PhpClass scope) {
        return getVisibleProperties(object, scope, true);
    }

    /** Unless {@code callsHooks} is true, returns backing values and omits virtual properties. */
    public static PhpArray getVisibleProperties(PhpObject object, @Nullable PhpClass scope, boolean callsHooks) {
        PhpObject real = object.ensureInitialized();
        PhpArray array = new PhpArray();
        try {
            for (String name : getVisibleNames(real, scope)) {
                PropertyAccess access = of(real, name, scope);
                Object stored = callsHooks && access.findGetHook() != null ? access.readValue() : access.getRawValue();
                if (stored != null)
                    array.put(name, stored instanceof Ref ref && ref.refCount > 1 ? ref : Values.dereference(stored));
            }
            if (real instanceof ComputedProperties own) own.collectComputed(array);
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(RefCounts.retainAndGet(array));
        }
        return array;
    }

    /**
     * Returns the names of the readable properties accessible from {@code scope} in order, including undefined ones.
     */
    public static List<String> getVisibleNames(PhpObject object, @Nullable PhpClass scope) {
        List<String> names = new ArrayList<>();
        PhpArray dynamic = object.ensureInitialized().getDynamicProperties();
        for (Property declared : object.cls.getInstanceProperties()) {
            if (declared.isReadable()
                    && findProperty(object.cls, declared.name, scope) == declared
                    && declared.isVisibleFrom(scope)) names.add(declared.name);
        }
        for (int position = dynamic.getFirstPosition(); position >= 0; position = dynamic.getNextPosition(position)) {
            String name = (String) dynamic.getKeyAt(position);
            if (findProperty(object.cls, name, scope) == null || !names.contains(name)) names.add(name);
        }
        if (object instanceof ComputedProperties own) {
            PhpArray computed = new PhpArray();
            own.collectComputed(computed);
            for (int position = computed.getFirstPosition();
                    position >= 0;
                    position = computed.getNextPosition(position))
                names.add(computed.getKeyAt(position).toString());
            computed.freeIfUnowned();
        }
        return names;
    }

    /** Returns the declared property if a defined value can be accessed directly in its slot, otherwise null. */
    public @Nullable Property getDirectProperty(boolean forWriting) {
        if (property == null || inaccessible || hooked) return null;
        if (property.hasFlag(Flags.VIRTUAL)) return null;
        // A built-in class may intercept assignments to its own properties.
        boolean guarded = property.hasFlag(Flags.READONLY)
                || (property.unit == null && object.cls.hasBuiltinState() && !(object instanceof ThrowableObject));
        return forWriting && (guarded || !canWrite(property)) ? null : property;
    }

    /** Returns true if the name can only be a dynamic property, which can be accessed directly while it exists. */
    public boolean isSimpleDynamic() {
        return object.cls.hasOnlyFields && !object.cls.properties.containsKey(name) && property == null;
    }

    /** Returns true if the property has a value or a get hook. */
    public boolean isPresent() {
        if (findGetHook() != null || getRawValue() != null) return true;
        if (isComputed()) return true;
        PropertyAccess real = resolveLazyAccess("__get");
        return real != null && real.isPresent();
    }

    /** Returns true if the property is defined, even as null. Calls no magic method. */
    public boolean exists() {
        if (isElement()) return FunctionBody.consumeAsBool(object.callMethod("offsetexists", name));
        if (property != null && !inaccessible && property.hasFlag(Flags.VIRTUAL)) return true;
        PropertyAccess real = resolveLazyAccess("__isset");
        return real != null ? real.exists() : getRawValue() != null || isComputed();
    }

    /** Returns true if a built-in class computes this property. */
    public boolean isComputed() {
        Object computed = object instanceof ComputedProperties own ? own.readComputed(name) : null;
        RefCounts.freeIfUnowned(computed);
        return computed != null;
    }

    private @Nullable PhpFunction findGetHook() {
        return hooked && property != null ? property.getHook : null;
    }

    /**
     * Returns this access on the initialized object if it triggers lazy initialization or proxy forwarding, otherwise
     * null. A magic method takes precedence.
     */
    private @Nullable PropertyAccess resolveLazyAccess(String magicMethod) {
        LazyObjectState lazyState = object.getLazyState();
        if (lazyState == null || inaccessible) return null;
        boolean triggersInitialization =
                property != null ? lazyState.isLazyProperty(property) : findMagicMethod(magicMethod) == null;
        if (!triggersInitialization || getRawValue() != null) return null;
        PropertyAccess real = new PropertyAccess(object.ensureInitialized(), name, scope, !hooked);
        // The proxy's magic method is either active or undefined. PHP never forwards isset() to __isset().
        real.skipsMagic = property == null || magicMethod.equals("__isset");
        return real;
    }

    /** Throws an Error on access to the backing value of a virtual property, which has none. */
    private void checkNotVirtual(String verb) {
        if (property != null && !inaccessible && property.hasFlag(Flags.VIRTUAL))
            throw Errors.newError("Must not " + verb + " virtual property " + getQualifiedName());
    }

    private boolean isElement() {
        return object.treatsPropertiesAsElements() && !isPresent();
    }

    private @Nullable Object getRawValue() {
        if (inaccessible) return null;
        if (property != null) return property.hasFlag(Flags.VIRTUAL) ? null : object.getRawProperty(property);
        int position = object.getDynamicProperties().findStringKey(name);
        return position < 0 ? null : object.getDynamicProperties().getRawAt(position);
    }

    /** Throws PHP's Error for an inaccessible property or a name that starts with a null byte. */
    private void checkName() {
        if (inaccessible && property != null)
            throw Errors.newError(
                    "Cannot access " + Flags.getVisibilityName(property.flags) + " property " + getQualifiedName());
        if (name.startsWith("\0")) throw Errors.newError("Cannot access property starting with \"\\0\"");
    }

    private void reportStaticAccess(String magicMethod) {
        if (property == null
                && findProperty(object.cls, name, scope) != null
                && object.cls.findMethod(magicMethod) == null)
            Errors.raiseNotice("Accessing static property " + getQualifiedName() + " as non static");
    }

    private String getQualifiedName() {
        return object.cls.getDisplayName() + "::$" + name;
    }

    // Magic methods.

    /**
     * Returns the magic {@code method} for an undefined property. Returns null if the property is
     * uninitialized, or the method's guard is active.
     */
    private @Nullable PhpFunction findMagicMethod(String method) {
        PhpFunction found = object.cls.findMethod(method);
        if (found == null || skipsMagic) return null;
        PhpObject.RareData rareData = object.getRareData();
        boolean isUninitialized = property != null
                && !inaccessible
                && (property.type != null || rareData.lazyState != null)
                && (rareData.unsetProperties == null || !rareData.unsetProperties.contains(property));
        return isUninitialized || isGuardActive(object, found) ? null : found;
    }

    /** Returns true if {@code method} is running for this name on {@code receiver} or, for a proxy, its real instance. */
    private boolean isGuardActive(PhpObject receiver, PhpFunction method) {
        if (receiver.rareData != null && MagicGuard.isActive(receiver.rareData, method, name)) return true;
        PhpObject real = receiver.getProxyTarget();
        return real != receiver && isGuardActive(real, method);
    }

    private Object callMagic(PhpFunction method, Object... arguments) {
        PhpObject.RareData rareData = object.getRareData();
        MagicGuard guard = new MagicGuard(rareData, method, name);
        rareData.guard = guard;
        try {
            return method.getBody().invoke(object, arguments);
        } finally {
            guard.removeFrom(rareData);
        }
    }

    private Object callGetter(PhpFunction getter) {
        Object value = callMagic(getter, name);
        if (property == null || inaccessible || property.type == null) return value;
        Object coerced = property.type.coerceValue(value, getter.hasFlag(Flags.STRICT));
        if (coerced != null) return coerced;
        ThrownException thrown = Errors.newTypeError(
                "Value of type " + Values.getTypeName(value) + " returned from " + object.cls.getDisplayName()
                        + "::__get() must be compatible with unset " + TypedReferences.describeProperty(property));
        throw thrown.releaseDuringUnwind(RefCounts.retainAndGet(value));
    }

    // Reading. Results are unowned.

    @OutOfLine
    public Object readValue() {
        return readValue(false);
    }

    /** Reads as {@code ??} does: without a warning, and calling __isset() first. */
    @OutOfLine
    public Object readSilently() {
        return readValue(true);
    }

    /**
     * Reads for a compound assignment, increment or decrement, which creates a missing dynamic property before the
     * warning.
     */
    public Object readForUpdate() {
        if (object instanceof ComputedProperties own) own.checkUpdate(name);
        if (property == null && !isPresent() && object.getLazyState() == null && findMagicMethod("__get") == null) {
            checkName();
            replaceRawValue(null, Null.NULL);
            Errors.raiseWarning("Undefined property: " + getQualifiedName());
            return readAfterWarning();
        }

        boolean isUndefined = !isPresent() && object.getLazyState() == null && findMagicMethod("__get") == null;
        Object value = readValue();
        return isUndefined && value == Null.NULL ? readAfterWarning() : value;
    }

    /** Returns true if the property is readonly and cannot be assigned again. */
    public boolean isLocked() {
        return property != null && !inaccessible && isInitializedReadonly(property);
    }

    public ThrownException newReadonlyError() {
        return Errors.newError("Cannot modify readonly property "
                + Objects.requireNonNull(property).getQualifiedName());
    }

    /** Returns the value that the error handler may have assigned to an undefined property, or PHP null. */
    private Object readAfterWarning() {
        Object stored = getRawValue();
        return stored == null ? Null.NULL : Values.dereference(stored);
    }

    private Object readValue(boolean silent) {
        if (silent && object instanceof ComputedProperties own && own.isComputedUnset(name)) return Null.NULL;
        Object computed = object instanceof ComputedProperties own ? own.readComputed(name) : null;
        if (computed != null) return computed;
        if (hooked && property != null) {
            if (property.getHook != null) return property.getHook.getBody().invoke(object);
            if (property.hasFlag(Flags.VIRTUAL))
                throw Errors.newError("Property " + getQualifiedName() + " is write-only");
        }
        if (isElement()) return silent && !object.hasElement(name, false) ? Null.NULL : object.readElement(name, false);
        if (!silent) reportStaticAccess("__get");
        Object stored = getRawValue();
        if (stored != null) return stored instanceof Ref ref ? ref.getBoxed() : stored;
        checkNotVirtual("read from");
        PhpFunction issetMethod = silent ? findMagicMethod("__isset") : null;
        if (issetMethod != null && !FunctionBody.consumeAsBool(callMagic(issetMethod, name))) return Null.NULL;
        PropertyAccess real = resolveLazyAccess("__get");
        if (real != null) return real.readValue(silent);
        PhpFunction getter = findMagicMethod("__get");
        if (getter != null) return callGetter(getter);
        if (silent) return Null.NULL;
        checkName();
        if (property != null && property.type != null) throw newUninitializedError(property);
        Errors.raiseWarning("Undefined property: " + getQualifiedName());
        return Null.NULL;
    }

    private static ThrownException newUninitializedError(Property typed) {
        return Errors.newError(
                "Typed property " + typed.getQualifiedName() + " must not be accessed before initialization");
    }

    /** Implements {@code isset()}, or {@code !empty()} if {@code checkTruthy} is true. */
    @OutOfLine
    public boolean isSet(boolean checkTruthy) {
        if (object instanceof ComputedProperties own
                && (own.isComputedUnset(name) || (checkTruthy && own.isComputedEmpty(name)))) return false;
        Object computed = object instanceof ComputedProperties own ? own.readComputed(name) : null;
        if (computed != null) return FunctionBody.consumeAsBool(computed) || (!checkTruthy && computed != Null.NULL);
        if (isElement()) return object.hasElement(name, checkTruthy);
        if (hooked || getRawValue() != null) {
            Object value = readValue(true);
            return FunctionBody.consumeAsBool(value) || (!checkTruthy && value != Null.NULL);
        }
        PropertyAccess real = resolveLazyAccess("__isset");
        if (real != null) return real.isSet(checkTruthy);
        PhpFunction issetMethod = findMagicMethod("__isset");
        if (issetMethod == null || !FunctionBody.consumeAsBool(callMagic(issetMethod, name))) return false;
        PhpFunction getter = findMagicMethod("__get");
        return !checkTruthy || (getter != null && FunctionBody.consumeAsBool(callGetter(getter)));
    }

    // Writing.

    private boolean canWrite(Property declared) {
        return PhpClass.isAccessible(declared.getWriteVisibility(), declared.owner, declared.root, scope);
    }

    private void checkWritable(Property declared, String verb) {
        if (canWrite(declared)) return;
        String readonly = declared.hasFlag(Flags.READONLY) && !declared.hasFlag(Flags.PRIVATE_SET) ? " readonly" : "";
        throw Errors.newError("Cannot " + verb + " " + Flags.getVisibilityName(declared.getWriteVisibility()) + "(set)"
                + readonly + " property " + declared.getQualifiedName() + " from " + PhpClass.describeScope(scope));
    }

    /** Checks write visibility on a lazy object, which a rejected write does not initialize. */
    private void checkBeforeInitialization(String verb) {
        LazyObjectState lazyState = object.getLazyState();
        if (lazyState != null
                && lazyState.getInstance() == null
                && property != null
                && !inaccessible
                && lazyState.isLazyProperty(property)) checkWritable(property, verb);
    }

    private boolean isInitializedReadonly(Property declared) {
        Set<Property> reinitializable = object.rareData == null ? null : object.rareData.reinitializable;
        return declared.hasFlag(Flags.READONLY)
                && object.getRawProperty(declared) != null
                && (reinitializable == null || !reinitializable.contains(declared));
    }

    /** Assigns {@code value} and returns it after coercion. */
    @OutOfLine
    public Object writeValue(Object value, boolean strict) {
        if (object instanceof ComputedProperties own && own.writeComputed(name, BufferedString.flatten(value)))
            return value;
        if (isElement()) {
            object.writeElement(name, BufferedString.flatten(value));
            return value;
        }
        if (hooked && property != null) {
            if (property.setHook == null && property.hasFlag(Flags.VIRTUAL))
                throw Errors.newError("Property " + getQualifiedName() + " is read-only");
            if (property.setHook != null) {
                checkWritable(property, "modify");
                RefCounts.freeIfUnowned(property.setHook.getBody().invoke(object, value));
                return value;
            }
        }
        checkNotVirtual("write to");
        checkBeforeInitialization("modify");
        PropertyAccess real = resolveLazyAccess("__set");
        if (real != null) return real.writeValue(value, strict);
        reportStaticAccess("__set");
        Object stored = getRawValue();
        PhpFunction setter = stored == null ? findMagicMethod("__set") : null;
        if (setter != null) {
            RefCounts.freeIfUnowned(callMagic(setter, name, value));
            return value;
        }
        if (stored == null) checkName();
        Object coerced = property == null ? value : checkAndCoerce(property, value, strict);
        if (stored instanceof Ref ref) {
            ref.assign(coerced, 0, strict);
            return ref.coerces(coerced) ? ref.getBoxed() : coerced;
        }
        replaceRawValue(stored, coerced);
        return coerced;
    }

    private Object checkAndCoerce(Property declared, Object value, boolean strict) {
        object.checkAssignable(declared);
        if (isInitializedReadonly(declared)) throw newReadonlyError();
        checkWritable(declared, "modify");
        Object coerced = declared.coerceValue(value, strict);
        if (object.rareData != null && object.rareData.reinitializable != null)
            object.rareData.reinitializable.remove(declared);
        return coerced;
    }

    private void replaceRawValue(@Nullable Object stored, Object value) {
        if (property != null) {
            property.replaceValue(object, value);
            return;
        }
        if (stored == null) checkDynamicCreation();
        object.getWritableDynamicProperties().putStringKey(name, value);
    }

    private void checkDynamicCreation() {
        if (object.cls.hasFlag(Flags.NO_DYNAMIC_PROPERTIES | Flags.READONLY | Flags.ENUM))
            throw Errors.newError("Cannot create dynamic property " + getQualifiedName());
        if (object.cls.hasFlag(Flags.DYNAMIC_PROPERTIES)) return;
        Errors.raiseDeprecation("Creation of dynamic property " + getQualifiedName() + " is deprecated");
        // The error handler may have freed the object.
        if (object.isFreed()) throw Errors.newError("Cannot create dynamic property " + getQualifiedName());
    }

    public void unsetProperty() {
        if (object instanceof ComputedProperties own) own.checkUnset(name);
        if (isElement()) {
            object.unsetElement(name);
            return;
        }
        if (hooked) throw Errors.newError("Cannot unset hooked property " + getQualifiedName());
        checkBeforeInitialization("unset");
        PropertyAccess real = resolveLazyAccess("__unset");
        if (real != null) {
            real.unsetProperty();
            return;
        }
        reportStaticAccess("__unset");
        Object stored = getRawValue();
        PhpFunction unsetter = stored == null ? findMagicMethod("__unset") : null;
        if (unsetter != null) {
            RefCounts.freeIfUnowned(callMagic(unsetter, name));
            return;
        }
        if (stored == null) checkName();
        if (property == null) {
            if (stored != null)
                RefCounts.freeIfUnowned(object.getWritableDynamicProperties()
                        .removeAt(object.getDynamicProperties().findStringKey(name)));
            return;
        }
        if (isInitializedReadonly(property))
            throw Errors.newError("Cannot unset readonly property " + property.getQualifiedName());
        checkWritable(property, "unset");
        PhpObject.RareData rareData = object.getRareData();
        if (rareData.unsetProperties == null) rareData.unsetProperties = new HashSet<>();
        rareData.unsetProperties.add(property);
        property.replaceValue(object, null);
    }

    // Indirect modification.

    /** The operation for which a property is fetched for writing. */
    public enum FetchMode {
        /** Writing an element of the value. */
        ELEMENT,
        /** Writing a property of the value. */
        PROPERTY,
        /** Unsetting an element or property of the value. */
        UNSET,
        REFERENCE
    }

    /** Returns the container to modify: a separated array, an object, a Ref, or a scalar that the caller rejects. */
    @OutOfLine
    public Object fetchForWrite(FetchMode mode) {
        if (object instanceof ComputedProperties own) {
            own.checkIndirectWrite(name);
            Object computed = own.readComputed(name);
            if (computed != null) return new Ref(computed);
        }
        PropertyAccess real = hooked ? null : resolveLazyAccess("__get");
        if (real != null) return real.fetchForWrite(mode);
        if (isElement()) {
            Object element = object.readElement(name, true);
            return element instanceof Ref ? element : new Ref(element);
        }
        reportStaticAccess("__get");
        Object stored = getRawValue();
        Object overloaded = fetchOverloaded(stored);
        if (overloaded != null)
            return mode == FetchMode.REFERENCE && !(overloaded instanceof Ref) ? new Ref(overloaded) : overloaded;
        if (stored == null) checkName();
        if (property != null && (property.hasFlag(Flags.READONLY) || !canWrite(property))) {
            if (stored instanceof PhpObject) return mode == FetchMode.REFERENCE ? new Ref(stored) : stored;
            if (stored == null && mode == FetchMode.UNSET) return Null.NULL;
            if (property.hasFlag(Flags.READONLY))
                throw Errors.newError("Cannot indirectly modify readonly property " + property.getQualifiedName());
            checkWritable(property, "indirectly modify");
        }
        if (stored instanceof Ref) return stored;
        if (mode == FetchMode.REFERENCE) return makeReference(stored);
        if (stored instanceof PhpArray array) return mode == FetchMode.PROPERTY ? array : separateArray(array);
        boolean empty = stored == null || stored == Null.NULL;
        if (mode == FetchMode.ELEMENT && empty) {
            if (property != null) TypedReferences.checkArrayAutovivification(property);
            PhpArray array = new PhpArray();
            replaceRawValue(stored, array);
            return array;
        }
        if (stored != null)
            return mode == FetchMode.ELEMENT && !(stored instanceof PhpObject) ? makeReference(stored) : stored;
        if (mode == FetchMode.PROPERTY && (property == null || property.type == null)) replaceRawValue(null, Null.NULL);
        return Null.NULL;
    }

    /** Returns the result of the get hook or __get(), or null if neither applies. */
    private @Nullable Object fetchOverloaded(@Nullable Object stored) {
        PhpFunction getter = hooked ? findGetHook() : stored == null ? findMagicMethod("__get") : null;
        if (getter == null && !hooked) return null;
        Object value = getter == null || hooked ? readValue() : callGetter(getter);
        if (getter != null && getter.getBody().returnsReference()) {
            Ref returned = getter.getBody().takeReturnedReference(value);
            // The value has been coerced to the type of the unset property.
            if (!hooked && property != null && !inaccessible) TypedReferences.checkBinding(property, returned, false);
            return returned;
        }
        if (value instanceof PhpObject) return value;
        Ref copy = RefCounts.retainAndGet(new Ref(value));
        try {
            if (hooked) throw Errors.newError("Indirect modification of " + getQualifiedName() + " is not allowed");
            Errors.raiseNotice("Indirect modification of overloaded property " + getQualifiedName() + " has no effect");
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(copy);
        }
        return RefCounts.releaseWithoutFree(copy);
    }

    /** Returns the reference that a by-reference foreach binds. PHP does not check write visibility here. */
    public Ref getIterationReference() {
        PropertyAccess real = hooked ? null : resolveLazyAccess("");
        if (real != null) return real.getIterationReference();
        if (property != null && property.hasFlag(Flags.READONLY))
            throw Errors.newError("Cannot acquire reference to readonly property " + property.getQualifiedName());
        PhpFunction getter = findGetHook();
        if (getter != null && getter.getBody().returnsReference()) return (Ref) fetchForWrite(FetchMode.REFERENCE);
        if (hooked) throw Errors.newError("Cannot create reference to property " + getQualifiedName());
        return getRawValue() instanceof Ref ref ? ref : makeReference(getRawValue());
    }

    private PhpArray separateArray(PhpArray array) {
        if (property == null)
            return object.getWritableDynamicProperties()
                    .getWritableArrayAt(object.getDynamicProperties().findStringKey(name));
        PhpArray own = array.separateIfShared();
        if (own != array) object.setRawProperty(property, own);
        return own;
    }

    private Ref makeReference(@Nullable Object stored) {
        if (stored == null && property != null && property.type != null && !property.type.info.allowsAny(Types.NULL)) {
            throw Errors.newError("Cannot access uninitialized non-nullable property " + property.getQualifiedName()
                    + " by reference");
        }
        Ref ref = new Ref(stored == null ? Null.NULL : stored);
        replaceRawValue(stored, ref);
        return ref;
    }

    /** Implements {@code $object->name = &$other}. */
    public void bindReference(Ref ref, boolean strict) {
        if (object instanceof ComputedProperties own) own.checkIndirectWrite(name);
        PropertyAccess real = hooked ? null : resolveLazyAccess("__get");
        if (real != null) {
            real.bindReference(ref, strict);
            return;
        }
        reportStaticAccess("__get");
        Object stored = getRawValue();
        if (hooked || (stored == null && findMagicMethod("__get") != null)) {
            RefCounts.freeIfUnowned(findGetHook() != null ? readValue() : fetchOverloaded(stored));
            throw Errors.newError("Cannot assign by reference to overloaded object");
        }
        if (stored == null) checkName();
        if (property != null) {
            if (property.hasFlag(Flags.READONLY))
                throw Errors.newError("Cannot indirectly modify readonly property " + property.getQualifiedName());
            checkWritable(property, "indirectly modify");
            TypedReferences.checkBinding(property, ref, strict);
        }
        replaceRawValue(stored, ref);
    }
}
