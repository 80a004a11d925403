/** Type tests and conversions, and the functions that print values: var_dump(), print_r() and var_export(). */
package phpjvm.stdlib.standard.var;
