package phpjvm.stdlib.reflection;

import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.AttributeFactory;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.decl.AttributeInfo;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.unit.Unit;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.core.AttributeClasses;

/** Reflects one attribute of a declaration. */
@BuiltinClass(
        value = "ReflectionAttribute",
        interfaces = "Reflector",
        flags = Reflection.REFLECTOR_FLAGS | Flags.NO_DYNAMIC_PROPERTIES,
        properties = @BuiltinClass.Prop(name = "name", type = "string"))
public class ReflectionAttribute extends AbstractReflector {
    @BuiltinConstant
    public static final long IS_INSTANCEOF = 2;

    /** The target names, indexed by bit position. */
    private static final List<String> TARGETS =
            List.of("class", "function", "method", "property", "class constant", "parameter", "constant");

    private @Nullable AttributeInfo attribute;
    private @Nullable Attributes siblings;

    public ReflectionAttribute(PhpClass cls) {
        super(cls);
    }

    static ReflectionAttribute of(Context context, AttributeInfo attribute, Attributes siblings) {
        ReflectionAttribute reflector = new ReflectionAttribute(context.prepareBuiltinClass("ReflectionAttribute"));
        reflector.attribute = attribute;
        reflector.siblings = siblings;
        reflector.setPropertyUnchecked("name", attribute.name());
        return reflector;
    }

    private Attributes getSiblings() {
        return Reflection.requireInitialized(siblings);
    }

    @Builtin("getName")
    public String getName() {
        return Reflection.requireInitialized(attribute).name();
    }

    @Builtin("getTarget")
    public long getTarget() {
        return getSiblings().target();
    }

    @Builtin("isRepeated")
    public boolean isRepeated() {
        return getSiblings().isRepeated(getName());
    }

    @Builtin("getArguments")
    public PhpArray getArguments() {
        return (PhpArray) Unit.evaluateInitializer(
                Reflection.requireInitialized(attribute).arguments(),
                getSiblings().unit(),
                getSiblings().scope());
    }

    @Builtin("newInstance")
    public PhpObject newInstance() {
        PhpClass attributeClass = getContext().classes.findClass(getName());
        if (attributeClass == null) throw Errors.newError("Attribute class \"" + getName() + "\" not found");
        validateTarget(getAllowedTargets(attributeClass));
        if (attributeClass.unit == null) validateBuiltinTarget(attributeClass.name);
        return AttributeFactory.newInstance(
                attributeClass,
                Reflection.requireInitialized(attribute),
                getSiblings().unit(),
                getSiblings().scope());
    }

    private static long getAllowedTargets(PhpClass attributeClass) {
        AttributeInfo marker = attributeClass.info.origin().findAttribute("Attribute");
        if (marker == null)
            throw Errors.newError("Attempting to use non-attribute class \"" + attributeClass.name + "\" as attribute");
        PhpArray arguments = RefCounts.retainAndGet(
                (PhpArray) Unit.evaluateInitializer(marker.arguments(), attributeClass.unit, attributeClass));
        try {
            Object flags = arguments.isEmpty()
                    ? AttributeClasses.Attribute.TARGET_ALL
                    : arguments.getValueAt(arguments.getFirstPosition());
            if (!(flags instanceof Long targets)) {
                throw Errors.newError("Attribute::__construct(): Argument #1 ($flags) must be of type int, "
                        + Values.getValueName(flags) + " given");
            }
            if ((targets & ~(AttributeClasses.Attribute.TARGET_ALL | AttributeClasses.Attribute.IS_REPEATABLE)) != 0)
                throw Errors.newError("Invalid attribute flags specified");
            return targets;
        } finally {
            arguments.release();
        }
    }

    private void validateTarget(long allowed) {
        if ((allowed & getTarget()) == 0) {
            throw Errors.newError("Attribute \"" + getName() + "\" cannot target " + formatTargets(getTarget())
                    + " (allowed targets: " + formatTargets(allowed) + ")");
        }
        if ((allowed & AttributeClasses.Attribute.IS_REPEATABLE) == 0 && isRepeated())
            throw Errors.newError("Attribute \"" + getName() + "\" must not be repeated");
    }

    /** Performs the compile-time checks that {@code #[\DelayedTargetValidation]} postponed. */
    private void validateBuiltinTarget(String name) {
        PhpClass target = getSiblings().scope();
        if (target == null) return;
        if (name.equals("NoDiscard") && isOnHook(target))
            throw Errors.newError("#[\\NoDiscard] is not supported for property hooks");
        if (getTarget() != AttributeClasses.Attribute.TARGET_CLASS) return;
        String kind = target.getKindName();
        if (kind.equals("class") && name.equals("Attribute") && target.hasFlag(Flags.ABSTRACT)) kind = "abstract class";
        if (kind.equals("class") && name.equals("AllowDynamicProperties") && target.hasFlag(Flags.READONLY))
            kind = "readonly class";
        if (name.equals("DelayedTargetValidation") || kind.equals(name.equals("Deprecated") ? "trait" : "class"))
            return;
        throw Errors.newError("Cannot apply #[\\" + name + "] to " + kind + " " + target.getDisplayName());
    }

    private boolean isOnHook(PhpClass target) {
        for (Property property : target.properties.values()) {
            for (PhpFunction hook : Arrays.asList(property.getHook, property.setHook))
                if (hook != null && hook.info.origin().equals(getSiblings().origin())) return true;
        }
        return false;
    }

    private static String formatTargets(long targets) {
        StringJoiner names = new StringJoiner(", ");
        for (int bit = 0; bit < TARGETS.size(); bit++) if ((targets >> bit & 1) != 0) names.add(TARGETS.get(bit));
        return names.toString();
    }

    @Builtin("__toString")
    public String describe() {
        List<String> arguments = InitializerFormatter.formatArguments(
                Reflection.requireInitialized(attribute).arguments());
        StringBuilder text = new StringBuilder("Attribute [ " + getName() + " ]");
        if (arguments.isEmpty()) return text + "\n";
        text.append(" {\n  - Arguments [" + arguments.size() + "] {\n");
        for (int i = 0; i < arguments.size(); i++)
            text.append("    Argument #" + i + " [ " + arguments.get(i) + " ]\n");
        return text + "  }\n}\n";
    }

    @Builtin(value = "__construct", flags = Flags.PRIVATE)
    public void construct() {
        throw Reflection.createException("Cannot directly instantiate ReflectionAttribute");
    }
}
