package phpjvm.frontend.check;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Attribute;
import phpjvm.frontend.ast.ClosureUse;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Exprs;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.Import;
import phpjvm.frontend.ast.Names;
import phpjvm.frontend.ast.Node;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.decl.Types;

/** Checks the rules common to all functions: captures, return types, {@code return} and {@code yield}. */
final class FunctionChecks extends AbstractChecker {
    private static final Set<String> GENERATOR_SUPERTYPES = Set.of("traversable", "iterator", "generator");

    FunctionChecks(Checks checks) {
        super(checks);
    }

    void checkNamedFunction(FunctionDecl function) {
        setPosition(function);
        checks.namespaces.declareSymbol(function, Import.Kind.FUNCTION, function.name());
        if (function.name().equalsIgnoreCase("__autoload")) {
            reportError(function, "__autoload() is no longer supported, use spl_autoload_register() instead");
        } else if (Names.stripNamespace(function.name()).equalsIgnoreCase("assert")) {
            reportError(
                    function,
                    "Defining a custom assert() function is not allowed, as the function has special semantics");
        }
        checkFunction(function, new Scope(null, function, function.name(), checks.reporter));
    }

    void checkClosure(FunctionDecl function) {
        setPosition(function);
        Scope outer = getScope();
        Scope inner = new Scope(outer.owner, function, function.getClosureName(outer.name), checks.reporter);
        if (function.kind() == FunctionDecl.Kind.ARROW) {
            inner.lazyVariables.addAll(outer.lazyVariables);
        }
        for (ClosureUse use : function.uses()) {
            checkCapture(use, inner);
        }
        checkFunction(function, inner);
    }

    private void checkCapture(ClosureUse use, Scope inner) {
        if (use.name().equals("this")) {
            reportError(use, "Cannot use $this as lexical variable", "a closure has $this without naming it");
        } else if (VariableChecks.isSuperglobal(use.name())) {
            reportError(use, "Cannot use auto-global as lexical variable", "it is visible everywhere without 'use'");
        } else if (!inner.staticVariables.add(use.name())) {
            reportError(use, "Cannot use variable $" + use.name() + " twice");
        }
        setPosition(use);
        if (use.byReference()) {
            checks.variables.rejectLazyWrite(use, use.name());
        } else if (getScope().lazyVariables.contains(use.name())) {
            inner.lazyVariables.add(use.name());
        }
    }

    /** Checks a function within its own scope, and returns the types of its parameters. */
    List<Optional<TypeInfo>> checkFunction(FunctionDecl function, Scope inner) {
        Scope outer = getScope();
        checks.scope = inner;
        boolean isMember = function.kind() == FunctionDecl.Kind.METHOD || function.kind() == FunctionDecl.Kind.HOOK;
        checks.attributes.checkAttributes(
                function.attributes(), isMember ? AttributeChecks.Target.METHOD : AttributeChecks.Target.FUNCTION);
        if (function.returnType() != null) {
            inner.returnType = checks.types.checkType(function.returnType());
        }
        if (function.returnsReference() && inner.returnType != null && inner.returnType.allowsAny(Types.VOID)) {
            reportDeprecation(
                    function,
                    inner.getMessagePrefix() + ": Returning by reference from a void function is deprecated",
                    "remove the '&'");
        }
        List<Optional<TypeInfo>> paramTypes = checks.parameters.checkParameters(function);
        if (inner.returnType != null) {
            checkReturnType(function, inner.returnType);
        }
        checkBody(function);
        inner.jumps.checkJumpTargets();
        checks.scope = outer;
        return paramTypes;
    }

    private void checkReturnType(FunctionDecl function, TypeInfo type) {
        Node errorNode = function.returnType() == null ? function : function.returnType();
        if (function.generator() && !acceptsGenerator(type)) {
            reportError(
                    errorNode,
                    "Generator return type must be a supertype of Generator, " + type + " given",
                    "a function that yields returns a Generator");
        }
        if ((type.allowsAny(Types.VOID) || type.allowsAny(Types.NEVER))
                && Attribute.containsName(function.attributes(), "nodiscard")
                && function.kind() != FunctionDecl.Kind.HOOK) {
            reportError(
                    errorNode,
                    "A " + (type.allowsAny(Types.VOID) ? "void " : "never returning ")
                            + getScope().getFunctionKind()
                            + " does not return a value, but #[\\NoDiscard] requires a return value");
        }
    }

    private static boolean acceptsGenerator(TypeInfo type) {
        for (List<String> names : type.classes()) {
            // PHP looks inside an intersection only when it is the whole type.
            for (String name : names.size() == 1 || type.isIntersection() ? names : List.<String>of()) {
                if (GENERATOR_SUPERTYPES.contains(Names.toLowerCase(name))) {
                    return true;
                }
            }
        }
        return type.allowsAny(Types.OBJECT);
    }

    private void checkBody(FunctionDecl function) {
        Expr expression = function.expression();
        TypeInfo type = getScope().returnType;
        if (function.body() != null) {
            checks.statements.checkStatement(function.body());
        } else if (expression != null) {
            setPosition(expression);
            if (PropertyChecks.isSetHook(function) || (type != null && type.allowsAny(Types.NEVER))) {
                checkRead(expression);
            } else {
                checkReturn(expression, expression);
            }
        }
    }

    void checkReturn(Node statement, @Nullable Expr value) {
        FunctionDecl function = getScope().function;
        boolean generator = function != null && function.generator();
        if (value != null) {
            checkResultValue(value, !generator);
        }
        TypeInfo type = getScope().returnType;
        if (type == null || generator) {
            return;
        }
        String functionKind = getScope().getFunctionKind();
        if (type.allowsAny(Types.NEVER)) {
            reportError(statement, "A never-returning " + functionKind + " must not return", "throw or exit instead");
        } else if (type.allowsAny(Types.VOID) && value != null) {
            boolean isNull = checks.constantTypes.getType(value) == Types.NULL;
            String suggestion = isNull ? " (did you mean \"return;\" instead of \"return null;\"?)" : "";
            reportError(
                    value,
                    "A void " + functionKind + " must not return a value" + suggestion,
                    isNull ? null : "change the return type");
        } else if (!type.allowsAny(Types.VOID) && value == null) {
            String suggestion =
                    type.allowsAny(Types.NULL) ? " (did you mean \"return null;\" instead of \"return;\"?)" : "";
            reportError(statement, "A " + functionKind + " with return type must return a value" + suggestion);
        }
    }

    /** Checks a returned or yielded value. A function declared with {@code &} takes a reference to it. */
    private void checkResultValue(Expr value, boolean mayBeReference) {
        if (mayBeReference && Exprs.isVariable(value) && getScope().returnsReference()) {
            checks.variables.checkReference(value);
        } else {
            checkRead(value);
        }
    }

    void checkYield(Expr.Yield yielded) {
        requireFunctionScope(yielded);
        checkRead(yielded.key());
        if (yielded.value() != null) {
            checkResultValue(yielded.value(), true);
        }
    }

    void checkYieldFrom(Expr.YieldFrom delegation) {
        requireFunctionScope(delegation);
        if (getScope().returnsReference()) {
            reportError(delegation, "Cannot use \"yield from\" inside a by-reference generator");
        }
        checkRead(delegation.operand());
    }

    private void requireFunctionScope(Expr yielded) {
        if (getScope().function == null) {
            reportError(yielded, "The \"yield\" expression can only be used inside a function");
        }
    }
}
