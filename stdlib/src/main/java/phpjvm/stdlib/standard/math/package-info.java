/** Arithmetic, elementary functions, rounding and base conversion. */
package phpjvm.stdlib.standard.math;
