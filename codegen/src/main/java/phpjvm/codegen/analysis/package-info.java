/**
 * Read-only analyses of the IR: liveness, effects, borrow inference and the resolution of calls to Java methods.
 * Nothing here modifies a function.
 */
package phpjvm.codegen.analysis;
