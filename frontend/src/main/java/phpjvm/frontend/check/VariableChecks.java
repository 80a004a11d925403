package phpjvm.frontend.check;

import phpjvm.frontend.ast.ArrayItem;
import phpjvm.frontend.ast.ArraySyntax;
import phpjvm.frontend.ast.BinaryOperator;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Exprs;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.Stmt;
import phpjvm.runtime.Superglobals;
import phpjvm.runtime.builtin.ResponseHeaders;
import phpjvm.runtime.decl.Types;

/** Checks writes, destructuring, unsets and references of variables, array elements and properties. */
final class VariableChecks extends AbstractChecker {
    static final String REASSIGNS_THIS = "Cannot re-assign $this";
    static final String RESPONSE_HEADER = ResponseHeaders.VARIABLE;

    /** The access mode of a variable. */
    enum Access {
        READ,
        /** Tested by {@code isset}, {@code empty} or {@code ??}. */
        TEST,
        WRITE,
        UNSET,
        /** Passed to a parameter that may be by reference at run time. */
        ARGUMENT,
        /** Passed to a parameter that is known to be by reference. For a lazy parameter, that is a run-time error. */
        REFERENCE_ARGUMENT;

        boolean isModification() {
            return this == WRITE || this == UNSET || this == REFERENCE_ARGUMENT;
        }
    }

    VariableChecks(Checks checks) {
        super(checks);
    }

    static boolean isSuperglobal(String name) {
        return name.equals("GLOBALS") || Superglobals.isSuperglobal(name);
    }

    /** Checks a variable, or any other expression in a variable's position. */
    void checkAccess(Expr expression, Access access) {
        setPosition(expression);
        if (expression instanceof Expr.Variable variable) {
            checkSimpleVariable(variable, access);
        } else if (expression instanceof Expr.Index index) {
            checkElement(index, access);
        } else if (expression instanceof Expr.PropertyFetch fetch) {
            checkContainer(fetch.object(), access);
            checkRead(fetch.name());
            if (fetch.name() instanceof Expr.ArrayLiteral && checks.constantTypes.getType(fetch.name()) == Types.ARRAY)
                reportWarning(fetch.name(), "Array to string conversion");
        } else if (expression instanceof Expr.StaticPropertyFetch fetch) {
            checks.types.checkClassReference(fetch.owner());
            checkRead(fetch.name());
        } else if (expression instanceof Expr.VariableVariable variable) {
            checkRead(variable.name());
        } else {
            checkRead(expression);
        }
    }

    private void checkSimpleVariable(Expr.Variable variable, Access access) {
        if (access == Access.WRITE || access == Access.UNSET) {
            rejectLazyWrite(variable, variable.name());
        }
        if (variable.name().equals(RESPONSE_HEADER)) {
            getScope().assignsResponseHeader |= access == Access.WRITE;
            if ((access == Access.READ || access == Access.ARGUMENT) && !getScope().assignsResponseHeader) {
                reportDeprecation(
                        variable,
                        "The predefined locally scoped $http_response_header variable is deprecated,"
                                + " call http_get_last_response_headers() instead",
                        null);
            }
        }
    }

    private void checkElement(Expr.Index index, Access access) {
        Expr base = index.base();
        checkContainer(base, access);
        if (index.index() != null) {
            checkRead(index.index());
        } else if (Exprs.isVariableNamed(base, "GLOBALS") && access != Access.TEST && access != Access.UNSET) {
            reportError(index, "Cannot append to $GLOBALS");
        } else if (access == Access.UNSET) {
            reportError(index, "Cannot use [] for unsetting");
        } else if (access == Access.READ || access == Access.TEST) {
            reportError(index, "Cannot use [] for reading", "'[]' only appends; give an index");
        }
    }

    private void checkContainer(Expr base, Access access) {
        checkAccess(base, access);
        if (access.isModification()) {
            checks.calls.rejectInlinedResult(base);
            if (!isVariableOrCall(base)) {
                reportError(base, "Cannot use temporary expression in write context", "store it in a variable first");
            }
        }
    }

    /** PHP compiles {@code clone} as a call. */
    private static boolean isVariableOrCall(Expr expression) {
        return Exprs.isVariable(expression) || Exprs.isCall(expression) || expression instanceof Expr.Clone;
    }

    void rejectLazyWrite(Node errorNode, String name) {
        if (getScope().lazyVariables.contains(name)) {
            reportError(
                    errorNode,
                    "Cannot modify lazy parameter $" + name,
                    "a lazy parameter is read-only; copy its value first: $copy = $" + name + ";");
        }
    }

    /** Checks a variable that {@code catch}, {@code global} or {@code static} binds. */
    void checkBinding(Node variable, String name, String errorForThis) {
        if (name.equals("this")) {
            reportError(variable, errorForThis);
        }
        rejectLazyWrite(variable, name);
    }

    /** Reports an error and returns false if {@code target} is not writable. */
    private boolean requireWritable(Expr target) {
        if (target instanceof Expr.Call) {
            reportError(
                    target, "Can't use function return value in write context", "store the result in a variable first");
        } else if (Exprs.isCall(target)) {
            reportError(
                    target, "Can't use method return value in write context", "store the result in a variable first");
        } else if (Exprs.isShortCircuited(target)) {
            reportError(target, "Can't use nullsafe operator in write context", "test for null, then use '->'");
        } else if (Exprs.isVariableNamed(target, "GLOBALS")) {
            reportError(target, "$GLOBALS can only be modified using the $GLOBALS[$name] = $value syntax");
        } else {
            return true;
        }
        return false;
    }

    /** Checks a target that is modified in place. */
    void checkUpdate(Expr target) {
        checkAccess(target, requireWritable(target) ? Access.WRITE : Access.ARGUMENT);
    }

    /** Checks a target that is assigned a new value. */
    private void checkStore(Expr target) {
        if (Exprs.isVariableNamed(target, "this")) {
            reportError(target, REASSIGNS_THIS);
        }
        checkUpdate(target);
    }

    /** Checks a variable or call to which a reference is taken. */
    void checkReference(Expr source) {
        if (Exprs.isShortCircuited(source)) {
            reportError(source, "Cannot take reference of a nullsafe chain", "test for null, then use '->'");
        }
        checkAccess(source, Access.WRITE);
    }

    void checkUnset(Expr target) {
        setPosition(target);
        if (Exprs.isVariableNamed(target, "this")) {
            reportError(target, "Cannot unset $this");
        } else if (requireWritable(target)) {
            checkAccess(target, Access.UNSET);
        }
    }

    void checkAssign(Expr.Assign assign) {
        Expr value = assign.value();
        if (!(assign.target() instanceof Expr.ArrayLiteral pattern)) {
            checkStore(assign.target());
            checkRead(value);
            return;
        }
        if (!hasReferenceItems(pattern)) {
            checkRead(value);
        } else if (isVariableOrCall(value)) {
            checkReference(value);
        } else {
            reportError(value, "Cannot assign reference to non referenceable value", "store it in a variable first");
        }
        setPosition(pattern);
        checkDestructuring(pattern);
    }

    void checkAssignReference(Expr.AssignReference assign) {
        checkStore(assign.target());
        if (Exprs.isVariableNamed(assign.source(), "GLOBALS")) {
            reportError(assign.source(), "Cannot acquire reference to $GLOBALS");
        }
        checkReference(assign.source());
        if (assign.target() instanceof Expr.Variable) {
            checks.calls.rejectInlinedResult(assign.source());
        }
    }

    void checkCompoundAssign(Expr.CompoundAssign assign) {
        Expr target = assign.target();
        if (assign.operator() == BinaryOperator.COALESCE) {
            rejectAppend(target);
            checkStore(target);
        } else {
            checkUpdate(target);
        }
        checkRead(assign.value());
    }

    /** {@code ??=} reads its target first. */
    private void rejectAppend(Expr target) {
        if (target instanceof Expr.PropertyFetch fetch) {
            rejectAppend(fetch.object());
        } else if (target instanceof Expr.Index index) {
            rejectAppend(index.base());
            if (index.index() == null && !Exprs.isVariableNamed(index.base(), "GLOBALS")) {
                reportError(index, "Cannot use [] for reading");
            }
        }
    }

    void checkForeachHeader(Stmt.Foreach loop) {
        if (loop.key() instanceof Expr.ArrayLiteral key) {
            reportError(key, "Cannot use list as key element");
        }
        boolean byReference =
                loop.byReference() || (loop.value() instanceof Expr.ArrayLiteral pattern && hasReferenceItems(pattern));
        boolean inPlace = byReference && Exprs.isVariable(loop.subject()) && isAssignable(loop.subject());
        checkAccess(loop.subject(), inPlace ? Access.WRITE : Access.READ);
        if (loop.value() instanceof Expr.ArrayLiteral pattern) {
            checkDestructuring(pattern);
        } else {
            checkStore(loop.value());
        }
        if (loop.key() != null && !(loop.key() instanceof Expr.ArrayLiteral)) {
            checkStore(loop.key());
        }
    }

    private static boolean hasReferenceItems(Expr.ArrayLiteral pattern) {
        for (ArrayItem item : pattern.items()) {
            if (item.byReference() || (item.value() instanceof Expr.ArrayLiteral inner && hasReferenceItems(inner))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isAssignable(Expr target) {
        Expr root = target;
        while (true) {
            if (root instanceof Expr.Index index) {
                root = index.base();
            } else if (root instanceof Expr.PropertyFetch fetch && !fetch.nullsafe()) {
                root = fetch.object();
            } else {
                return isVariableOrCall(root) && !Exprs.isShortCircuited(root);
            }
        }
    }

    private void checkDestructuring(Expr.ArrayLiteral pattern) {
        ArrayItem first = null;
        for (ArrayItem item : pattern.items()) {
            first = first == null && item.value() != null ? item : first;
        }
        if (first == null) {
            reportError(pattern, "Cannot use empty list");
            return;
        }
        boolean keyed = first.key() != null;
        for (ArrayItem item : pattern.items()) {
            if (item.value() == null) {
                if (keyed) {
                    reportError(
                            item, "Cannot use empty array entries in keyed array assignment", "remove the extra comma");
                }
            } else if (item.spread()) {
                reportError(
                        item, "Spread operator is not supported in assignments", "take the rest with array_slice()");
            } else if (keyed != (item.key() != null)) {
                reportError(item, "Cannot mix keyed and unkeyed array entries in assignments");
            } else {
                checkRead(item.key());
                checkPatternTarget(item.value(), pattern.syntax());
            }
        }
    }

    private void checkPatternTarget(Expr target, ArraySyntax syntax) {
        if (target instanceof Expr.ArrayLiteral inner) {
            if (inner.syntax() == ArraySyntax.LONG) {
                reportError(inner, "Cannot assign to array(), use [] instead");
            } else if (inner.syntax() != syntax) {
                reportError(inner, "Cannot mix [] and list()");
            }
            checkDestructuring(inner);
        } else if (isAssignable(target)) {
            checkStore(target);
        } else {
            reportError(target, "Assignments can only happen to writable values");
        }
    }
}
