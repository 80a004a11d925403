package phpjvm.runtime.decl;

import java.util.List;

/**
 * A class, interface, trait or enum as declared, before linking. Omitted names are empty strings.
 *
 * @param id its index in its unit
 * @param backingType the {@link Types} of an enum's values, or 0
 * @param layout the binary name of the JVM class of its instances; for a built-in, the adapter that instantiates them
 * @param parentLayout the binary name of the layout's superclass; for a built-in, the class of its instances
 */
public record ClassInfo(
        int id,
        String name,
        int flags,
        String parent,
        List<String> interfaces,
        List<String> traits,
        List<TraitRuleInfo> traitRules,
        List<ConstantInfo> constants,
        List<PropertyInfo> properties,
        List<FunctionInfo> methods,
        int backingType,
        String layout,
        String parentLayout,
        Origin origin) {
    public boolean hasFlag(int flag) {
        return (flags & flag) != 0;
    }
}
