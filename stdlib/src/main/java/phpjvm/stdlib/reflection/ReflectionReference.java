package phpjvm.stdlib.reflection;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Ref;

/** Exposes the identity of a reference stored in an array. */
@BuiltinClass(
        value = "ReflectionReference",
        flags = Flags.FINAL | Flags.NO_DYNAMIC_PROPERTIES | Reflection.REFLECTOR_FLAGS)
public final class ReflectionReference extends AbstractReflector {
    /** The length of PHP's ids, which are SHA-1 digests. */
    private static final int ID_LENGTH = 20;

    private @Nullable Ref reference;

    /** Assigns a sequential id to each reflected reference. */
    public static final class ReferenceIds {
        private final Map<Ref, Long> ids = new java.util.WeakHashMap<>();
        private long nextId;

        public ReferenceIds(Context context) {}

        long getId(Ref ref) {
            if (!ids.containsKey(ref)) ids.put(ref, nextId++);
            return Objects.requireNonNull(ids.get(ref));
        }
    }

    public ReflectionReference(PhpClass cls) {
        super(cls);
    }

    @Builtin("fromArrayElement")
    public static @Nullable ReflectionReference fromArrayElement(
            Context context, PhpArray array, @PhpType("int|string") Object key) {
        int index = key instanceof String name ? array.findStringKey(name) : array.findPosition(key);
        if (index < 0) throw Reflection.createException("Array key not found");
        // A reference with a reference count of 1 is a plain value, unless it makes the array recursive.
        if (!(array.getRawAt(index) instanceof Ref ref) || (ref.getRefCount() == 1 && ref.value != array)) return null;
        ReflectionReference reflector = new ReflectionReference(context.prepareBuiltinClass("ReflectionReference"));
        reflector.reference = RefCounts.retainAndGet(ref);
        return reflector;
    }

    @Builtin("getId")
    public String getId() {
        String number = Long.toString(
                getContext().getState(ReferenceIds.class).getId(Reflection.requireInitialized(reference)));
        return "0".repeat(ID_LENGTH - number.length()) + number;
    }

    @SuppressWarnings("DoNotCallSuggester") // Only PHP code can call it.
    @Builtin(value = "__construct", flags = Flags.PRIVATE)
    public void construct() {
        throw Reflection.createException(
                "Cannot directly instantiate ReflectionReference. Use ReflectionReference::fromArrayElement() instead");
    }

    @Override
    protected void forEachOwnedInState(ReferenceVisitor visitor) {
        visitor.visit(reference);
    }
}
