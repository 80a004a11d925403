package phpjvm.frontend.check;

import java.util.List;
import phpjvm.frontend.ast.Script;
import phpjvm.frontend.source.Diagnostic;

/**
 * Reports the errors, warnings and deprecations that PHP raises while compiling one file, and those of defer and lazy.
 * Rules that depend on another class, and the redeclaration of functions and classes, are checked at run time.
 *
 * <p>The traversal follows PHP's order, so PHP prints exactly the diagnostics up to and including the first error. Like
 * PHP, it skips operands that are dead because of a constant, as in {@code false && ...}.
 */
public final class Checks {
    final Reporter reporter;
    final ConstantTypes constantTypes = new ConstantTypes();
    final NamespaceChecks namespaces;
    final StatementChecks statements;
    final ExpressionChecks expressions;
    final VariableChecks variables;
    final CallChecks calls;
    final ConstantExpressionChecks constants;
    final FunctionChecks functions;
    final ParameterChecks parameters;
    final TypeChecks types;
    final ClassChecks classes;
    final MethodChecks methods;
    final PropertyChecks properties;
    final AttributeChecks attributes;

    /** The scope of the node being checked. */
    Scope scope;

    private Checks(Script script) {
        reporter = new Reporter(script);
        scope = Scope.ofFile(reporter);
        namespaces = new NamespaceChecks(this, script);
        statements = new StatementChecks(this);
        expressions = new ExpressionChecks(this);
        variables = new VariableChecks(this);
        calls = new CallChecks(this);
        constants = new ConstantExpressionChecks(this);
        functions = new FunctionChecks(this);
        parameters = new ParameterChecks(this);
        types = new TypeChecks(this);
        classes = new ClassChecks(this);
        methods = new MethodChecks(this);
        properties = new PropertyChecks(this);
        attributes = new AttributeChecks(this);
    }

    public static List<Diagnostic> checkScript(Script script) {
        Checks checks = new Checks(script);
        checks.namespaces.checkTopLevel(script.statements());
        checks.scope.jumps.checkJumpTargets();
        return checks.reporter.getDiagnostics();
    }
}
