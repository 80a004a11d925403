/** Output buffering, and the headers and cookies of an HTTP response. */
package phpjvm.stdlib.standard.output;
