package phpjvm.frontend.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.BuiltinType;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.NameOrExpr;
import phpjvm.frontend.ast.Names;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.TypeNode;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.decl.Types;

/** Checks type declarations and class names. */
final class TypeChecks extends AbstractChecker {
    /** The types that are invalid for properties and constants. */
    static final int FUNCTION_ONLY_TYPES = Types.VOID | Types.NEVER | Types.CALLABLE;

    /** Maps names that resemble built-in types to the probably intended type. */
    private static final Map<String, String> CONFUSABLE_TYPES =
            Map.of("boolean", "bool", "integer", "int", "double", "float", "resource", "");

    TypeChecks(Checks checks) {
        super(checks);
    }

    /** Returns true if {@code name} is not a valid class name in any namespace. */
    static boolean isReserved(String name) {
        String last = Names.stripNamespace(name);
        return BuiltinType.findByName(last) != null || last.equalsIgnoreCase("self") || last.equalsIgnoreCase("parent");
    }

    /**
     * Checks the name of a new class or of a type. {@code role} describes it in the message, for example "a class
     * name".
     */
    void requireUnreserved(Node errorNode, String name, String role) {
        if (isReserved(name)) {
            reportError(
                    errorNode, "Cannot use \"" + name + "\" as " + role + " as it is reserved", "choose another name");
        } else if (name.equals("_")) {
            reportDeprecation(errorNode, "Using \"_\" as " + role + " is deprecated since 8.4", null);
        }
    }

    /** Rejects {@code self}, {@code parent} and {@code static} where a name must not depend on the class scope. */
    void requireOrdinary(Name name, String role) {
        if (name.isSpecial()) {
            reportError(
                    name,
                    "Cannot use \"" + Names.stripNamespace(name.text()) + "\" as " + role + ", as it is reserved");
        }
        checkQualifiedSpecialName(name);
    }

    /** Rejects {@code \self}, {@code \parent} and {@code \static}. */
    void checkQualifiedSpecialName(Name name) {
        if (Set.of("\\self", "\\parent", "\\static").contains(Names.toLowerCase(name.text()))) {
            reportError(name, "'" + name.text() + "' is an invalid class name", "remove the backslash");
        }
    }

    /** Checks the class in {@code new A}, {@code A::b} or {@code instanceof A}. */
    void checkClassReference(NameOrExpr reference) {
        if (!(reference instanceof Name name)) {
            checkRead(reference);
            if (checks.constantTypes.isNonString(reference)) {
                reportError(reference, "Illegal class name");
            }
            return;
        }
        ClassScope owner = getScope().owner;
        if (!name.isSpecial()) {
            checkQualifiedSpecialName(name);
        } else if (getScope().isClassScopeKnown() && owner == null) {
            reportNoClassScope(name, name.resolved());
        } else if (getScope().isClassScopeKnown()
                && owner != null
                && name.kind() == Name.Kind.PARENT
                && owner.declaration.parent() == null) {
            reportError(
                    name,
                    "Cannot use \"parent\" when current class scope has no parent",
                    "does the class lack 'extends'?");
        }
    }

    void reportNoClassScope(Node errorNode, String keyword) {
        reportError(
                errorNode, "Cannot use \"" + keyword + "\" when no class scope is active", "name the class instead");
    }

    @Nullable
    TypeInfo checkOptionalType(@Nullable TypeNode node) {
        return node == null ? null : checkType(node);
    }

    TypeInfo checkType(TypeNode node) {
        TypeInfo type = node instanceof TypeNode.Union union ? checkUnion(union) : checkUnionMember(node);
        boolean standalone = node instanceof TypeNode.Builtin;
        if (!standalone && type.allowsAny(Types.VOID)) {
            reportError(node, "Void can only be used as a standalone type");
        } else if (!standalone && type.allowsAny(Types.NEVER)) {
            reportError(node, "never can only be used as a standalone type");
        }
        return type;
    }

    private TypeInfo checkUnionMember(TypeNode node) {
        if (node instanceof TypeNode.Builtin builtin) {
            if (builtin.type() == BuiltinType.STATIC
                    && getScope().owner == null
                    && getScope().isClassScopeKnown()) {
                reportNoClassScope(node, "static");
            }
            return TypeInfo.of(builtin.type().getMask()).withoutIterable();
        }
        if (node instanceof TypeNode.Named named) {
            return TypeInfo.ofIntersection(List.of(checkClassType(named.name())));
        }
        if (node instanceof TypeNode.Intersection intersection) {
            return checkIntersection(intersection);
        }
        TypeInfo inner = checkUnionMember(((TypeNode.OrNull) node).type());
        if (inner.isMixed()) {
            reportError(
                    node,
                    "Type mixed cannot be marked as nullable since mixed already includes null",
                    "remove the '?'");
        } else if (inner.allowsAny(Types.NULL)) {
            reportError(node, "null cannot be marked as nullable", "remove the '?'");
        }
        return inner.withNull();
    }

    private String checkClassType(Name name) {
        String text = name.text();
        String relative = text.substring(
                text.startsWith("\\") || Names.toLowerCase(text).startsWith("namespace\\")
                        ? text.indexOf('\\') + 1
                        : 0);
        BuiltinType builtin = BuiltinType.findByName(relative);
        if (builtin != null
                && builtin != BuiltinType.STATIC
                && builtin != BuiltinType.ARRAY
                && builtin != BuiltinType.CALLABLE) {
            reportError(
                    name,
                    "Type declaration '" + builtin.getKeyword() + "' must be unqualified",
                    "write " + builtin.getKeyword());
            return name.resolved();
        }
        checkClassReference(name);
        if (name.isSpecial()) {
            return resolveSpecialName(name);
        }
        requireUnreserved(name, name.resolved(), "a type name");
        String intended = CONFUSABLE_TYPES.get(text);
        if (intended != null && !checks.namespaces.importsClass(text)) {
            String message = intended.isEmpty()
                    ? " is not a supported builtin type and will be interpreted as a class name."
                    : " will be interpreted as a class name. Did you mean \"" + intended + "\"?";
            String orImport = checks.namespaces.getNamespace().isEmpty() ? "" : " or import the class with \"use\"";
            reportWarning(
                    name,
                    '"' + text + '"' + message + " Write \"\\" + name.resolved() + '"' + orImport
                            + " to suppress this warning");
        }
        return name.resolved();
    }

    /** Replaces {@code self} and {@code parent} with the class name if it is known at compile time, as PHP does. */
    private String resolveSpecialName(Name name) {
        ClassScope owner = getScope().owner;
        if (owner == null || !getScope().isClassScopeKnown() || owner.declaration.isAnonymous()) {
            return name.text();
        }
        Name parent = owner.declaration.parent();
        if (name.kind() == Name.Kind.PARENT) {
            return parent == null ? name.text() : parent.resolved();
        }
        return owner.name;
    }

    private TypeInfo checkIntersection(TypeNode.Intersection node) {
        List<String> names = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (TypeNode member : node.types()) {
            TypeInfo type = checkUnionMember(member);
            String name = type.toString();
            if (member instanceof TypeNode.Builtin
                    || name.equalsIgnoreCase("self")
                    || name.equalsIgnoreCase("parent")) {
                reportError(member, "Type " + name + " cannot be part of an intersection type");
            } else if (!seen.add(Names.toLowerCase(name))) {
                reportDuplicate(member, name);
            }
            names.add(name);
        }
        return TypeInfo.ofIntersection(names);
    }

    private TypeInfo checkUnion(TypeNode.Union node) {
        TypeInfo union = TypeInfo.of(0);
        boolean hasClassType = false;
        for (TypeNode member : node.types()) {
            TypeInfo added = checkUnionMember(member);
            checkBuiltinOverlap(member, union, added);
            boolean redundant = false;
            for (List<String> classes : added.classes()) {
                redundant |= checkClassOverlap(member, union, classes);
            }
            hasClassType |= !(member instanceof TypeNode.Builtin) || added.allowsAny(Types.STATIC);
            if (!redundant) union = union.withUnion(added);
        }
        if (hasClassType && union.allowsAny(Types.OBJECT)) {
            reportError(node, "Type " + union + " contains both object and a class type, which is redundant");
        }
        return union;
    }

    private void checkBuiltinOverlap(TypeNode member, TypeInfo earlier, TypeInfo added) {
        int overlap = added.mask() & earlier.mask();
        if (added.isMixed()) {
            reportError(member, "Type mixed can only be used as a standalone type");
        } else if (overlap != 0) {
            reportDuplicate(member, TypeInfo.of(overlap).toString());
        } else if ((earlier.allowsAny(Types.TRUE) && added.allowsAny(Types.FALSE))
                || (earlier.allowsAny(Types.FALSE) && added.allowsAny(Types.TRUE))) {
            reportError(member, "Type contains both true and false, bool must be used instead");
        }
    }

    /** Reports the first overlap between {@code added} and {@code union}. Returns true if there is one. */
    private boolean checkClassOverlap(TypeNode member, TypeInfo union, List<String> added) {
        Set<String> addedKeys = toLowerCaseSet(added);
        for (List<String> earlier : union.classes()) {
            Set<String> earlierKeys = toLowerCaseSet(earlier);
            if (!addedKeys.containsAll(earlierKeys) && !earlierKeys.containsAll(addedKeys)) continue;
            String addedText = String.join("&", added);
            String earlierText = String.join("&", earlier);
            if (addedKeys.equals(earlierKeys)) {
                if (added.size() == 1) {
                    reportDuplicate(member, addedText);
                } else {
                    reportError(member, "Type " + addedText + " is redundant with type " + earlierText);
                }
            } else if (addedKeys.containsAll(earlierKeys)) {
                reportMoreRestrictive(member, addedText, earlierText);
            } else {
                reportMoreRestrictive(member, earlierText, addedText);
            }
            return true;
        }
        return false;
    }

    private static Set<String> toLowerCaseSet(List<String> names) {
        Set<String> keys = new HashSet<>();
        for (String name : names) {
            keys.add(Names.toLowerCase(name));
        }
        return keys;
    }

    private void reportMoreRestrictive(TypeNode member, String narrow, String wide) {
        reportError(member, "Type " + narrow + " is redundant as it is more restrictive than type " + wide);
    }

    private void reportDuplicate(TypeNode member, String type) {
        reportError(member, "Duplicate type " + type + " is redundant", "remove it");
    }
}
