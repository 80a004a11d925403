package phpjvm.runtime.ops;

import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.object.OverloadedOperand;
import phpjvm.runtime.value.BufferedString;

/** Dispatches operators to an {@link OverloadedOperand}. */
public final class OverloadOps {
    private OverloadOps() {}

    @Operation(effect = Operation.Effect.NONE)
    public static boolean isOverloaded(Object left, Object right) {
        return left instanceof OverloadedOperand || right instanceof OverloadedOperand;
    }

    public static Object applyOverloaded(String operator, Object left, Object right) {
        OverloadedOperand receiver = (OverloadedOperand) (left instanceof OverloadedOperand ? left : right);
        return receiver.applyOperator(operator, BufferedString.flatten(left), BufferedString.flatten(right));
    }
}
