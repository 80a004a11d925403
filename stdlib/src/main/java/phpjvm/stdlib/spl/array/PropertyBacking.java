package phpjvm.stdlib.spl.array;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Values;

/** Stores the elements as an object's properties. Declared properties occupy the first positions. */
final class PropertyBacking extends Backing {
    private final PhpObject object;
    private final List<Property> declared;
    private long nextIndex;

    PropertyBacking(PhpObject object) {
        this.object = object.ensureInitialized();
        declared = this.object.cls.getSlots();
    }

    @Override
    int nextPosition(int position) {
        for (int index = position + 1; index < declared.size(); index++) {
            if (declared.get(index).hasFlag(Flags.PUBLIC) && object.getRawProperty(declared.get(index)) != null)
                return index;
        }
        return toDynamicPosition(
                object.getDynamicProperties().getNextPosition(Math.max(-1, position - declared.size())));
    }

    private int toDynamicPosition(int index) {
        return index < 0 ? -1 : index + declared.size();
    }

    private int findDeclaredPosition(String name) {
        for (int index = 0; index < declared.size(); index++)
            if (declared.get(index).getMangledName().equals(name)) return index;
        return -1;
    }

    @Override
    int findPosition(Object key) {
        int index = findDeclaredPosition(key.toString());
        if (index >= 0) return object.getRawProperty(declared.get(index)) == null ? -1 : index;
        return toDynamicPosition(object.getDynamicProperties().findStringKey(key.toString()));
    }

    /**
     * Converts {@code position} to an index in the dynamic properties, skipping any that were unset since the cursor
     * moved.
     */
    private int toDynamicIndex(int position) {
        return object.getDynamicProperties().getNextPosition(position - declared.size() - 1);
    }

    @Override
    Object keyAt(int position) {
        if (position < declared.size()) return declared.get(position).getMangledName();
        return toDynamicIndex(position) < 0
                ? Null.NULL
                : object.getDynamicProperties().getKeyAt(toDynamicIndex(position));
    }

    @Override
    Object valueAt(int position) {
        if (position < declared.size()) {
            return Values.dereference(
                    Objects.requireNonNullElse(object.getRawProperty(declared.get(position)), Null.NULL));
        }
        return toDynamicIndex(position) < 0
                ? Null.NULL
                : object.getDynamicProperties().getValueAt(toDynamicIndex(position));
    }

    @Override
    Ref referenceAt(int position) {
        if (position >= declared.size())
            return object.getWritableDynamicProperties().makeReferenceAt(toDynamicIndex(position));
        Property property = declared.get(position);
        if (object.getRawProperty(property) instanceof Ref ref) return ref;
        if (property.hasFlag(Flags.READONLY)) {
            throw Errors.newError("Cannot acquire reference to readonly property " + property.getQualifiedName());
        }
        Ref ref = new Ref(valueAt(position));
        property.replaceValue(object, ref);
        return ref;
    }

    /** Enforces the property's declared type, unlike PHP, because compiled code relies on it. */
    @Override
    void setAt(int position, Object value) {
        if (position >= declared.size()) object.getWritableDynamicProperties().setAt(toDynamicIndex(position), value);
        else declared.get(position).replaceValue(object, declared.get(position).coerceValue(value, false));
    }

    @Override
    int insertElement(@Nullable Object key, Object value) {
        while (key == null && findPosition(nextIndex) >= 0) nextIndex++;
        String name = key == null ? Long.toString(nextIndex) : key.toString();
        int index = findDeclaredPosition(name);
        if (index < 0)
            return toDynamicPosition(object.getWritableDynamicProperties().addStringKey(name, value));
        setAt(index, value);
        return index;
    }

    @Override
    Object takeAt(int position) {
        if (position >= declared.size())
            return object.getWritableDynamicProperties().removeAt(toDynamicIndex(position));
        Object value = RefCounts.retainAndGet(valueAt(position));
        declared.get(position).replaceValue(object, null);
        return RefCounts.releaseWithoutFree(value);
    }

    @Override
    int getSize() {
        int size = object.getDynamicProperties().size();
        for (int index = nextPosition(-1); index >= 0 && index < declared.size(); index = nextPosition(index)) size++;
        return size;
    }

    @Override
    PhpArray toArray() {
        return object.getMangledProperties();
    }

    /** Reorders only the dynamic properties; declared properties have fixed positions. */
    @Override
    void reorderElements(PhpArray sorted) {
        PhpArray dynamic = new PhpArray();
        for (int index = sorted.getFirstPosition(); index >= 0; index = sorted.getNextPosition(index)) {
            String name = sorted.getKeyAt(index).toString();
            if (findDeclaredPosition(name) < 0) dynamic.addStringKey(name, sorted.getValueOrRefAt(index));
        }
        object.getWritableDynamicProperties().replaceWith(dynamic);
    }
}
