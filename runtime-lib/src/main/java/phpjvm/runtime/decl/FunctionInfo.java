package phpjvm.runtime.decl;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A function, method, closure or hook as declared. Shared by all contexts.
 *
 * @param id its index in its unit, or in the adapter of a built-in
 * @param className the declaring class, or an empty string
 * @param statics its static variables, with their constant initializers
 */
public record FunctionInfo(
        int id,
        String name,
        String className,
        int flags,
        List<ParamInfo> params,
        @Nullable TypeInfo returnType,
        List<ParamInfo> captures,
        List<ParamInfo> statics,
        Origin origin,
        @Nullable JavaMethod java) {
    /** The name of the hidden function that evaluates a constant expression of a class. Errors report its location. */
    public static final String INITIALIZER_NAME = "{initializer}";

    /** The same for an expression outside a class, or a lone constant. Errors report the location of the caller. */
    public static final String FRAMELESS_INITIALIZER_NAME = "{value}";

    public boolean hasFlag(int flag) {
        return (flags & flag) != 0;
    }

    public int getRequiredCount() {
        int required = params.size();
        while (required > 0 && params.get(required - 1).hasFlag(Flags.OPTIONAL | Flags.VARIADIC)) required--;
        return required;
    }

    /** Returns the number of parameters before the variadic one. */
    public int getFixedCount() {
        return hasFlag(Flags.VARIADIC) ? params.size() - 1 : params.size();
    }

    /** Returns the parameter that receives the argument at {@code position}, or null if there is none. */
    public @Nullable ParamInfo getParamAt(int position) {
        if (position < params.size()) return params.get(position);
        return hasFlag(Flags.VARIADIC) ? params.getLast() : null;
    }

    /** Returns the position of the parameter {@code paramName}, or the number of fixed parameters if there is none. */
    public int getParamPosition(String paramName) {
        int position = 0;
        while (position < getFixedCount() && !params.get(position).name().equals(paramName)) position++;
        return position;
    }

    public boolean hasParamFlag(int position, int flag) {
        ParamInfo param = getParamAt(position);
        return param != null && param.hasFlag(flag);
    }
}
