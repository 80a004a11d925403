/**
 * Drives the compilation of a program: lowers each file, runs the passes and the emitter on each function when its
 * class is first loaded, and compiles {@code eval} code. The compiler has no mutable static state, and identical input
 * produces identical bytes.
 */
package phpjvm.codegen;
