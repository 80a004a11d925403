package phpjvm.runtime.call;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.RefCounts;

/** The named arguments that match no parameter of a variadic function. Always the last element of an argument array. */
public final class NamedArguments extends RefCounted {
    public final PhpArray values = RefCounts.retainAndGet(new PhpArray());

    /** Returns the length of {@code arguments} without a trailing NamedArguments. */
    public static int countPositional(@Nullable Object[] arguments) {
        int count = arguments.length;
        return count > 0 && arguments[count - 1] instanceof NamedArguments ? count - 1 : count;
    }

    /** Moves the owned arguments from index {@code from} on into a new PHP array. */
    public static PhpArray takeRest(@Nullable Object[] arguments, int from) {
        if (arguments.length <= from && countPositional(arguments) == arguments.length) return PhpArray.EMPTY;
        PhpArray rest = collectRest(arguments, from);
        RefCounts.releaseAll(null, arguments, Math.min(from, countPositional(arguments)), arguments.length);
        return rest;
    }

    public static PhpArray collectRest(@Nullable Object[] arguments, int from) {
        int count = countPositional(arguments);
        PhpArray rest = new PhpArray(count - from);
        for (int i = from; i < count; i++) rest.append(Objects.requireNonNull(arguments[i]));
        if (count < arguments.length && arguments[count] instanceof NamedArguments named) {
            PhpArray values = named.values;
            for (int position = values.getFirstPosition(); position >= 0; position = values.getNextPosition(position))
                rest.put(values.getKeyAt(position), values.getRawAt(position));
        }
        return rest;
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        visitor.visit(values);
    }

    @Override
    public @Nullable UnwindException releaseContents(@Nullable UnwindException pending) {
        return RefCounts.release(pending, values);
    }
}
