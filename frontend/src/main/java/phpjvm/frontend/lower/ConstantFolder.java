package phpjvm.frontend.lower;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.ClassDecl;
import phpjvm.frontend.ast.Declarator;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.Identifier;
import phpjvm.frontend.ast.Member;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.check.ConstantEvaluator;
import phpjvm.frontend.printer.AstPrinter;
import phpjvm.frontend.program.DeclarationMapper;
import phpjvm.runtime.decl.ConstantInfo;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.value.Values;

/** Folds the constant expressions of one file: it resolves the names in them for a {@link ConstantEvaluator}. */
final class ConstantFolder {
    /** Which named constants are replaced by their values. */
    enum Mode {
        /** All that are known, in code and in the values of initializers. */
        OPTIMIZE,
        /** Those that PHP replaces in a class member or attribute, which Reflection shows. */
        DECLARATION,
        /** None, as in PHP's default values of parameters. */
        PARAMETER
    }

    private record DeclaredConstant(Member.Constants group, Declarator declarator) {}

    private final UnitLowering unit;
    private final IdentityHashMap<ClassDecl, Map<String, DeclaredConstant>> constantsByClass = new IdentityHashMap<>();
    private final Mode mode;
    private final ConstantEvaluator evaluator = new ConstantEvaluator();

    ConstantFolder(UnitLowering unit, Mode mode) {
        this.unit = unit;
        this.mode = mode;
    }

    @Nullable
    Object foldExpression(Expr expression, LexicalContext lexicalContext) {
        return evaluator.evaluateExpression(expression, new NameResolver(lexicalContext));
    }

    /** Returns the normalized array key of a constant int or string expression, or null for any other expression. */
    @Nullable
    Object foldArrayKey(Expr expression, LexicalContext lexicalContext) {
        return evaluator.evaluateKey(expression, new NameResolver(lexicalContext));
    }

    /** Returns true if the left operand of {@code &&} or {@code ||} is a constant that determines the result. */
    boolean skipsRightOperand(Expr.Binary binary, LexicalContext lexicalContext) {
        return evaluator.skipsRightOperand(binary, new NameResolver(lexicalContext));
    }

    /** Returns the text that Reflection shows for {@code expression}, with its constant operands folded. */
    String formatExpression(Expr expression, LexicalContext lexicalContext) {
        return AstPrinter.printInitializer(expression, new NameResolver(lexicalContext));
    }

    private final class NameResolver implements ConstantEvaluator.Environment, AstPrinter.InitializerContext {
        private final LexicalContext lexicalContext;

        NameResolver(LexicalContext lexicalContext) {
            this.lexicalContext = lexicalContext;
        }

        @Override
        public @Nullable Object resolveConstant(Expr expression) {
            if (expression instanceof Expr.MagicConstant magic) return foldMagicConstant(magic, lexicalContext);
            if (expression instanceof Expr.ClassNameFetch fetch && fetch.owner() instanceof Name name) {
                ClassDecl self = name.kind() == Name.Kind.SELF ? lexicalContext.getFixedClass() : null;
                return self == null || self.isAnonymous() ? null : self.name();
            }
            if (mode == Mode.PARAMETER) return null;
            if (expression instanceof Expr.ConstantFetch fetch) return foldGlobalConstant(fetch.name());
            return expression instanceof Expr.ClassConstantFetch fetch
                    ? foldClassConstant(fetch, lexicalContext)
                    : null;
        }

        @Override
        public @Nullable Object foldOperand(Expr operand) {
            return evaluator.evaluateExpression(operand, this);
        }

        @Override
        public String getClosureName(FunctionDecl closure) {
            return lexicalContext.getClosureName(closure);
        }
    }

    private @Nullable Object foldGlobalConstant(Name name) {
        if (Objects.requireNonNullElse(name.fallback(), name.resolved()).equals("__COMPILER_HALT_OFFSET__")
                && unit.getHaltOffset() >= 0) return (long) unit.getHaltOffset();
        ConstantInfo builtin = unit.findBuiltinConstant(name);
        return builtin == null || builtin.hasFlag(Flags.DEPRECATED) || builtin.initializer() == null
                ? null
                : builtin.initializer().value();
    }

    /** Folds a constant without attributes that the enclosing class, or in a declaration an earlier class, declares. */
    private @Nullable Object foldClassConstant(Expr.ClassConstantFetch fetch, LexicalContext lexicalContext) {
        if (!(fetch.owner() instanceof Name owner) || !(fetch.name() instanceof Identifier name)) return null;
        ClassDecl self = lexicalContext.getFixedClass();
        ClassDecl cls = owner.kind() == Name.Kind.SELF
                ? self
                : mode == Mode.DECLARATION && !owner.isSpecial() ? unit.findTopLevelClass(owner.resolved()) : null;
        if (cls == null) return null;
        DeclaredConstant declared = getConstants(cls).get(name.text());
        if (declared == null) return null;
        Declarator constant = declared.declarator;
        if (constant.value() == null
                || (cls != self && (DeclarationMapper.toMemberFlags(declared.group.modifiers()) & Flags.PUBLIC) == 0)
                || (mode == Mode.DECLARATION
                        && constant.span().end() > fetch.span().start())) return null;
        Object value = foldExpression(constant.value(), LexicalContext.of(cls, ""));
        TypeInfo type = DeclarationMapper.toTypeInfo(declared.group.type());
        return value == null || type == null || type.allowsAny(Values.getType(value)) ? value : null;
    }

    /** Returns the constants without attributes that {@code cls} declares, by name. */
    private Map<String, DeclaredConstant> getConstants(ClassDecl cls) {
        Map<String, DeclaredConstant> constants = constantsByClass.get(cls);
        if (constants != null) return constants;
        constants = new HashMap<>();
        for (Member member : cls.members()) {
            if (member instanceof Member.Constants group && group.attributes().isEmpty())
                for (Declarator constant : group.constants())
                    constants.put(constant.name(), new DeclaredConstant(group, constant));
        }
        constantsByClass.put(cls, constants);
        return constants;
    }

    private static @Nullable Object foldMagicConstant(Expr.MagicConstant magic, LexicalContext lexicalContext) {
        ClassDecl cls = lexicalContext.cls();
        return switch (magic.kind()) {
            // The evaluator folds the first two, and the path is known only at run time.
            case LINE, NAMESPACE, FILE, DIR -> null;
            case CLASS ->
                !lexicalContext.scopeIsFixed() ? null : cls == null ? "" : cls.isAnonymous() ? null : cls.name();
            case TRAIT -> cls != null && cls.kind() == ClassDecl.Kind.TRAIT ? cls.name() : "";
            case FUNCTION -> lexicalContext.function();
            case METHOD -> lexicalContext.method();
            case PROPERTY -> lexicalContext.property();
        };
    }
}
