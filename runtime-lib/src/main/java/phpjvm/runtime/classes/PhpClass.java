package phpjvm.runtime.classes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.array.ArrayStorage;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinAdapter;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.decl.ClassInfo;
import phpjvm.runtime.decl.ConstantInfo;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.Initializer;
import phpjvm.runtime.decl.Origin;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.error.CallStack;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.ObjectStore;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.gc.Traceable;
import phpjvm.runtime.link.Linker;
import phpjvm.runtime.link.PropertySlotAllocator;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.unit.Unit;
import phpjvm.runtime.value.Cell;
import phpjvm.runtime.value.Null;

/** A class, interface, trait or enum of one context. {@link Linker} populates it. */
public final class PhpClass implements Traceable {
    public final Context context;
    /** A copy of {@code context.objects}, which saves a load when allocating and freeing instances. */
    public final ObjectStore objects;

    public final ClassInfo info;
    public final @Nullable Unit unit;
    public final String name;
    public @Nullable PhpClass parent;
    public int flags;

    /** Set if this class mirrors a Java class. */
    public @Nullable ForeignClass foreign;

    /** A small number that is unique in the context. Call sites index their caches by it. */
    public final int number;

    /** All interfaces, including inherited ones. */
    public final List<PhpClass> interfaces = new ArrayList<>();

    /** The traits that this class uses directly. */
    public final List<PhpClass> traits = new ArrayList<>();

    /**
     * By lower-case name. This table and the next two include inherited members, even private methods and properties.
     */
    public final Map<String, PhpFunction> methods = new LinkedHashMap<>();

    public final Map<String, Property> properties = new LinkedHashMap<>();
    public final Map<String, ClassConstant> constants = new LinkedHashMap<>();

    /** The properties that instances store, in order. */
    public Property[] slots = {};

    public int extraSlotCount;

    /**
     * The number of ancestors' layout fields that instances store after the extra slots. See
     * {@link PropertySlotAllocator}.
     */
    public int spilledFieldCount;

    /** By lower-case name, the topmost declaration that each method was checked against in this class. */
    public final Map<String, PhpFunction> prototypes = new HashMap<>();

    public @Nullable EnumCases cases;

    /** True once all members and ancestors are present. Variance checks may still be pending. */
    public boolean isLinked;

    /**
     * The nearest class in the hierarchy that has a JVM class for its instances, or null if instances are plain
     * PhpObjects.
     */
    public @Nullable PhpClass layoutOwner;

    public @Nullable PhpFunction constructor;

    public @Nullable PhpFunction destructor;

    /** True if instances have no built-in state. */
    public boolean hasOnlyFields;

    public boolean needsInstanceInitialization;

    /** The index of this class in the ancestry bit sets of its subtypes, assigned when it first gets one. */
    private int ancestorBit = -1;

    private long[] ancestry = {};
    private final Set<String> ancestorNames = new HashSet<>();
    private @Nullable PhpObject prototype;

    /** The prototype, once the class is known to be instantiable. */
    private @Nullable PhpObject instantiablePrototype;

    private @Nullable List<Property> instanceProperties;
    private @Nullable PhpArray mangledNames;

    /** True while the prototype, which is not a real instance, is being constructed. */
    public boolean buildsPrototype;

    private @Nullable Object[] extraDefaults = ArrayStorage.NO_VALUES;
    private final List<RefCounted> countedDefaults = new ArrayList<>(0);
    private @Nullable BuiltinAdapter adapter;

    public PhpClass(Context context, ClassInfo info, @Nullable Unit unit, String name) {
        this.context = context;
        this.objects = context.objects;
        this.info = info;
        this.unit = unit;
        this.name = name;
        this.flags = info.flags();
        this.number = context.linkedClassCount++;
        ancestorNames.add(name);
    }

    public boolean hasFlag(int flag) {
        return (flags & flag) != 0;
    }

    /** Returns the name for messages, without the unique suffix of an anonymous class. */
    public String getDisplayName() {
        return hasFlag(Flags.ANONYMOUS) ? name.substring(0, name.indexOf('\0')) : name;
    }

    /** Returns "class", "interface", "trait" or "enum". */
    public String getKindName() {
        return hasFlag(Flags.INTERFACE)
                ? "interface"
                : hasFlag(Flags.TRAIT) ? "trait" : hasFlag(Flags.ENUM) ? "enum" : "class";
    }

    /** Replaces {@code self} and {@code parent} in {@code type} with class names where PHP does so at compile time. */
    public @Nullable TypeInfo resolveRelativeNames(@Nullable TypeInfo type) {
        if (type == null || hasFlag(Flags.TRAIT)) return type;
        return type.resolveRelativeNames(hasFlag(Flags.ANONYMOUS) ? "self" : name, info.parent());
    }

    public void addAncestor(PhpClass ancestor) {
        if (ancestor.ancestorBit < 0) ancestor.ancestorBit = context.classes.allocateAncestorBit();
        int word = ancestor.ancestorBit >> 6;
        ancestry = Arrays.copyOf(ancestry, Math.max(Math.max(word + 1, ancestor.ancestry.length), ancestry.length));
        ancestry[word] |= 1L << ancestor.ancestorBit;
        for (int i = 0; i < ancestor.ancestry.length; i++) ancestry[i] |= ancestor.ancestry[i];
        ancestorNames.addAll(ancestor.ancestorNames);
    }

    public boolean isSubtypeOf(PhpClass other) {
        if (this == other) return true;
        int bit = other.ancestorBit;
        return bit >= 0 && bit >> 6 < ancestry.length && (ancestry[bit >> 6] & (1L << bit)) != 0;
    }

    /** Returns true if this class is, extends or implements {@code declaredName}, which is case-sensitive. */
    public boolean isSubtypeOf(String declaredName) {
        return ancestorNames.contains(declaredName);
    }

    /** Returns true if code in {@code scope} may access a member of {@code owner} with these {@code flags}. */
    public static boolean isAccessible(int flags, PhpClass owner, PhpClass root, @Nullable PhpClass scope) {
        if ((flags & (Flags.PRIVATE | Flags.PROTECTED)) == 0 || scope == owner) return true;
        return (flags & Flags.PROTECTED) != 0 && scope != null && (scope.isSubtypeOf(root) || root.isSubtypeOf(scope));
    }

    public static String describeScope(@Nullable PhpClass scope) {
        return scope == null ? "global scope" : "scope " + scope.getDisplayName();
    }

    /** Returns the constant {@code constantName}. That of a Java class is added on first use. */
    public @Nullable ClassConstant findConstant(String constantName) {
        ClassConstant constant = constants.get(constantName);
        Object value = constant != null || foreign == null ? null : foreign.findConstant(constantName);
        if (value == null) return constant;
        constant = new ClassConstant(
                new ConstantInfo(constantName, Flags.PUBLIC, null, Initializer.of(value, ""), Origin.NONE), this, null);
        constants.put(constantName, constant);
        constant.getValue();
        return constant;
    }

    public @Nullable PhpFunction findMethod(String lowerName) {
        return methods.get(lowerName);
    }

    /** Returns the topmost declaration that the method {@code lowerName} overrides or implements, or null. */
    public @Nullable PhpFunction findMethodPrototype(String lowerName) {
        PhpFunction method = findMethod(lowerName);
        if (method == null) return null;
        for (PhpClass ancestor = this; ancestor != null; ancestor = ancestor.parent) {
            PhpFunction prototype = ancestor.prototypes.get(lowerName);
            if (prototype != null || ancestor == method.scope) return prototype;
        }
        return null;
    }

    /** Returns the cases. This class must be an enum. */
    public EnumCases getEnumCases() {
        return Objects.requireNonNull(cases);
    }

    /** Returns the properties that instances store, in order. */
    public List<Property> getSlots() {
        return Arrays.asList(slots);
    }

    /** Returns an immortal array with one key per slot. Arrays converted from instances share its keys. */
    public PhpArray getMangledNames() {
        if (mangledNames != null) return mangledNames;
        PhpArray names = new PhpArray();
        for (Property slot : slots) names.putStringKey(slot.getMangledName(), Null.NULL);
        mangledNames = names.makeLiteral();
        return mangledNames;
    }

    /** Returns the stored and virtual instance properties, in order of first declaration. */
    public List<Property> getInstanceProperties() {
        if (instanceProperties != null) return instanceProperties;
        List<Property> ordered = new ArrayList<>(parent == null ? List.of() : parent.getInstanceProperties());
        for (Property property : properties.values()) {
            Property inherited = parent == null ? null : parent.properties.get(property.name);
            if (property == inherited || property.hasFlag(Flags.STATIC)) continue;
            if (inherited == null || inherited.hasFlag(Flags.PRIVATE)) ordered.add(property);
            else ordered.set(ordered.indexOf(inherited), property);
        }
        instanceProperties = ordered;
        return ordered;
    }

    /** Returns true if instances are of a Java class with built-in state. */
    public boolean hasBuiltinState() {
        return !hasOnlyFields;
    }

    /**
     * Returns the first slot named {@code propertyName}, so that a built-in class finds its private properties in a
     * subclass.
     */
    public @Nullable Property findSlot(String propertyName) {
        for (Property slot : slots) if (slot.name.equals(propertyName)) return slot;
        return null;
    }

    /** Creates an unowned instance without calling the constructor. */
    public PhpObject instantiate() {
        return getInstantiablePrototype().copyPrototype();
    }

    /** Creates an unowned instance and calls the constructor, ignoring its visibility. */
    public PhpObject newInstance(Object... arguments) {
        PhpObject object = instantiate();
        try {
            if (constructor != null)
                RefCounts.freeIfUnowned(constructor.getBody().invoke(object, arguments));
        } catch (UnwindException thrown) {
            object.cancelDestructor();
            throw thrown.releaseDuringUnwind(RefCounts.retainAndGet(object));
        }
        return object;
    }

    /**
     * Returns the object whose {@link PhpObject#copyPrototype} creates instances. Throws an Error if the class is not
     * instantiable.
     */
    public PhpObject getInstantiablePrototype() {
        return instantiablePrototype != null ? instantiablePrototype : checkInstantiable();
    }

    @OutOfLine
    private PhpObject checkInstantiable() {
        if (hasFlag(Flags.ABSTRACT | Flags.INTERFACE | Flags.TRAIT | Flags.ENUM)) {
            throw Errors.newError("Cannot instantiate "
                    + (hasFlag(Flags.INTERFACE | Flags.TRAIT | Flags.ENUM) ? getKindName() : "abstract class") + " "
                    + getDisplayName());
        }
        instantiablePrototype = prototype != null ? prototype : buildPrototype();
        return instantiablePrototype;
    }

    public PhpObject allocateInstance() {
        return (prototype != null ? prototype : buildPrototype()).copyPrototype();
    }

    public PhpObject allocateBuiltin() {
        if (layoutOwner == null) return new PhpObject(this);
        if (adapter == null) adapter = BuiltinAdapter.loadAdapter(layoutOwner.info.layout());
        return adapter.newObject(this);
    }

    /** Evaluates the constant expressions that PHP evaluates when a class is first used. */
    public void evaluateConstants() {
        for (ClassConstant constant : constants.values()) {
            if (!constant.info.hasFlag(Flags.ENUM_CASE) && !hasFlag(Flags.ENUM)) constant.getValue();
        }
    }

    /** Evaluates the constants and the property defaults, so that a later evaluation cannot fail. */
    public void evaluateDefaults() {
        evaluateConstants();
        for (Property property : properties.values()) {
            if (property.hasFlag(Flags.STATIC)) property.getStaticCell();
            else RefCounts.freeIfUnowned(property.evaluateDefault());
        }
    }

    @OutOfLine
    private PhpObject buildPrototype() {
        evaluateConstants();
        @Nullable Object[] defaults = new Object[slots.length];
        for (int i = 0; i < slots.length; i++) defaults[i] = slots[i].evaluateDefault();
        for (Property property : properties.values()) if (property.hasFlag(Flags.STATIC)) property.getStaticCell();
        if (prototype != null) return prototype;
        buildsPrototype = true;
        Unit layoutUnit = layoutOwner == null ? null : layoutOwner.unit;
        PhpObject created = layoutOwner == null || layoutUnit == null
                ? new PhpObject(this)
                : layoutUnit.newPrototype(layoutOwner.info, this);
        buildsPrototype = false;
        context.objects.recycleId(created.id);
        extraDefaults = new Object[extraSlotCount + spilledFieldCount];
        for (int i = 0; i < slots.length; i++) {
            if (defaults[i] instanceof RefCounted counted && counted.refCount >= 0)
                countedDefaults.add(RefCounts.retainAndGet(counted));
            int storage = slots[i].storageIndex;
            if (storage < 0) extraDefaults[~storage] = defaults[i];
            else if (spilledFieldCount > 0) extraDefaults[extraSlotCount + storage] = defaults[i];
            else created.setField(storage, defaults[i]);
        }
        needsInstanceInitialization = extraDefaults.length > 0
                || !countedDefaults.isEmpty()
                || destructor != null
                || context.verifiesRefCounts;
        prototype = created;
        return created;
    }

    /** The slow path of instance creation: extra slots, reference-counted defaults and destructor registration. */
    @OutOfLine
    public void initializeInstance(PhpObject object) {
        if (buildsPrototype) return;
        if (extraDefaults.length > 0) object.getRareData().slots = extraDefaults.clone();
        for (int i = 0; i < countedDefaults.size(); i++) countedDefaults.get(i).retain();
        if (destructor != null) object.requestDestructor();
        else if (context.verifiesRefCounts) object.watchForFree();
    }

    public void callDestructor(PhpObject object) {
        PhpFunction method = destructor;
        if (method == null || object.getLazyState() != null) return;
        if (!method.hasFlag(Flags.PUBLIC) && !checkDestructorAccess(method)) return;
        RefCounts.release(method.getBody().call0(object));
    }

    private boolean checkDestructorAccess(PhpFunction method) {
        String call =
                "Call to " + Flags.getVisibilityName(method.flags) + " " + getDisplayName() + "::__destruct() from ";
        if (CallStack.capture(context).getFrames().isEmpty()) {
            Errors.raiseWarning(call + "global scope during shutdown ignored");
            return false;
        }
        PhpClass scope = Caller.fromStack(context).scope();
        if (method.isVisibleFrom(scope)) return true;
        throw Errors.newError(call + describeScope(scope));
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        for (RefCounted value : countedDefaults) visitor.visit(value);
        for (Property property : properties.values()) {
            Cell cell = property.owner == this ? property.getStaticCellIfCreated() : null;
            if (cell != null) visitor.visit(cell.value);
        }
        for (ClassConstant constant : constants.values())
            if (constant.owner == this) visitor.visit(constant.getValueIfEvaluated());
    }
}
