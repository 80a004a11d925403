package phpjvm.runtime.site;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.annotation.Tag;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.object.PropertyAccess;
import phpjvm.runtime.object.PropertyAccess.FetchMode;
import phpjvm.runtime.ops.IncDecOps;
import phpjvm.runtime.ops.Variables;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.TaggedValue;
import phpjvm.runtime.value.Values;

/**
 * The inline cache for one property name in a function. It handles the cases that a layout's accessors do not, and
 * caches the slots of directly accessible properties.
 */
public final class PropertySite extends ClassCache {
    /** The kinds of write, which select the wording of error messages. */
    public static final int ASSIGN = 0;

    public static final int INCREMENT = 1;
    public static final int DECREMENT = 2;

    /** The read modes of a layout's accessor. */
    public static final int READ = 0;

    public static final int READ_SILENT = 1;
    public static final int READ_FOR_UPDATE = 2;

    private static final CacheEntry[] NO_ENTRIES = {};
    private static final FetchMode[] FETCH_MODES = FetchMode.values();

    private final FunctionBody code;
    private final String name;
    private final boolean inOwnHook;
    private final int writeKind;

    /** The {@code $this} of the running hook of this property, or null. */
    private @Nullable PhpObject hookReceiver;

    private @Nullable CacheEntry[] entries = NO_ENTRIES;

    /**
     * {@code readable} and {@code writable} are the property if that access needs only its storage, and otherwise null.
     *
     * @param dynamic true if the name refers to a dynamic property that needs no further checks
     */
    private record CacheEntry(
            @Nullable Property readable, @Nullable Property writable, boolean dynamic, boolean hasMagicIsset) {}

    public PropertySite(FunctionBody code, String name, boolean inOwnHook, int writeKind) {
        this.code = code;
        this.name = name;
        this.inOwnHook = inOwnHook;
        this.writeKind = writeKind;
    }

    /** Returns the site for one access from a hook that runs on {@code self}, where the receiver may be {@code self}. */
    @Operation(effect = Operation.Effect.NONE)
    public PropertySite bindToHook(PhpObject self, String hookedName) {
        if (!name.equals(hookedName)) return this;
        PropertySite site = new PropertySite(code, name, false, writeKind);
        site.hookReceiver = self;
        return site;
    }

    private PropertyAccess newAccess(PhpObject object) {
        boolean bypassesHooks =
                inOwnHook || (hookReceiver != null && hookReceiver.getProxyTarget() == object.getProxyTarget());
        return new PropertyAccess(object, name, code.function.scope, bypassesHooks);
    }

    private CacheEntry getCacheEntry(PhpObject object) {
        int index = indexOf(object.cls);
        CacheEntry found = index < 0 ? null : entries[index];
        return found != null ? found : lookUpEntry(object);
    }

    @OutOfLine
    private CacheEntry lookUpEntry(PhpObject object) {
        PropertyAccess properties = newAccess(object);
        CacheEntry found = new CacheEntry(
                properties.getDirectProperty(false),
                properties.getDirectProperty(true),
                properties.isSimpleDynamic(),
                object.cls.findMethod("__isset") != null);
        entries = putEntry(object.cls, found, entries);
        return found;
    }

    /** Returns the value of an initialized, directly accessible property, or null. */
    private @Nullable Object getDirectValue(PhpObject object) {
        CacheEntry entry = getCacheEntry(object);
        Property property = entry.readable;
        Object stored =
                property != null ? object.getRawProperty(property) : entry.dynamic ? getDynamicValue(object) : null;
        return stored instanceof Ref ref ? ref.getBoxed() : stored;
    }

    private @Nullable Object getDynamicValue(PhpObject object) {
        PhpArray dynamic = object.getDynamicProperties();
        int position = dynamic.findStringKey(name);
        return position < 0 ? null : dynamic.getRawAt(position);
    }

    /** Returns false if the dynamic property does not exist or is a reference. */
    private boolean tryReplaceDynamic(PhpObject object, Object value) {
        int position = object.getDynamicProperties().findStringKey(name);
        if (position < 0 || object.getDynamicProperties().getRawAt(position) instanceof Ref) return false;
        object.getWritableDynamicProperties().setAt(position, value);
        return true;
    }

    @OutOfLine
    public Object getProperty(@Tag Object receiver) {
        if (receiver instanceof PhpObject object) {
            Object value = getDirectValue(object);
            return value != null ? value : newAccess(object).readValue();
        }
        Errors.raiseWarning("Attempt to read property \"" + name + "\" on " + Values.getValueName(receiver));
        return Null.NULL;
    }

    @OutOfLine
    public Object getPropertyOrNull(@Tag Object receiver) {
        if (!(receiver instanceof PhpObject object)) return Null.NULL;
        Object value = getDirectValue(object);
        return value != null ? value : newAccess(object).readSilently();
    }

    /** Evaluates isset(), or !empty() if {@code requireTruthy} is true. */
    @OutOfLine
    public boolean hasProperty(@Tag Object receiver, boolean requireTruthy) {
        if (!(receiver instanceof PhpObject object)) return false;
        Object value = getDirectValue(object);
        if (value != null) return requireTruthy ? Values.toBool(value) : value != Null.NULL;
        CacheEntry entry = getCacheEntry(object);
        boolean isMissing = entry.dynamic && !entry.hasMagicIsset && object.getLazyState() == null;
        return !isMissing && newAccess(object).isSet(requireTruthy);
    }

    /** Returns the object in {@code container}, or throws an Error that names {@code verb}. */
    private PhpObject requireObject(Object container, String verb) {
        Object value = container instanceof Ref ref ? ref.value : container;
        if (value instanceof PhpObject object) return object;
        throw Errors.newError("Attempt to " + verb + " property \"" + name + "\" on " + Values.getValueName(value));
    }

    private PhpObject requireObject(Object container) {
        return requireObject(container, writeKind == ASSIGN ? "assign" : "increment/decrement");
    }

    @OutOfLine
    public Object getPropertyForUpdate(@Tag Object container) {
        PhpObject object = requireObject(container);
        Object value = getCacheEntry(object).writable == null ? null : getDirectValue(object);
        if (value != null) return value;
        PropertyAccess access = newAccess(object);
        Object old = access.readForUpdate();
        if (writeKind == ASSIGN || !access.isLocked() || !(old instanceof RefCounted)) return old;
        // PHP attempts the write even though the operator has failed.
        ThrownException previous = IncDecOps.newOperandError(old, writeKind == INCREMENT);
        throw access.newReadonlyError().chainPending(previous);
    }

    /** The slow path of a layout's read accessor. */
    @OutOfLine
    public Object getPropertyInMode(Object receiver, int mode) {
        return mode == READ
                ? getProperty(receiver)
                : mode == READ_SILENT ? getPropertyOrNull(receiver) : getPropertyForUpdate(receiver);
    }

    /** Returns true if {@code value} satisfies the property's type. Called by a layout's accessor. */
    public boolean acceptsValue(Object object, Object value) {
        Property property = getCacheEntry((PhpObject) object).readable;
        return property != null && (property.type == null || property.type.acceptsValue(value));
    }

    @Operation(effect = Operation.Effect.REENTERS, result = Operation.Result.BORROWED)
    @OutOfLine
    public Object setProperty(@Tag Object container, Object value) {
        PhpObject object = requireObject(container);
        CacheEntry entry = getCacheEntry(object);
        if (entry.dynamic && tryReplaceDynamic(object, value)) return value;
        Property property = entry.writable;
        if (property != null && (property.type == null || property.type.acceptsValue(value))) {
            Object old = object.getRawProperty(property);
            if (old != null && !(old instanceof Ref)) {
                object.setRawProperty(property, RefCounts.retainAndGet(value));
                RefCounts.release(old);
                return value;
            }
        }
        if (property != null) checkIncDecOverflow(property, object.getRawProperty(property), value, writeKind);
        else if (entry.dynamic) checkIncDecOverflow(null, getDynamicValue(object), value, writeKind);
        return newAccess(object).writeValue(value, code.function.hasFlag(Flags.STRICT));
    }

    /** Throws if {@code ++} or {@code --} has overflowed {@code old}, the raw value of {@code property}, past its type. */
    static void checkIncDecOverflow(@Nullable Property property, @Nullable Object old, Object value, int writeKind) {
        if (writeKind == ASSIGN || !(value instanceof Double)) return;
        if (old instanceof Ref ref) IncDecOps.checkReferenceOverflow(ref, writeKind == INCREMENT);
        else if (property != null && TaggedValue.isInt(old))
            IncDecOps.checkAllowsFloat(property, "", writeKind == INCREMENT);
    }

    @OutOfLine
    public Object fetchPropertyForWrite(@Tag Object container, int mode, boolean warnIfUndefined) {
        if (FETCH_MODES[mode] == FetchMode.UNSET && !(Values.dereference(container) instanceof PhpObject))
            return Null.NULL;
        PhpObject object = requireObject(container, "modify");
        Property property = getCacheEntry(object).writable;
        Object stored = property == null ? null : object.getRawProperty(property);
        if (stored instanceof PhpArray array && !array.isShared() && FETCH_MODES[mode] != FetchMode.REFERENCE)
            return array;
        if (stored instanceof PhpObject && FETCH_MODES[mode] != FetchMode.REFERENCE) return stored;
        if (property != null && property.type == null && stored != null && FETCH_MODES[mode] == FetchMode.REFERENCE) {
            Ref ref = Variables.makeReference(stored, 0);
            if (ref != stored) object.setRawProperty(property, ref);
            return ref;
        }
        PropertyAccess properties = newAccess(object);
        if (warnIfUndefined && !properties.isPresent() && object.cls.findMethod("__get") == null)
            properties.readForUpdate();
        return properties.fetchForWrite(FETCH_MODES[mode]);
    }

    public void bindProperty(@Tag Object container, Ref ref) {
        newAccess(requireObject(container, "modify")).bindReference(ref, code.function.hasFlag(Flags.STRICT));
    }

    public void unsetProperty(@Tag Object container) {
        if (Values.dereference(container) instanceof PhpObject object)
            newAccess(object).unsetProperty();
    }

    /** Returns true if an accessor may overwrite a field that contains {@code old} without further checks. */
    public static boolean isReplaceable(@Nullable Object old, PhpObject object) {
        return old == null ? object.hasNoUnsetProperties() : !(old instanceof Ref);
    }
}
