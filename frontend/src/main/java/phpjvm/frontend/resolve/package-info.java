/**
 * Finds the declarations that a call may reach, from syntax trees alone, for the desugarer and the warnings. The results
 * are approximate, so the compiler never uses them: compiled code tests the actual callee.
 */
package phpjvm.frontend.resolve;
