/**
 * The calling convention of built-in functions and methods: lookup in the generated index, argument conversion and
 * error messages.
 */
package phpjvm.runtime.builtin;
