/** The filter extension: validation and sanitization of input values. */
package phpjvm.stdlib.filter;
