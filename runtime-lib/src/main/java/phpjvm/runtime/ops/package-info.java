/**
 * The operations that compiled code calls, as public static methods. The compiler selects an overload by the inferred
 * operand types, and {@code @Operation} declares each method's effects and the ownership of its result.
 */
package phpjvm.runtime.ops;
