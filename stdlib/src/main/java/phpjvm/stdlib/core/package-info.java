/**
 * PHP's Core extension: the classes, interfaces, attributes, constants and functions that the language itself defines.
 */
package phpjvm.stdlib.core;
