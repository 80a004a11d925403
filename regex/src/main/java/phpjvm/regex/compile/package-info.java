/**
 * Lowers the syntax tree to instructions, and computes the guards and start optimizations. No optimization changes a
 * match result.
 */
package phpjvm.regex.compile;
