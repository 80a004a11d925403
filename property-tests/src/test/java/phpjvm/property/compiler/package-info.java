/**
 * Property-based tests that run generated programs through the compiler, the desugarer and reference PHP, and compare
 * the results.
 */
package phpjvm.property.compiler;
