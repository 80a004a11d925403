package phpjvm.runtime.object;

/**
 * A built-in object that defines the arithmetic and bitwise operators, such as a GMP number. Only files that mention
 * such a class compile their operators with a test for it, so that elsewhere arithmetic always yields a scalar.
 */
public interface OverloadedOperand {
    /**
     * Applies {@code operator} to two operands, one of which is this object. The result is unowned.
     *
     * @param operator the operator's symbol; for "~", both operands are this object
     */
    Object applyOperator(String operator, Object left, Object right);
}
