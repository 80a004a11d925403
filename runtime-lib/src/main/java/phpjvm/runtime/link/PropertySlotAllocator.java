package phpjvm.runtime.link;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.object.PhpObject;

/**
 * Assigns storage to the properties of a linked class. The compiler generates a layout, a JVM class with fields, for
 * the parent that it expects. If the actual parent differs, instances use that parent's layout and store their other
 * properties in an array. Compiled code tests the layout before it accesses a field.
 *
 * <p>That test ignores hooks. A class that adds hooks to an ancestor's field therefore uses no compiled layout, and its
 * instances store the fields at the end of the array.
 */
public final class PropertySlotAllocator {
    private PropertySlotAllocator() {}

    static void assignSlots(PhpClass cls) {
        PhpClass parent = cls.parent;
        List<Property> slots = new ArrayList<>();
        if (parent != null) {
            slots.addAll(parent.getSlots());
            cls.extraSlotCount = parent.extraSlotCount;
            cls.spilledFieldCount = parent.spilledFieldCount;
            cls.layoutOwner = parent.layoutOwner;
        }
        PhpClass builtin = cls;
        while (builtin != null && (builtin.unit != null || builtin.info.layout().isEmpty())) builtin = builtin.parent;
        cls.hasOnlyFields = builtin == null;
        if (hooksInheritedField(cls)) spillFields(cls, slots, builtin);
        boolean ownLayout = builtin == cls || isLayoutValid(cls);
        if (ownLayout) cls.layoutOwner = cls;
        for (Property property : cls.properties.values()) {
            if (property.owner != cls || property.hasFlag(Flags.STATIC | Flags.VIRTUAL)) continue;
            Property replaced = findOverriddenSlot(property);
            if (replaced != null) {
                property.storageIndex = replaced.storageIndex;
                slots.set(slots.indexOf(replaced), property);
            } else {
                boolean hasField = ownLayout && property.info.field() >= 0;
                property.storageIndex = hasField ? property.info.field() : ~cls.extraSlotCount++;
                slots.add(property);
            }
        }
        cls.slots = slots.toArray(new Property[0]);
    }

    /** Returns the parent's stored property that {@code property} redeclares, or null. */
    private static @Nullable Property findOverriddenSlot(Property property) {
        PhpClass parent = property.owner.parent;
        Property inherited = parent == null ? null : parent.properties.get(property.name);
        return inherited == null || inherited.hasFlag(Flags.PRIVATE | Flags.STATIC | Flags.VIRTUAL) ? null : inherited;
    }

    private static boolean hooksInheritedField(PhpClass cls) {
        for (Property property : cls.properties.values()) {
            Property replaced = property.owner == cls && property.isHooked() ? findOverriddenSlot(property) : null;
            if (replaced != null && replaced.storageIndex >= 0 && !replaced.isHooked()) return true;
        }
        return false;
    }

    private static void spillFields(PhpClass cls, List<Property> slots, @Nullable PhpClass builtin) {
        for (Property slot : slots) cls.spilledFieldCount = Math.max(cls.spilledFieldCount, slot.storageIndex + 1);
        cls.layoutOwner = builtin;
    }

    /** Returns true if the compiler's assumptions about the ancestors of {@code cls} are valid. */
    private static boolean isLayoutValid(PhpClass cls) {
        if (cls.info.layout().isEmpty() || cls.spilledFieldCount > 0) return false;
        if (!cls.info.parentLayout().equals(getJvmClassName(cls.layoutOwner))) return false;
        for (Property property : cls.properties.values()) {
            if (property.owner != cls || property.info.field() < 0) continue;
            Property replaced = findOverriddenSlot(property);
            if (replaced != null && replaced.storageIndex != property.info.field()) return false;
            if (property.isHooked() && property.info.getHook() == null && property.info.setHook() == null) return false;
        }
        return true;
    }

    /** Returns the compiler's name for the JVM class of the instances of {@code layoutOwner}. */
    private static String getJvmClassName(@Nullable PhpClass layoutOwner) {
        if (layoutOwner == null) return PhpObject.class.getName();
        return layoutOwner.unit == null ? layoutOwner.info.parentLayout() : layoutOwner.info.layout();
    }
}
