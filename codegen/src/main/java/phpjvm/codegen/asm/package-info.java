/**
 * Bytecode idioms shared by all class writers, and the table of the runtime members that generated code refers to by
 * name.
 */
package phpjvm.codegen.asm;
