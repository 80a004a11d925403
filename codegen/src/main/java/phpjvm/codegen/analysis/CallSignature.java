package phpjvm.codegen.analysis;

import java.util.ArrayList;
import java.util.List;
import phpjvm.runtime.annotation.Operation.Effect;
import phpjvm.runtime.annotation.Operation.Result;

/**
 * The calling convention of a Java method that compiled code calls. The receiver of an instance method counts as the
 * first parameter.
 *
 * @param types the {@link Types} of the result
 * @param alsoFromOperands additional result types that apply if every operand may have them
 */
public record CallSignature(
        String owner,
        String name,
        String descriptor,
        boolean isStatic,
        List<Parameter> parameters,
        ReturnKind returns,
        int types,
        int alsoFromOperands,
        Effect effect,
        Result result,
        boolean consumes) {
    /** The representation in which a parameter receives its operand. */
    public enum Passing {
        /** The current context. It is not an operand. */
        CONTEXT,
        /** The body of the calling function. It is not an operand. */
        RUNNING,
        LONG,
        INT,
        DOUBLE,
        BOOLEAN,
        /** A string, flattened to a String. */
        STRING,
        /** A string, flattened or buffered. */
        CHAR_SEQUENCE,
        BOXED,
        /** A boxed value, with a buffered string flattened to a String. */
        FLATTENED,
        TAGGED,
        TAG,
        /** All remaining operands, boxed, in an array. */
        REST,
        FLATTENED_REST;

        public boolean takesOperand() {
            return this != CONTEXT && this != RUNNING;
        }
    }

    /** The representation of the result. */
    public enum ReturnKind {
        VOID,
        LONG,
        DOUBLE,
        BOOLEAN,
        BOXED,
        /** A boxed value, with Java's null representing PHP's null. */
        NULLABLE,
        TAGGED
    }

    /** {@code javaClass} is the internal name of the class that a reference argument is cast to. */
    public record Parameter(Passing passing, String javaClass) {}

    public List<Parameter> getOperandParameters() {
        List<Parameter> operands = new ArrayList<>(parameters.size());
        for (Parameter parameter : parameters) if (parameter.passing.takesOperand()) operands.add(parameter);
        return operands;
    }
}
