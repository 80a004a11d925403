package phpjvm.frontend.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.ClassDecl;
import phpjvm.frontend.ast.ClosureUse;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.Modifier;
import phpjvm.frontend.ast.Param;
import phpjvm.frontend.ast.TypeNode;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.decl.Types;

/** Checks parameters: names, order, defaults, promotion and {@code lazy}. */
final class ParameterChecks extends AbstractChecker {
    /** Call sites represent the lazy parameters as a 32-bit mask. */
    private static final int MAX_LAZY_PARAMETERS = 32;

    ParameterChecks(Checks checks) {
        super(checks);
    }

    /** Returns the type of each parameter. */
    List<Optional<TypeInfo>> checkParameters(FunctionDecl function) {
        List<Param> params = function.params();
        int lastRequired = -1;
        for (int i = 0; i < params.size(); i++) {
            lastRequired =
                    params.get(i).defaultValue() == null && !params.get(i).variadic() ? i : lastRequired;
        }
        List<Optional<TypeInfo>> types = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (int i = 0; i < params.size(); i++) {
            Param param = params.get(i);
            setPosition(param);
            checkParameterName(param, names);
            if (i > 0 && params.get(i - 1).variadic()) {
                reportError(params.get(i - 1), "Only the last parameter can be variadic", "move it to the end");
            }
            if (param.isLazy()) {
                checkLazyParameter(param, i);
                getScope().lazyVariables.add(param.name());
            } else {
                getScope().lazyVariables.remove(param.name());
            }
            checkDefaultValue(param);
            TypeInfo type = param.type() == null ? null : checkParameterType(param, param.type());
            types.add(Optional.ofNullable(type));
            if (i < lastRequired && param.defaultValue() != null) {
                reportOptionalBeforeRequired(param, params.get(lastRequired));
            }
            checks.attributes.checkParameterAttributes(param);
            if (param.isPromoted() && !param.isLazy()) {
                checkPromotedParameter(function, param, type);
            }
        }
        for (ClosureUse use : function.uses()) {
            if (names.contains(use.name())) {
                reportError(use, "Cannot use lexical variable $" + use.name() + " as a parameter name");
            }
        }
        return types;
    }

    private void checkParameterName(Param param, Set<String> names) {
        String name = param.name();
        getScope().assignsResponseHeader |= name.equals(VariableChecks.RESPONSE_HEADER);
        if (VariableChecks.isSuperglobal(name)) {
            reportError(param, "Cannot re-assign auto-global variable " + name);
        } else if (!names.add(name)) {
            reportError(param, "Redefinition of parameter $" + name, "give one of them another name");
        } else if (name.equals("this")) {
            reportError(param, "Cannot use $this as parameter");
        }
    }

    private void checkLazyParameter(Param param, int position) {
        String subject = "Lazy parameter $" + param.name() + " cannot ";
        if (param.hasLazyModifier() && param.type() != null) {
            reportError(
                    param.type(),
                    subject + "declare a type",
                    "remove the type, or replace lazy with #[\\PhpJvm\\Lazy]");
        } else if (param.byReference()) {
            reportError(
                    param,
                    subject + "be passed by reference",
                    "remove the '&': its argument is an expression, not a variable");
        } else if (param.variadic()) {
            reportError(param, subject + "be variadic", "declare each lazy parameter on its own");
        } else if (param.hasLazyModifier() && param.defaultValue() != null) {
            reportError(
                    param.defaultValue(),
                    subject + "have a default value",
                    "remove the default, or replace lazy with #[\\PhpJvm\\Lazy]");
        } else if (param.isPromoted()) {
            reportError(param, subject + "be promoted", "declare the property, and assign it in the constructor");
        } else if (position >= MAX_LAZY_PARAMETERS) {
            reportError(
                    param,
                    "Only the first " + MAX_LAZY_PARAMETERS + " parameters may be lazy",
                    "move it earlier in the list");
        }
    }

    private void checkDefaultValue(Param param) {
        Expr value = param.defaultValue();
        if (value == null) {
            return;
        }
        if (param.variadic()) {
            reportError(
                    value, "Variadic parameter cannot have a default value", "without arguments it is an empty array");
        }
        checks.constants.checkConstantExpression(value, true);
    }

    private void reportOptionalBeforeRequired(Param param, Param laterRequired) {
        // `T $a = null` before a required parameter is the old way to write `?T $a`, and has its own deprecation.
        boolean implicitlyNullable = param.type() != null
                && !isExplicitlyNullable(param.type())
                && checks.constantTypes.getType(param.defaultValue()) == Types.NULL;
        if (!implicitlyNullable) {
            reportDeprecation(
                    param,
                    getScope().getMessagePrefix() + ": Optional parameter $" + param.name()
                            + " declared before required parameter $" + laterRequired.name()
                            + " is implicitly treated as a required parameter",
                    "remove the default");
        }
    }

    private static boolean isExplicitlyNullable(TypeNode type) {
        if (type instanceof TypeNode.Union union) {
            return union.types().stream().anyMatch(ParameterChecks::isExplicitlyNullable);
        }
        return type instanceof TypeNode.OrNull
                || (type instanceof TypeNode.Builtin builtin && (builtin.type().getMask() & Types.NULL) != 0);
    }

    private TypeInfo checkParameterType(Param param, TypeNode node) {
        TypeInfo type = checks.types.checkType(node);
        int actual = checks.constantTypes.getInitializerType(param.defaultValue());
        if (actual == Types.NULL && !param.isPromoted() && !type.allowsAny(actual)) {
            type = type.withNull();
            reportDeprecation(
                    param,
                    getScope().getMessagePrefix() + ": Implicitly marking parameter $" + param.name()
                            + " as nullable is deprecated, the explicit nullable type must be used instead",
                    "declare it as " + type);
        }
        if (type.allowsAny(Types.VOID) || type.allowsAny(Types.NEVER)) {
            reportError(node, (type.allowsAny(Types.VOID) ? "void" : "never") + " cannot be used as a parameter type");
        } else if (!ConstantTypes.isAssignable(actual, type)) {
            reportError(
                    param,
                    "Cannot use " + ConstantTypes.formatTypeName(actual) + " as default value for parameter $"
                            + param.name() + " of type " + type);
        }
        return type;
    }

    private void checkPromotedParameter(FunctionDecl function, Param param, @Nullable TypeInfo type) {
        ClassScope owner = getScope().owner;
        if (owner == null || !function.name().equalsIgnoreCase("__construct")) {
            reportError(param, "Cannot declare promoted property outside a constructor", "remove the modifiers");
        } else if (function.hasModifier(Modifier.ABSTRACT) || owner.hasKind(ClassDecl.Kind.INTERFACE)) {
            reportError(param, "Cannot declare promoted property in an abstract constructor");
        } else if (param.variadic()) {
            reportError(param, "Cannot declare variadic promoted property");
        } else {
            checks.properties.checkPromotedProperty(owner, param, type);
        }
    }
}
