package phpjvm.runtime.call;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.RefCounts;

/**
 * The variadic operands of a helper, collected one at a time because a single instruction with all of them could exceed
 * the JVM's method size limit. The helper receives the list as its only variadic argument.
 */
public final class OperandList extends RefCounted {
    private final List<@Nullable Object> values = new ArrayList<>();

    @Operation(effect = Operation.Effect.NONE, returns = Types.INTERNAL)
    public static OperandList newOperandList() {
        return new OperandList();
    }

    @Operation(effect = Operation.Effect.THROWS)
    public void addOperand(@Nullable Object value) {
        RefCounts.retain(value);
        values.add(value);
    }

    /** Returns the borrowed operands that a helper's variadic {@code arguments} represent. */
    public static @Nullable Object[] unpackOperands(@Nullable Object[] arguments) {
        return arguments.length == 1 && arguments[0] instanceof OperandList list ? list.values.toArray() : arguments;
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        for (Object value : values) visitor.visit(value);
    }

    @Override
    public @Nullable UnwindException releaseContents(@Nullable UnwindException pending) {
        return RefCounts.releaseAll(pending, values.toArray(), 0, values.size());
    }
}
