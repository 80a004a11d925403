package phpjvm.frontend.check;

import java.util.Set;
import phpjvm.frontend.ast.ArgumentList;
import phpjvm.frontend.ast.CatchClause;
import phpjvm.frontend.ast.Children;
import phpjvm.frontend.ast.Declarator;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Exprs;
import phpjvm.frontend.ast.IfBranch;
import phpjvm.frontend.ast.Import;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.Names;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.Stmt;
import phpjvm.frontend.ast.SwitchCase;

/** Checks statements. For a node without specific rules, it checks only the children. */
final class StatementChecks extends AbstractChecker {
    StatementChecks(Checks checks) {
        super(checks);
    }

    void checkStatement(Stmt statement) {
        setPosition(statement);
        JumpChecks jumps = getScope().jumps;
        if (statement instanceof Stmt.Expression expressionStatement) {
            checkRead(expressionStatement.expression());
        } else if (statement instanceof Stmt.Return result) {
            checks.functions.checkReturn(result, result.value());
        } else if (statement instanceof Stmt.While loop) {
            checkLoopBody(loop.body());
            checkRead(loop.condition());
        } else if (statement instanceof Stmt.DoWhile loop) {
            checkLoopBody(loop.body());
            checkRead(loop.condition());
        } else if (statement instanceof Stmt.For loop) {
            checkFor(loop);
        } else if (statement instanceof Stmt.Foreach loop) {
            checks.variables.checkForeachHeader(loop);
            checkLoopBody(loop.body());
        } else if (statement instanceof Stmt.Switch switchStatement) {
            checkSwitch(switchStatement);
        } else if (statement instanceof Stmt.Try tryStatement) {
            checkTry(tryStatement);
        } else if (statement instanceof Stmt.Break jump) {
            jumps.checkLoopJump(jump, "break", jump.levels());
        } else if (statement instanceof Stmt.Continue jump) {
            jumps.checkLoopJump(jump, "continue", jump.levels());
        } else if (statement instanceof Stmt.Goto jump) {
            jumps.recordGoto(jump);
        } else if (statement instanceof Stmt.Label label) {
            jumps.declareLabel(label);
        } else if (statement instanceof Stmt.Defer defer) {
            checkDefer(defer.call());
        } else if (statement instanceof Stmt.Unset unset) {
            unset.targets().forEach(checks.variables::checkUnset);
        } else {
            checkDeclaration(statement);
        }
    }

    private void checkDeclaration(Stmt statement) {
        if (statement instanceof Stmt.FunctionDeclaration declaration) {
            checks.functions.checkNamedFunction(declaration.function());
        } else if (statement instanceof Stmt.ClassDeclaration declaration) {
            checks.classes.checkClass(declaration.declaration());
        } else if (statement instanceof Stmt.Global global) {
            global.variables().forEach(this::checkGlobalVariable);
        } else if (statement instanceof Stmt.Static statics) {
            statics.variables().forEach(this::checkStaticVariable);
        } else if (statement instanceof Stmt.Const constants) {
            checkConstants(constants);
        } else if (statement instanceof Stmt.Use use) {
            use.imports().forEach(checks.namespaces::checkImport);
        } else if (statement instanceof Stmt.Declare declare) {
            for (Declarator directive : declare.directives()) {
                checks.namespaces.checkDirective(declare, directive);
            }
            if (declare.body() != null) {
                checkStatement(declare.body());
            }
        } else {
            Children.forEachChild(statement, this::checkChild);
        }
    }

    private void checkChild(Node node) {
        if (node instanceof Stmt statement) {
            checkStatement(statement);
        } else if (node instanceof IfBranch branch) {
            checkRead(branch.condition());
            checkStatement(branch.body());
        } else {
            checkRead(node);
        }
    }

    private void checkInRegion(JumpChecks.Kind kind, Stmt body) {
        getScope().jumps.enterRegion(kind);
        checkStatement(body);
        getScope().jumps.leaveRegion();
    }

    private void checkLoopBody(Stmt body) {
        checkInRegion(JumpChecks.Kind.LOOP, body);
    }

    private void checkFor(Stmt.For loop) {
        loop.initializers().forEach(this::checkRead);
        checkLoopBody(loop.body());
        loop.steps().forEach(this::checkRead);
        loop.conditions().forEach(this::checkRead);
    }

    private void checkSwitch(Stmt.Switch switchStatement) {
        checkRead(switchStatement.subject());
        boolean sawDefault = false;
        for (SwitchCase switchCase : switchStatement.cases()) {
            setPosition(switchCase.test() == null ? new Stmt.Nop(switchCase.span()) : switchCase.test());
            if (switchCase.semicolon()) {
                reportDeprecation(
                        switchCase,
                        "Case statements followed by a semicolon (;) are deprecated, use a colon (:) instead",
                        null);
            }
            if (switchCase.test() == null && sawDefault) {
                reportError(switchCase, "Switch statements may only contain one default clause");
            }
            sawDefault |= switchCase.test() == null;
            checkRead(switchCase.test());
        }
        getScope().jumps.enterRegion(JumpChecks.Kind.SWITCH);
        for (SwitchCase switchCase : switchStatement.cases()) {
            switchCase.body().forEach(this::checkStatement);
        }
        getScope().jumps.leaveRegion();
    }

    private void checkTry(Stmt.Try tryStatement) {
        if (tryStatement.catches().isEmpty() && tryStatement.finallyBlock() == null) {
            reportError(tryStatement, "Cannot use try without catch or finally", "add a catch or a finally block");
        }
        checkStatement(tryStatement.body());
        for (CatchClause clause : tryStatement.catches()) {
            setPosition(clause);
            for (Name type : clause.types()) {
                if (type.isSpecial()) {
                    reportError(type, "Bad class name in the catch statement");
                }
                checks.types.checkQualifiedSpecialName(type);
            }
            if (clause.variable() != null) {
                checks.variables.checkBinding(
                        clause.variable(), clause.variable().name(), VariableChecks.REASSIGNS_THIS);
            }
            checkStatement(clause.body());
        }
        if (tryStatement.finallyBlock() != null) {
            checkInRegion(JumpChecks.Kind.FINALLY, tryStatement.finallyBlock());
        }
    }

    private void checkDefer(Expr call) {
        ArgumentList arguments = Exprs.getCallArguments(call);
        if (arguments == null || arguments.firstClassCallable()) {
            String hint = arguments == null
                    ? "to defer other code, wrap it in a closure and call that: defer (function () { ... })();"
                    : "'(...)' makes a closure and calls nothing; pass the arguments instead";
            reportError(call, "defer requires a function or method call", hint);
        }
        checkRead(call);
    }

    private void checkGlobalVariable(Expr variable) {
        setPosition(variable);
        if (variable instanceof Expr.Variable simple) {
            checks.variables.checkBinding(simple, simple.name(), "Cannot use $this as global variable");
        }
        checkRead(variable);
    }

    private void checkStaticVariable(Declarator variable) {
        setPosition(variable);
        checks.variables.checkBinding(variable, variable.name(), "Cannot use $this as static variable");
        if (!getScope().staticVariables.add(variable.name())) {
            reportError(variable, "Duplicate declaration of static variable $" + variable.name());
        }
        checkRead(variable.value());
    }

    private void checkConstants(Stmt.Const statement) {
        for (Declarator constant : statement.constants()) {
            checks.constants.checkConstantExpression(constant.value(), true);
            String name = Names.stripNamespace(constant.name());
            if (Set.of("true", "false", "null").contains(Names.toLowerCase(name))) {
                reportError(constant, "Cannot redeclare constant '" + name + "'");
            }
            checks.namespaces.declareSymbol(constant, Import.Kind.CONSTANT, constant.name());
        }
        if (!statement.attributes().isEmpty() && statement.constants().size() > 1) {
            reportError(statement, "Cannot apply attributes to multiple constants at once", "declare each on its own");
        }
        checks.attributes.checkAttributes(statement.attributes(), AttributeChecks.Target.CONSTANT);
    }
}
