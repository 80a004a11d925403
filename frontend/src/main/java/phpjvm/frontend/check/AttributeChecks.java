package phpjvm.frontend.check;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import phpjvm.frontend.ast.Argument;
import phpjvm.frontend.ast.ArgumentList;
import phpjvm.frontend.ast.Attribute;
import phpjvm.frontend.ast.ClassDecl;
import phpjvm.frontend.ast.Modifier;
import phpjvm.frontend.ast.Names;
import phpjvm.frontend.ast.Param;

/** Checks attribute arguments and the targets of built-in attributes. */
final class AttributeChecks extends AbstractChecker {
    /** The kinds of attribute target, in the order that error messages list them. */
    enum Target {
        CLASS,
        FUNCTION,
        METHOD,
        PROPERTY,
        CLASS_CONSTANT,
        PARAMETER,
        CONSTANT;

        String getDisplayName() {
            return Names.toLowerCase(name()).replace('_', ' ');
        }
    }

    /** This attribute defers the validation of the other attributes on its target to reflection. */
    private static final String DELAYED_VALIDATION = "delayedtargetvalidation";

    private static final Map<String, Set<Target>> BUILTIN_TARGETS = Map.of(
            "attribute",
            EnumSet.of(Target.CLASS),
            "allowdynamicproperties",
            EnumSet.of(Target.CLASS),
            "returntypewillchange",
            EnumSet.of(Target.METHOD),
            "sensitiveparameter",
            EnumSet.of(Target.PARAMETER),
            "override",
            EnumSet.of(Target.METHOD, Target.PROPERTY),
            "nodiscard",
            EnumSet.of(Target.FUNCTION, Target.METHOD),
            "deprecated",
            EnumSet.complementOf(EnumSet.of(Target.PROPERTY, Target.PARAMETER)),
            DELAYED_VALIDATION,
            EnumSet.allOf(Target.class));

    AttributeChecks(Checks checks) {
        super(checks);
    }

    private static String getLowerCaseName(Attribute attribute) {
        return Names.toLowerCase(attribute.name().resolved());
    }

    void checkAttributes(List<Attribute> attributes, Target target) {
        checkAttributes(attributes, target, target);
    }

    /** A promoted parameter also accepts attributes that target properties. */
    void checkParameterAttributes(Param param) {
        checkAttributes(param.attributes(), Target.PARAMETER, param.isPromoted() ? Target.PROPERTY : Target.PARAMETER);
    }

    void checkClassAttributes(ClassScope owner) {
        List<Attribute> attributes = owner.declaration.attributes();
        checkAttributes(attributes, Target.CLASS);
        for (Attribute attribute :
                Attribute.containsName(attributes, DELAYED_VALIDATION) ? List.<Attribute>of() : attributes) {
            ClassDecl declaration = owner.declaration;
            boolean isClass = owner.hasKind(ClassDecl.Kind.CLASS);
            switch (getLowerCaseName(attribute)) {
                case "attribute" ->
                    rejectIf(
                            !isClass || declaration.hasModifier(Modifier.ABSTRACT),
                            attribute,
                            "Attribute",
                            isClass ? "abstract " : "",
                            owner);
                case "allowdynamicproperties" ->
                    rejectIf(
                            !isClass || declaration.hasModifier(Modifier.READONLY),
                            attribute,
                            "AllowDynamicProperties",
                            isClass ? "readonly " : "",
                            owner);
                case "deprecated" -> rejectIf(!owner.hasKind(ClassDecl.Kind.TRAIT), attribute, "Deprecated", "", owner);
                default -> {}
            }
        }
    }

    private void rejectIf(boolean invalid, Attribute attribute, String name, String modifierPrefix, ClassScope owner) {
        if (invalid) {
            reportError(
                    attribute,
                    "Cannot apply #[\\" + name + "] to " + modifierPrefix + owner.getKeyword() + " " + owner.name);
        }
    }

    private void checkAttributes(List<Attribute> attributes, Target target, Target alternative) {
        if (attributes.isEmpty()) {
            return;
        }
        Map<String, Integer> counts = new HashMap<>();
        for (Attribute attribute : attributes) {
            checks.types.checkQualifiedSpecialName(attribute.name());
            checkArguments(attribute.arguments());
            counts.merge(getLowerCaseName(attribute), 1, Integer::sum);
        }
        boolean delayed = counts.containsKey(DELAYED_VALIDATION);
        for (Attribute attribute : attributes) {
            Set<Target> allowed = BUILTIN_TARGETS.get(getLowerCaseName(attribute));
            if (allowed == null) {
                continue;
            }
            String subject = "Attribute \"" + attribute.name().resolved() + '"';
            if (!delayed && !allowed.contains(target) && !allowed.contains(alternative)) {
                StringJoiner targetNames = new StringJoiner(", ");
                allowed.forEach(allowedTarget -> targetNames.add(allowedTarget.getDisplayName()));
                reportError(
                        attribute,
                        subject + " cannot target " + target.getDisplayName() + " (allowed targets: " + targetNames
                                + ")");
            } else if (counts.getOrDefault(getLowerCaseName(attribute), 0) > 1) {
                reportError(attribute, subject + " must not be repeated");
                counts.remove(getLowerCaseName(attribute));
            } else if (!delayed
                    && target == Target.METHOD
                    && getScope().property != null
                    && getLowerCaseName(attribute).equals("nodiscard")) {
                reportError(attribute, "#[\\NoDiscard] is not supported for property hooks");
            }
        }
    }

    private void checkArguments(ArgumentList arguments) {
        if (arguments.firstClassCallable()) {
            reportError(arguments, "Cannot create Closure as attribute argument");
        }
        Set<String> names = new HashSet<>();
        for (Argument argument : arguments.items()) {
            if (argument.spread()) {
                reportError(argument, "Cannot use unpacking in attribute argument list");
            } else if (argument.name() == null && !names.isEmpty()) {
                checks.calls.reportPositionalAfterNamed(argument);
            } else if (argument.name() != null && !names.add(argument.name())) {
                reportError(argument, "Duplicate named parameter $" + argument.name());
            }
            checks.constants.checkConstantExpression(argument.value(), true);
        }
    }
}
