package phpjvm.runtime.ops;

import static phpjvm.runtime.annotation.Operation.Effect.NONE;
import static phpjvm.runtime.annotation.Operation.Result.OWNED;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.PassedArguments;
import phpjvm.runtime.call.NamedArguments;
import phpjvm.runtime.call.OperandList;

/** Prologue operations of a function that receives its arguments as an array and owns the elements. */
public final class ArgumentArrays {
    private ArgumentArrays() {}

    @Operation(effect = NONE, result = OWNED)
    public static @Nullable Object takeArgument(Object array, int position) {
        @Nullable Object[] arguments = (Object[]) array;
        return position < NamedArguments.countPositional(arguments) ? arguments[position] : null;
    }

    public static PhpArray takeRest(Object array, int from) {
        return NamedArguments.takeRest((Object[]) array, from);
    }

    /** Returns the variadic arguments {@code rest} in the order in which PHP releases them: the named ones first. */
    @Operation(effect = NONE)
    public static PhpArray orderForRelease(PhpArray rest) {
        return rest.isPacked() ? rest : moveNamedToFront(rest);
    }

    @OutOfLine
    private static PhpArray moveNamedToFront(PhpArray rest) {
        PhpArray ordered = new PhpArray();
        for (int position = rest.getFirstPosition(); position >= 0; position = rest.getNextPosition(position))
            if (rest.getStringKeyAt(position) != null) ordered.put(rest.getKeyAt(position), rest.getRawAt(position));
        for (long index = 0; rest.containsKey(index); index++)
            ordered.put(index, rest.getRawAt(rest.findPosition(index)));
        return ordered;
    }

    /**
     * Returns the result of func_get_args(): the current values of the passed parameters, followed by the extra
     * positional arguments.
     */
    @Operation(effect = Operation.Effect.REENTERS)
    public static PhpArray getCurrentArguments(Object array, PhpArray rest, Object... operands) {
        @Nullable Object[] parameters = OperandList.unpackOperands(operands);
        int passed = NamedArguments.countPositional((Object[]) array);
        PhpArray all = new PhpArray(passed);
        for (int i = 0; i < Math.min(passed, parameters.length); i++) all.append(Objects.requireNonNull(parameters[i]));
        for (int position = rest.getFirstPosition(); position >= 0; position = rest.getNextPosition(position))
            if (rest.getStringKeyAt(position) == null) all.append(rest.getValueAt(position));
        return all;
    }

    @Operation(effect = Operation.Effect.REENTERS)
    public static PassedArguments newPassedArguments(@Nullable PhpArray values) {
        return new PassedArguments(values);
    }
}
