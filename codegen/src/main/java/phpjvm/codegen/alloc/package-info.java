/**
 * Assigns registers to JVM locals or heap frame slots, and splits functions that exceed the JVM's method size limits.
 * It emits no bytecode.
 */
package phpjvm.codegen.alloc;
