package phpjvm.frontend.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.ClassDecl;
import phpjvm.frontend.ast.Declarator;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Exprs;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.Member;
import phpjvm.frontend.ast.Modifier;
import phpjvm.frontend.ast.Names;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.Param;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.decl.Types;

/** Checks declared and promoted properties and their hooks. */
final class PropertyChecks extends AbstractChecker {
    /** A declared or promoted property. */
    private record Property(
            ClassScope owner,
            Node node,
            String name,
            Set<Modifier> modifiers,
            @Nullable TypeInfo type,
            List<FunctionDecl> hooks) {
        boolean hasModifier(Modifier modifier) {
            return modifiers.contains(modifier);
        }

        boolean isReadonly() {
            return hasModifier(Modifier.READONLY) || owner.declaration.hasModifier(Modifier.READONLY);
        }

        boolean isInInterface() {
            return owner.hasKind(ClassDecl.Kind.INTERFACE);
        }

        /** Returns 0 for public, 1 for protected and 2 for private. */
        int getReadVisibility() {
            return hasModifier(Modifier.PRIVATE) ? 2 : hasModifier(Modifier.PROTECTED) ? 1 : 0;
        }

        /** Returns the set visibility in the encoding of {@link #getReadVisibility}, or -1 if it is not declared. */
        int getWriteVisibility() {
            return hasModifier(Modifier.PRIVATE_SET)
                    ? 2
                    : hasModifier(Modifier.PROTECTED_SET) ? 1 : hasModifier(Modifier.PUBLIC_SET) ? 0 : -1;
        }

        String getDisplayName() {
            return owner.formatPropertyName(name);
        }
    }

    PropertyChecks(Checks checks) {
        super(checks);
    }

    static boolean isSetHook(FunctionDecl function) {
        return function.kind() == FunctionDecl.Kind.HOOK && function.name().equalsIgnoreCase("set");
    }

    void checkProperties(ClassScope owner, Member.Properties group) {
        String message = findGroupError(owner, group);
        if (message != null) {
            reportError(group, message);
            return;
        }
        TypeInfo type = checks.types.checkOptionalType(group.type());
        for (Declarator declarator : group.properties()) {
            Property property =
                    new Property(owner, declarator, declarator.name(), group.modifiers(), type, group.hooks());
            declareProperty(property);
            if (declarator.value() != null) {
                checkDefaultValue(property, declarator.value());
            }
            checkModifiers(property, declarator.value() != null);
            checkHooks(property, declarator.value() != null);
        }
        checks.attributes.checkAttributes(group.attributes(), AttributeChecks.Target.PROPERTY);
    }

    void checkPromotedProperty(ClassScope owner, Param param, @Nullable TypeInfo type) {
        Property property = new Property(owner, param, param.name(), param.modifiers(), type, param.hooks());
        declareProperty(property);
        checkModifiers(property, false);
        checkHooks(property, false);
    }

    private static @Nullable String findGroupError(ClassScope owner, Member.Properties group) {
        Set<Modifier> modifiers = group.modifiers();
        if (owner.hasKind(ClassDecl.Kind.ENUM)) {
            return "Enum " + owner.name + " cannot include properties";
        }
        if (modifiers.contains(Modifier.FINAL) && modifiers.contains(Modifier.PRIVATE)) {
            return "Property cannot be both final and private";
        }
        if (owner.hasKind(ClassDecl.Kind.INTERFACE)) {
            if (modifiers.contains(Modifier.FINAL)) {
                return "Property in interface cannot be final";
            }
            if (!MethodChecks.isPublic(modifiers)) {
                return "Property in interface cannot be protected or private";
            }
            if (modifiers.contains(Modifier.ABSTRACT)) {
                return "Property in interface cannot be explicitly abstract. All interface members are implicitly abstract";
            }
            return group.hooks().isEmpty() ? "Interfaces may only include hooked properties" : null;
        }
        return modifiers.contains(Modifier.ABSTRACT) && group.hooks().isEmpty()
                ? "Only hooked properties may be declared abstract"
                : null;
    }

    private void declareProperty(Property property) {
        if (property.type() != null && property.type().allowsAny(TypeChecks.FUNCTION_ONLY_TYPES)) {
            reportError(
                    property.node(), "Property " + property.getDisplayName() + " cannot have type " + property.type());
        }
        if (!property.owner().properties.add(property.name())) {
            reportError(property.node(), "Cannot redeclare " + property.getDisplayName());
        }
    }

    private void checkDefaultValue(Property property, Expr value) {
        checks.constants.checkConstantExpression(value, false);
        TypeInfo type = property.type();
        int actual = checks.constantTypes.getInitializerType(value);
        if (type == null || ConstantTypes.isAssignable(actual, type)) {
            return;
        }
        if (actual == Types.NULL && !type.isIntersection()) {
            reportError(
                    value,
                    "Default value for property of type " + type + " may not be null. Use the nullable type "
                            + type.withNull() + " to allow null default value");
        } else {
            reportError(
                    value,
                    "Cannot use " + ConstantTypes.formatTypeName(actual) + " as default value for property "
                            + property.getDisplayName() + " of type " + type);
        }
    }

    private void checkModifiers(Property property, boolean hasDefault) {
        Node node = property.node();
        String displayName = property.getDisplayName();
        if (property.isReadonly() && property.type() == null) {
            reportError(
                    node,
                    "Readonly property " + displayName + " must have type",
                    "declare it as mixed to allow any value");
        } else if (property.isReadonly() && hasDefault) {
            reportError(
                    node,
                    "Readonly property " + displayName + " cannot have default value",
                    "assign it in the constructor");
        } else if (property.isReadonly() && property.hasModifier(Modifier.STATIC)) {
            reportError(node, "Static property " + displayName + " cannot be readonly");
        } else if (property.getWriteVisibility() >= 0 && property.type() == null) {
            reportError(node, "Property with asymmetric visibility " + displayName + " must have type");
        } else if (property.getWriteVisibility() >= 0 && property.getWriteVisibility() < property.getReadVisibility()) {
            reportError(node, "Visibility of property " + displayName + " must not be weaker than set visibility");
        }
    }

    private void checkHooks(Property property, boolean hasDefault) {
        if (property.hooks().isEmpty()) {
            return;
        }
        if (property.isReadonly()) {
            reportError(property.node(), "Hooked properties cannot be readonly");
        }
        boolean backed = false;
        Map<String, FunctionDecl> byKind = new HashMap<>();
        for (FunctionDecl hook : property.hooks()) {
            setPosition(hook);
            String message = findHookModifierError(property, hook);
            message = message != null ? message : findHookSignatureError(property, hook);
            if (message != null) {
                reportError(hook, message);
                return;
            }
            checkHookBody(property, hook);
            backed |= Exprs.accessesBackingValue(hook, property.name());
            if (byKind.putIfAbsent(Names.toLowerCase(hook.name()), hook) != null) {
                reportError(hook, "Cannot redeclare property hook \"" + hook.name() + '"');
            }
        }
        // Whether a property of a subclass has storage depends on what it inherits.
        if (property.owner().declaration.parent() == null) {
            String message = findStorageError(property, backed, hasDefault, byKind.get("get"), byKind.get("set"));
            if (message != null) {
                checks.reporter.setPositionToEnd(property.hooks().getLast());
                reportError(property.node(), message);
            }
        }
    }

    private static @Nullable String findHookModifierError(Property property, FunctionDecl hook) {
        if (property.hasModifier(Modifier.STATIC)) {
            return "Cannot declare hooks for static property";
        }
        if (hook.hasModifier(Modifier.FINAL) && property.hasModifier(Modifier.PRIVATE)) {
            return "Property hook cannot be both final and private";
        }
        if (!property.isInInterface() && !(property.hasModifier(Modifier.ABSTRACT) && !hook.hasBody())) {
            return hook.hasBody() ? null : "Non-abstract property hook must have a body";
        }
        if (hook.hasBody()) {
            return "Abstract property hook cannot have body";
        }
        if (property.hasModifier(Modifier.PRIVATE)) {
            return "Property hook cannot be both abstract and private";
        }
        return hook.hasModifier(Modifier.FINAL) ? "Property hook cannot be both abstract and final" : null;
    }

    private static @Nullable String findHookSignatureError(Property property, FunctionDecl hook) {
        String displayName = property.getDisplayName();
        if (!isSetHook(hook) && !hook.name().equalsIgnoreCase("get")) {
            return "Unknown hook \"" + hook.name() + "\" for property " + displayName + ", expected \"get\" or \"set\"";
        }
        if (hook.paramsSpan() == null) {
            return null;
        }
        if (!isSetHook(hook)) {
            return "get hook of property " + displayName + " must not have a parameter list";
        }
        if (hook.params().size() != 1) {
            return hook.name() + " hook of property " + displayName + " must accept exactly one parameters";
        }
        Param param = hook.params().get(0);
        String subject = "Parameter $" + param.name() + " of " + hook.name() + " hook " + displayName + " must not ";
        if (param.byReference() || param.variadic()) {
            return subject + (param.byReference() ? "be pass-by-reference" : "be variadic");
        }
        if (param.defaultValue() != null) {
            return subject + "have a default value";
        }
        return (param.type() == null) == (property.type() == null)
                ? null
                : formatIncompatibleParameter(property, param);
    }

    private static String formatIncompatibleParameter(Property property, Param param) {
        return "Type of parameter $" + param.name() + " of hook " + property.getDisplayName()
                + "::set must be compatible with property type";
    }

    private void checkHookBody(Property property, FunctionDecl hook) {
        Scope inner =
                new Scope(property.owner(), hook, property.getDisplayName() + "::" + hook.name(), checks.reporter);
        inner.property = property.name();
        inner.returnType = isSetHook(hook) ? TypeInfo.of(Types.VOID) : property.type();
        for (Optional<TypeInfo> accepted : checks.functions.checkFunction(hook, inner)) {
            if (accepted.isPresent()
                    && property.type() != null
                    && isProvablyIncompatible(accepted.get(), property.type())) {
                reportError(
                        hook.params().get(0),
                        formatIncompatibleParameter(property, hook.params().get(0)));
            }
        }
    }

    /**
     * Returns true if {@code parameter} rejects some value of {@code property}, as far as is decidable without loading
     * classes.
     */
    private static boolean isProvablyIncompatible(TypeInfo parameter, TypeInfo property) {
        if (!Types.isSubset(property.mask(), parameter.mask())) return true;
        return property.hasClassType() && !parameter.hasClassType() && !parameter.allowsAny(Types.OBJECT);
    }

    private static @Nullable String findStorageError(
            Property property,
            boolean backed,
            boolean hasDefault,
            @Nullable FunctionDecl get,
            @Nullable FunctionDecl set) {
        String displayName = property.getDisplayName();
        if (!backed && hasDefault) {
            return "Cannot specify default value for virtual hooked property " + displayName;
        }
        if (backed && get != null && set != null && get.returnsReference()) {
            return "Get hook of backed property " + property.owner().formatMemberName(property.name())
                    + " with set hook may not return by reference";
        }
        if (property.hasModifier(Modifier.ABSTRACT)
                && (get == null || get.hasBody())
                && (set == null || set.hasBody())) {
            return "Abstract property " + displayName + " must specify at least one abstract hook";
        }
        if (!backed && property.getWriteVisibility() > property.getReadVisibility() && (get == null || set == null)) {
            return (get == null ? "Write-only" : "Read-only") + " virtual property " + displayName
                    + " must not specify asymmetric visibility";
        }
        return null;
    }

    void checkParentHookCall(Expr.HookCall call) {
        String property = getScope().property;
        FunctionDecl function = getScope().function;
        String subject = "Must not use parent::$" + call.property().text() + "::"
                + call.hook().text() + "() ";
        if (getScope().owner == null) {
            checks.types.reportNoClassScope(call.owner(), "parent");
        } else if (call.arguments().firstClassCallable()) {
            reportError(call, "Cannot create Closure for parent property hook call");
        } else if (property == null || function == null) {
            reportError(call, subject + "outside a property hook");
        } else if (!property.equals(call.property().text())) {
            reportError(call, subject + "in a different property ($" + property + ")");
        } else if (!function.name().equalsIgnoreCase(call.hook().text())) {
            reportError(call, subject + "in a different property hook (" + Names.toLowerCase(function.name()) + ")");
        }
    }
}
