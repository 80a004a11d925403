package phpjvm.frontend.lower;

import java.util.List;
import java.util.function.Function;
import phpjvm.frontend.ir.Operand;

/**
 * A call whose callee and arguments have been evaluated.
 *
 * @param emitter emits the call from {@code operands} or copies of them
 * @param code the callee, or the undefined value for a direct call of a built-in
 */
record PreparedCall(List<Operand> operands, Function<List<Operand>, Operand> emitter, Operand code) {
    Operand emitCall() {
        return emitCallWith(operands);
    }

    Operand emitCallWith(List<Operand> copies) {
        return emitter.apply(copies);
    }
}
