package phpjvm.frontend.resolve;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Argument;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.Param;

/**
 * The possible targets of a call.
 *
 * @param complete true if the call cannot reach a function outside {@code declarations}
 */
public record Callees(List<FunctionDecl> declarations, boolean complete) {
    public static final Callees NONE = new Callees(List.of(), false);

    /** Returns true if some declaration passes {@code argument} to a parameter that satisfies {@code predicate}. */
    public boolean anyParameterMatches(Argument argument, int position, Predicate<Param> predicate) {
        return declarations.stream().anyMatch(function -> parameterMatches(function, argument, position, predicate));
    }

    /** Returns true if the call certainly passes {@code argument} to a parameter that satisfies {@code predicate}. */
    public boolean allParametersMatch(Argument argument, int position, Predicate<Param> predicate) {
        return complete
                && declarations.stream()
                        .allMatch(function -> parameterMatches(function, argument, position, predicate));
    }

    /** Returns the parameter of {@code function} that receives the argument at {@code position}, or null. */
    public static @Nullable Param findParameter(FunctionDecl function, int position) {
        List<Param> params = function.params();
        if (position < params.size()) return params.get(position);
        return !params.isEmpty() && params.getLast().variadic() ? params.getLast() : null;
    }

    private static boolean parameterMatches(
            FunctionDecl function, Argument argument, int position, Predicate<Param> predicate) {
        Param param = argument.name() == null
                ? findParameter(function, position)
                : function.params().stream()
                        .filter(candidate ->
                                candidate.variadic() || candidate.name().equals(argument.name()))
                        .findFirst()
                        .orElse(null);
        return param != null && predicate.test(param);
    }
}
