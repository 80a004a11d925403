/**
 * Lowers a checked syntax tree to IR: one control-flow graph per function, with PHP's evaluation order and an exception
 * handler on every instruction. The output has no retain or release instructions; a later pass inserts them, using the
 * keep-alive markers emitted here to extend lifetimes.
 */
package phpjvm.frontend.lower;
