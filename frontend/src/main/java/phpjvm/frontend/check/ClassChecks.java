package phpjvm.frontend.check;

import java.util.Set;
import phpjvm.frontend.ast.Children;
import phpjvm.frontend.ast.ClassDecl;
import phpjvm.frontend.ast.Declarator;
import phpjvm.frontend.ast.Import;
import phpjvm.frontend.ast.Member;
import phpjvm.frontend.ast.Modifier;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.Names;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.TraitRule;
import phpjvm.frontend.ast.TypeNode;
import phpjvm.runtime.decl.TypeInfo;

/** Checks class headers, class constants, enum cases and trait uses. */
final class ClassChecks extends AbstractChecker {
    ClassChecks(Checks checks) {
        super(checks);
    }

    void checkClass(ClassDecl declaration) {
        setPosition(declaration);
        ClassScope owner = new ClassScope(declaration);
        Scope outer = getScope();
        if (!declaration.isAnonymous()) {
            checkClassName(owner, outer);
        }
        if (declaration.parent() != null) {
            checks.types.requireOrdinary(declaration.parent(), "class name");
        }
        checks.scope = new Scope(owner, outer.isClosure() ? outer.function : null, outer.name, checks.reporter);
        checks.attributes.checkClassAttributes(owner);
        for (Name implemented : declaration.interfaces()) {
            checks.types.requireOrdinary(implemented, "interface name");
        }
        if (declaration.backingType() != null) {
            checkBackingType(declaration.backingType());
        }
        for (Member member : declaration.members()) {
            checkMember(owner, member);
        }
        checks.scope = outer;
        setPosition(declaration);
    }

    private void checkClassName(ClassScope owner, Scope outer) {
        ClassDecl declaration = owner.declaration;
        if (outer.owner != null) {
            reportError(declaration, "Class declarations may not be nested", "move it out, or use an anonymous class");
        }
        String article = owner.hasKind(ClassDecl.Kind.ENUM) || owner.hasKind(ClassDecl.Kind.INTERFACE) ? "an " : "a ";
        checks.types.requireUnreserved(
                declaration, Names.stripNamespace(owner.name), article + owner.getKeyword() + " name");
        checks.namespaces.declareSymbol(declaration, Import.Kind.CLASS, owner.name);
    }

    private void checkBackingType(TypeNode node) {
        String type = checks.types.checkType(node).toString();
        if (!type.equals("int") && !type.equals("string")) {
            reportError(node, "Enum backing type must be int or string, " + type + " given");
        }
    }

    private void checkMember(ClassScope owner, Member member) {
        setPosition(member);
        if (member instanceof Member.Method method) {
            checks.methods.checkMethod(owner, method.function());
        } else if (member instanceof Member.Properties properties) {
            checks.properties.checkProperties(owner, properties);
        } else if (member instanceof Member.Constants constants) {
            checkConstants(owner, constants);
        } else if (member instanceof Member.EnumCase enumCase) {
            checkEnumCase(owner, enumCase);
        } else if (member instanceof Member.TraitUse use) {
            checkTraitUse(owner, use);
        }
    }

    private void checkConstants(ClassScope owner, Member.Constants group) {
        setPosition(group.constants().get(0));
        Set<Modifier> modifiers = group.modifiers();
        TypeInfo type = checks.types.checkOptionalType(group.type());
        for (Declarator constant : group.constants()) {
            String name = owner.formatMemberName(constant.name());
            if (type != null && type.allowsAny(TypeChecks.FUNCTION_ONLY_TYPES)) {
                reportError(constant, "Class constant " + name + " cannot have type " + type);
            }
            if (modifiers.contains(Modifier.PRIVATE) && modifiers.contains(Modifier.FINAL)) {
                reportError(
                        constant,
                        "Private constant " + name + " cannot be final as it is not visible to other classes");
            }
            checks.constants.checkConstantExpression(constant.value(), false);
            int actual = checks.constantTypes.getInitializerType(constant.value());
            if (type != null && !ConstantTypes.isAssignable(actual, type)) {
                reportError(
                        constant,
                        "Cannot use " + ConstantTypes.formatTypeName(actual) + " as value for class constant " + name
                                + " of type " + type);
            }
            if (owner.hasKind(ClassDecl.Kind.INTERFACE) && !MethodChecks.isPublic(modifiers)) {
                reportError(constant, "Access type for interface constant " + name + " must be public");
            }
            declareConstant(owner, constant);
        }
        checks.attributes.checkAttributes(group.attributes(), AttributeChecks.Target.CLASS_CONSTANT);
    }

    private void declareConstant(ClassScope owner, Declarator constant) {
        if (constant.name().equalsIgnoreCase("class")) {
            reportError(
                    constant, "A class constant must not be called 'class'; it is reserved for class name fetching");
        } else if (!owner.constants.add(constant.name())) {
            reportError(constant, "Cannot redefine class constant " + owner.formatMemberName(constant.name()));
        }
    }

    private void checkEnumCase(ClassScope owner, Member.EnumCase member) {
        Declarator enumCase = member.declarator();
        boolean backed = owner.declaration.backingType() != null;
        if (!owner.hasKind(ClassDecl.Kind.ENUM)) {
            reportError(member, "Case can only be used in enums", "use 'const', or make it an enum");
        } else if (backed && enumCase.value() == null) {
            reportError(member, "Case " + enumCase.name() + " of backed enum " + owner.name + " must have a value");
        } else if (!backed && enumCase.value() != null) {
            reportError(
                    member,
                    "Case " + enumCase.name() + " of non-backed enum " + owner.name + " must not have a value",
                    "add ': int' or ': string' after the enum's name");
        }
        checks.constants.checkConstantExpression(enumCase.value(), false);
        declareConstant(owner, enumCase);
        checks.attributes.checkAttributes(member.attributes(), AttributeChecks.Target.CLASS_CONSTANT);
    }

    private void checkTraitUse(ClassScope owner, Member.TraitUse use) {
        if (owner.hasKind(ClassDecl.Kind.INTERFACE)) {
            String trait = use.traits().get(0).text();
            reportError(
                    use,
                    "Cannot use traits inside of interfaces. " + trait.substring(trait.startsWith("\\") ? 1 : 0)
                            + " is used in " + owner.name);
        }
        use.traits().forEach(this::checkTraitName);
        for (TraitRule rule : use.rules()) {
            if (rule instanceof TraitRule.Alias alias
                    && alias.modifier() != null
                    && (alias.modifier() == Modifier.STATIC || alias.modifier() == Modifier.ABSTRACT)) {
                reportError(
                        rule, "Cannot use \"" + alias.modifier().getKeyword() + "\" as method modifier in trait alias");
            }
            Children.forEachChild(rule, this::checkTraitName);
        }
    }

    private void checkTraitName(Node name) {
        checks.types.requireOrdinary((Name) name, "trait name");
    }
}
