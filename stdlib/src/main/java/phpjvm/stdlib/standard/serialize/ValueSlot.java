package phpjvm.stdlib.standard.serialize;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.TypedReferences;
import phpjvm.runtime.value.Values;

/** The location of an unserialized value, which a later back reference can read or convert to a reference. */
abstract class ValueSlot {
    /** Returns the value or Ref, or null if the slot is uninitialized. */
    abstract @Nullable Object getStored();

    abstract void storeValue(Object value);

    /** Throws if the completely read value is invalid for this slot. */
    void validateValue() {}

    static final class Element extends ValueSlot {
        private final PhpArray array;
        private final Object key;

        Element(PhpArray array, Object key) {
            this.array = array;
            this.key = key;
        }

        @Override
        @Nullable
        Object getStored() {
            int position = array.isFreed() ? -1 : array.findPosition(key);
            return position < 0 ? null : array.getRawAt(position);
        }

        @Override
        void storeValue(Object value) {
            array.put(key, value);
        }
    }

    static final class DynamicProperty extends ValueSlot {
        private final PhpObject object;
        private final String name;

        DynamicProperty(PhpObject object, String name) {
            this.object = object;
            this.name = name;
        }

        @Override
        @Nullable
        Object getStored() {
            int position = object.getDynamicProperties().findStringKey(name);
            return position < 0 ? null : object.getDynamicProperties().getRawAt(position);
        }

        @Override
        void storeValue(Object value) {
            object.getWritableDynamicProperties().putStringKey(name, value);
        }
    }

    static final class DeclaredProperty extends ValueSlot {
        private final PhpObject object;
        private final Property property;

        /**
         * An array or object that fails the property's type check. The error is deferred until it has been read
         * completely.
         */
        private @Nullable Object rejectedValue;

        DeclaredProperty(PhpObject object, Property property) {
            this.object = object;
            this.property = property;
        }

        @Override
        @Nullable
        Object getStored() {
            return rejectedValue != null ? rejectedValue : object.getRawProperty(property);
        }

        @Override
        void storeValue(Object value) {
            boolean container = value instanceof PhpArray || value instanceof PhpObject;
            if (rejectedValue != null || (container && property.type != null && !property.type.acceptsValue(value))) {
                rejectedValue = value;
                return;
            }
            if (value instanceof Ref ref) TypedReferences.checkBinding(property, ref, true);
            property.replaceValue(object, value instanceof Ref ? value : property.coerceValue(value, true));
        }

        @Override
        void validateValue() {
            if (rejectedValue != null) property.coerceValue(Values.dereference(rejectedValue), true);
        }
    }
}
