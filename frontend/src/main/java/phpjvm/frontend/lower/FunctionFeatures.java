package phpjvm.frontend.lower;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Children;
import phpjvm.frontend.ast.ClassDecl;
import phpjvm.frontend.ast.ClosureUse;
import phpjvm.frontend.ast.Declarator;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.Param;
import phpjvm.frontend.ast.Stmt;
import phpjvm.runtime.Superglobals;
import phpjvm.runtime.builtin.ResponseHeaders;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.decl.JavaMethod;

/**
 * The variables and language features that a function body uses, excluding nested declarations. They determine how its
 * variables and arguments are stored.
 */
final class FunctionFeatures {
    /** In order of first occurrence, including the variables that nested closures capture. */
    final Set<String> variables = new LinkedHashSet<>();

    /** The variables that occur other than as the receiver of a member access, and so may be reassigned. */
    final Set<String> mutableVariables = new HashSet<>();

    boolean returnsValue;
    boolean needsSymbolTable;
    boolean needsArguments;
    boolean hasYield;
    boolean hasCleanup;

    boolean hasDefer;
    boolean hasGoto;

    private final UnitLowering unit;

    /** True if a yield is among the arguments of a {@code new}, whose object must then skip its destructor. */
    boolean yieldsBeforeConstructor;

    private int newDepth;

    /** The receiver of the most recently visited member access, which is the next node to be visited. */
    private @Nullable Node receiver;

    private FunctionFeatures(UnitLowering unit) {
        this.unit = unit;
    }

    static FunctionFeatures of(UnitLowering unit, Node body) {
        FunctionFeatures features = new FunctionFeatures(unit);
        features.visitNode(body);
        return features;
    }

    private void visitNode(Node node) {
        if (node instanceof FunctionDecl function) {
            visitNestedFunction(function);
            return;
        }
        if (node instanceof ClassDecl) return;
        if (node instanceof Expr.Variable variable) {
            variables.add(variable.name());
            needsSymbolTable |= variable.name().equals(ResponseHeaders.VARIABLE);
            if (node != receiver) mutableVariables.add(variable.name());
        }
        if (node instanceof Declarator declarator) mutableVariables.add(declarator.name());
        receiver = node instanceof Expr.MethodCall call
                ? call.object()
                : node instanceof Expr.PropertyFetch fetch ? fetch.object() : null;
        needsSymbolTable |= node instanceof Expr.VariableVariable || node instanceof Expr.Include;
        hasYield |= node instanceof Expr.Yield || node instanceof Expr.YieldFrom;
        yieldsBeforeConstructor |= newDepth > 0 && (node instanceof Expr.Yield || node instanceof Expr.YieldFrom);
        hasDefer |= node instanceof Stmt.Defer;
        hasCleanup |= hasDefer
                || yieldsBeforeConstructor
                || (node instanceof Stmt.Try tryStatement && tryStatement.finallyBlock() != null);
        returnsValue |= node instanceof Stmt.Return result && result.value() != null;
        hasGoto |= node instanceof Stmt.Goto;
        if (node instanceof Expr.Call call && call.callee() instanceof Name name) {
            FunctionInfo builtin = unit.findBuiltin(name.fallback() != null ? name.fallback() : name.resolved());
            JavaMethod java = builtin == null ? null : builtin.java();
            needsSymbolTable |= java != null && java.hasParameterKind(JavaMethod.VARIABLES);
            needsArguments |= java != null && java.hasParameterKind(JavaMethod.PASSED_ARGUMENTS);
        }
        int nesting = node instanceof Expr.New || node instanceof Expr.NewAnonymous ? 1 : 0;
        newDepth += nesting;
        Children.forEachChild(node, this::visitNode);
        newDepth -= nesting;
    }

    private void visitNestedFunction(FunctionDecl function) {
        for (ClosureUse use : function.uses()) {
            variables.add(use.name());
            if (use.byReference()) mutableVariables.add(use.name());
        }
        if (function.kind() == FunctionDecl.Kind.ARROW) variables.addAll(findCapturedVariables(unit, function));
    }

    /** Returns the names of the variables that {@code arrow} captures from its enclosing scope. */
    static Set<String> findCapturedVariables(UnitLowering unit, FunctionDecl arrow) {
        Set<String> names = of(unit, Objects.requireNonNull(arrow.expression())).variables;
        for (Param param : arrow.params()) names.remove(param.name());
        names.removeIf(name -> name.equals("this") || name.equals("GLOBALS") || Superglobals.isSuperglobal(name));
        return names;
    }
}
