package phpjvm.frontend.program;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.ClassDecl;
import phpjvm.frontend.ast.Member;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.decl.Types;

/**
 * The JVM fields that store a class's properties, assuming the parent that the program declares. The runtime verifies
 * that assumption when it links the class, and compiled code tests the layout before accessing a field.
 *
 * @param jvmName the binary name of the instances' JVM class
 * @param superName the JVM class of the parent's instances; equal to {@code jvmName} if this class adds no field
 * @param fields the fields that this class adds
 * @param allFields the inherited and added fields, indexed by number
 * @param visible the fields visible to the class's own methods, by name
 * @param unavailable property names that have no field in this class or its subclasses, or that are ambiguous
 * @param hasTraits whether traits of this class or an ancestor may add properties unknown to the compiler
 */
public record Layout(
        String jvmName,
        String superName,
        List<Field> fields,
        List<Field> allFields,
        Map<String, Field> visible,
        Set<String> unavailable,
        Set<String> privateNames,
        boolean hasTraits) {
    /** Keeps the generated methods that cover all fields within the JVM's size limit. Further properties are in an array. */
    private static final int MAX_FIELDS = 512;

    /**
     * A property with a JVM field.
     *
     * @param layout the binary name of the JVM class with the field
     * @param owner the PHP class that first declares it
     */
    public record Field(
            String layout,
            String owner,
            String name,
            int number,
            int flags,
            @Nullable TypeInfo type) {
        public boolean hasFlag(int flag) {
            return (flags & flag) != 0;
        }

        public boolean mayBeNumber() {
            return type == null || (type.getValueTypes() & Types.NUMBER) != 0;
        }

        /** Returns {@link Types#INT} or {@link Types#FLOAT} if the value is stored unboxed, and otherwise 0. */
        public int getUnboxedType() {
            return type != null && (type.getValueTypes() == Types.INT || type.getValueTypes() == Types.FLOAT)
                    ? type.getValueTypes()
                    : 0;
        }
    }

    static Layout ofBuiltin(String jvmName, Set<String> propertyNames) {
        return new Layout(jvmName, jvmName, List.of(), List.of(), Map.of(), propertyNames, Set.of(), false);
    }

    /**
     * Returns the layout of the subclass {@code cls}, or null if it adds hooks to an inherited property that has a
     * field.
     */
    @Nullable
    Layout createSubclassLayout(ClassDecl cls, String newJvmName) {
        Map<String, Field> newVisible = new HashMap<>(visible);
        newVisible.values().removeIf(field -> field.hasFlag(Flags.PRIVATE));
        Set<String> newUnavailable = new HashSet<>(unavailable);
        Set<String> newPrivateNames = new HashSet<>(privateNames);
        List<Field> added = new ArrayList<>();
        for (DeclaredProperty property : DeclaredProperty.collectProperties(cls)) {
            String name = property.name();
            if (!property.hooks().isEmpty() && newVisible.containsKey(name)) return null;
            if (property.hasFlag(Flags.PRIVATE)) newPrivateNames.add(name);
            if (property.hasFlag(Flags.STATIC) || !property.hooks().isEmpty()) newUnavailable.add(name);
            if (newVisible.containsKey(name)) continue;
            if (allFields.size() + added.size() == MAX_FIELDS) newUnavailable.add(name);
            if (newUnavailable.contains(name)) continue;
            Field field = new Field(
                    newJvmName, cls.name(), name, allFields.size() + added.size(), property.flags(), property.type());
            added.add(field);
            newVisible.put(name, field);
        }
        boolean usesTraits = cls.members().stream().anyMatch(Member.TraitUse.class::isInstance);
        return new Layout(
                added.isEmpty() ? jvmName : newJvmName,
                jvmName,
                added,
                Stream.concat(allFields.stream(), added.stream()).toList(),
                newVisible,
                newUnavailable,
                newPrivateNames,
                hasTraits || usesTraits);
    }
}
