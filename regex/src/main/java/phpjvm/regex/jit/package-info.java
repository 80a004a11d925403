/**
 * Compiles hot programs to hidden JVM classes with the same semantics as the interpreter. Only this package uses ASM.
 */
package phpjvm.regex.jit;
