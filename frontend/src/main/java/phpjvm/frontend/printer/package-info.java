/**
 * Prints syntax trees as PHP source, in the format of PHP's assertion messages, or as an indented dump. Printing a
 * whole script and parsing the result yields an equivalent tree.
 */
package phpjvm.frontend.printer;
