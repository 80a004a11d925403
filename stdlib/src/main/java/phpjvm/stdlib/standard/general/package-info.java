/**
 * General functions of the standard extension: ini settings, assertions, callbacks, the error log and system
 * information.
 */
package phpjvm.stdlib.standard.general;
