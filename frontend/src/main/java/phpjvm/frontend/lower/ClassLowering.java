package phpjvm.frontend.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Attribute;
import phpjvm.frontend.ast.ClassDecl;
import phpjvm.frontend.ast.Declarator;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Exprs;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.Identifier;
import phpjvm.frontend.ast.Member;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.Param;
import phpjvm.frontend.ast.Stmt;
import phpjvm.frontend.ast.TraitRule;
import phpjvm.frontend.ast.TypeNode;
import phpjvm.frontend.program.DeclarationMapper;
import phpjvm.frontend.program.DeclaredProperty;
import phpjvm.frontend.program.Layout;
import phpjvm.frontend.source.Span;
import phpjvm.runtime.decl.ClassInfo;
import phpjvm.runtime.decl.ConstantInfo;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.decl.Initializer;
import phpjvm.runtime.decl.PropertyInfo;
import phpjvm.runtime.decl.TraitRuleInfo;
import phpjvm.runtime.decl.TypeInfo;

/** Builds the runtime metadata of a class, and lowers its methods, property hooks and constant expressions. */
final class ClassLowering {
    private final UnitLowering unit;
    private final ClassDecl cls;
    private final LexicalContext surroundings;
    private final List<ConstantInfo> constants = new ArrayList<>();
    private final List<FunctionInfo> methods = new ArrayList<>();
    private final List<String> traits = new ArrayList<>();
    private final List<TraitRuleInfo> rules = new ArrayList<>();

    ClassLowering(UnitLowering unit, ClassDecl cls) {
        this.unit = unit;
        this.cls = cls;
        this.surroundings = LexicalContext.of(cls, "");
    }

    ClassInfo lowerDeclaration(int id, @Nullable Layout ownLayout) {
        for (Member member : cls.members()) lowerMember(member);
        List<PropertyInfo> properties = DeclaredProperty.collectProperties(cls).stream()
                .map(property -> lowerDeclaration(property, ownLayout))
                .toList();
        TypeInfo backing = DeclarationMapper.toTypeInfo(cls.backingType());
        return new ClassInfo(
                id,
                surroundings.getClassName(),
                computeFlags(),
                cls.parent() == null ? "" : cls.parent().resolved(),
                resolveNames(cls.interfaces()),
                traits,
                rules,
                constants,
                properties,
                methods,
                backing == null ? 0 : backing.mask(),
                ownLayout == null ? "" : ownLayout.jvmName(),
                ownLayout == null ? "" : ownLayout.superName(),
                unit.createOrigin(cls.line(), cls.span(), cls.docComment(), cls.attributes(), surroundings));
    }

    private int computeFlags() {
        int kind = switch (cls.kind()) {
            case CLASS -> cls.isAnonymous() ? Flags.ANONYMOUS | Flags.NOT_SERIALIZABLE : 0;
            case INTERFACE -> Flags.INTERFACE;
            case TRAIT -> Flags.TRAIT;
            case ENUM -> Flags.ENUM | Flags.FINAL;
        };
        int dynamic = Attribute.containsName(cls.attributes(), "AllowDynamicProperties") ? Flags.DYNAMIC_PROPERTIES : 0;
        return kind
                | dynamic
                | DeclarationMapper.toFlags(cls.modifiers())
                | UnitLowering.getAttributeFlags(cls.attributes());
    }

    private static List<String> resolveNames(List<Name> names) {
        return names.stream().map(Name::resolved).toList();
    }

    private void lowerMember(Member member) {
        if (member instanceof Member.Method method) {
            methods.add(FunctionLowering.lowerMethod(unit, method.function(), surroundings));
        } else if (member instanceof Member.Constants group) {
            for (Declarator constant : group.constants())
                addConstant(
                        constant, DeclarationMapper.toMemberFlags(group.modifiers()), group.type(), group.attributes());
        } else if (member instanceof Member.EnumCase enumCase) {
            addConstant(enumCase.declarator(), Flags.PUBLIC | Flags.ENUM_CASE, null, enumCase.attributes());
        } else if (member instanceof Member.TraitUse use) {
            traits.addAll(resolveNames(use.traits()));
            for (TraitRule rule : use.rules()) rules.add(lowerMember(rule));
        }
    }

    private void addConstant(Declarator constant, int flags, @Nullable TypeNode type, List<Attribute> attributes) {
        Initializer initial = constant.value() == null ? null : unit.lowerInitializer(constant.value(), surroundings);
        constants.add(new ConstantInfo(
                constant.name(),
                flags | UnitLowering.getAttributeFlags(attributes),
                DeclarationMapper.toTypeInfo(type),
                initial,
                unit.createOrigin(
                        constant.span().getLine(), constant.span(), constant.docComment(), attributes, surroundings)));
    }

    private static TraitRuleInfo lowerMember(TraitRule rule) {
        if (rule instanceof TraitRule.Precedence precedence) {
            return new TraitRuleInfo(
                    precedence.trait().resolved(), precedence.method(), resolveNames(precedence.excluded()), "", 0);
        }
        TraitRule.Alias alias = (TraitRule.Alias) rule;
        return new TraitRuleInfo(
                alias.trait() == null ? "" : alias.trait().resolved(),
                alias.method(),
                List.of(),
                Objects.requireNonNullElse(alias.alias(), ""),
                alias.modifier() == null ? 0 : DeclarationMapper.toFlags(List.of(alias.modifier())));
    }

    private PropertyInfo lowerDeclaration(DeclaredProperty property, @Nullable Layout ownLayout) {
        LexicalContext propertyContext = LexicalContext.of(cls, property.name());
        FunctionInfo getHook = null;
        FunctionInfo setHook = null;
        boolean isBacked = property.hooks().isEmpty();
        for (FunctionDecl declaredHook : property.hooks()) {
            boolean isGetHook = declaredHook.name().equalsIgnoreCase("get");
            FunctionDecl hook = desugarHook(declaredHook, property, isGetHook);
            isBacked |= Exprs.accessesBackingValue(declaredHook, property.name());
            FunctionInfo info = FunctionLowering.lowerHook(
                    unit, hook, propertyContext, isGetHook ? property.type() : TypeInfo.parse("void"), property.type());
            if (isGetHook) getHook = info;
            else setHook = info;
        }
        Layout.Field field = ownLayout == null ? null : ownLayout.visible().get(property.name());
        int flags = property.flags()
                | (isBacked ? 0 : Flags.VIRTUAL)
                | (cls.kind() == ClassDecl.Kind.INTERFACE ? Flags.ABSTRACT : 0);
        return new PropertyInfo(
                property.name(),
                flags,
                property.type(),
                property.initial() == null ? null : unit.lowerInitializer(property.initial(), propertyContext),
                field == null ? -1 : field.number(),
                getHook,
                setHook,
                unit.createOrigin(
                        property.span().getLine(),
                        property.span(),
                        property.docComment(),
                        property.attributes(),
                        propertyContext));
    }

    /**
     * Converts a hook to a method, adding the implicit {@code $value} parameter of a set hook and expanding the short
     * {@code =>} form.
     */
    private static FunctionDecl desugarHook(FunctionDecl hook, DeclaredProperty property, boolean isGetHook) {
        Span span = hook.span();
        List<Param> params = isGetHook || !hook.params().isEmpty()
                ? hook.params()
                : List.of(
                        new Param("value", List.of(), Set.of(), null, null, false, false, null, List.of(), null, span));
        Stmt.Block body = hook.body();
        if (hook.expression() != null) {
            Expr stored = new Expr.PropertyFetch(
                    new Expr.Variable("this", span), new Identifier(property.name(), span), false, span);
            body = new Stmt.Block(
                    List.of(
                            isGetHook
                                    ? new Stmt.Return(hook.expression(), span)
                                    : new Stmt.Expression(new Expr.Assign(stored, hook.expression(), span), span)),
                    span);
        }
        return new FunctionDecl(
                FunctionDecl.Kind.HOOK,
                "$" + property.name() + (isGetHook ? "::get" : "::set"),
                hook.attributes(),
                hook.modifiers(),
                hook.returnsReference(),
                params,
                hook.paramsSpan(),
                List.of(),
                null,
                body,
                null,
                hook.generator(),
                hook.docComment(),
                hook.line(),
                span);
    }
}
