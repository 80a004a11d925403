package phpjvm.stdlib.reflection;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.ConstantTable;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.core.AttributeClasses;

/** Reflects a global constant. */
@BuiltinClass(
        value = "ReflectionConstant",
        interfaces = "Reflector",
        flags = Reflection.REFLECTOR_FLAGS | Flags.NO_DYNAMIC_PROPERTIES,
        properties = @BuiltinClass.Prop(name = "name", type = "string"))
public class ReflectionConstant extends PhpObject {
    private @Nullable String name;

    public ReflectionConstant(PhpClass cls) {
        super(cls);
    }

    private ConstantTable.@Nullable Definition findDefinition() {
        return getContext().constants.findDefinition(getName());
    }

    @Builtin("__construct")
    public void construct(String name) {
        String unqualifiedName = name.startsWith("\\") ? name.substring(1) : name;
        if (getContext().constants.findConstant(unqualifiedName) == null)
            throw Reflection.createException("Constant \"" + name + "\" does not exist");
        ConstantTable.Definition definition = getContext().constants.findDefinition(unqualifiedName);
        this.name = definition == null ? unqualifiedName : definition.name();
        setPropertyUnchecked("name", name);
    }

    @Builtin("getName")
    public String getName() {
        return Reflection.requireInitialized(name);
    }

    @Builtin("getNamespaceName")
    public String getNamespaceName() {
        return Reflection.getNamespace(getName());
    }

    @Builtin("getShortName")
    public String getShortName() {
        return Reflection.getShortName(getName());
    }

    @Builtin("getValue")
    public Object getValue() {
        return Reflection.requireInitialized(getContext().constants.findConstant(getName()));
    }

    @Builtin("isDeprecated")
    public boolean isDeprecated() {
        return getContext().constants.isDeprecated(getName());
    }

    @Builtin("getFileName")
    @PhpType("string|false")
    public Object getFileName() {
        ConstantTable.Definition definition = findDefinition();
        return definition == null ? false : definition.getFile();
    }

    @Builtin("getExtension")
    public @Nullable ReflectionExtension getExtension() {
        return ReflectionExtension.of(getContext(), ExtensionLookup.findExtensionOfConstant(getContext(), getName()));
    }

    @Builtin("getExtensionName")
    @PhpType("string|false")
    public Object getExtensionName() {
        return Reflection.orFalse(ExtensionLookup.findExtensionOfConstant(getContext(), getName()));
    }

    @Builtin("__toString")
    public String describe() {
        return formatConstant(getContext(), getName());
    }

    static String formatConstant(Context context, String constant) {
        Object value = Reflection.requireInitialized(context.constants.findConstant(constant));
        List<String> qualifiers = new ArrayList<>();
        if (context.constants.findDefinition(constant) == null) qualifiers.add("persistent");
        if (context.constants.isDeprecated(constant)) qualifiers.add("deprecated");
        return "Constant [ " + (qualifiers.isEmpty() ? "" : "<" + String.join(", ", qualifiers) + "> ")
                + Values.getTypeName(value) + " " + constant + " ] { " + ClassFormatter.formatValueSummary(value)
                + " }\n";
    }

    @Builtin("getAttributes")
    public PhpArray getAttributes(@Default("null") @Nullable String name, @Default("0") long flags) {
        ConstantTable.Definition definition = findDefinition();
        if (definition == null) return PhpArray.EMPTY;
        return new Attributes(definition.origin(), AttributeClasses.Attribute.TARGET_CONSTANT, definition.unit(), null)
                .createReflectors(getContext(), name, flags);
    }
}
