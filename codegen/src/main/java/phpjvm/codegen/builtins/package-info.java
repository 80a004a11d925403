/**
 * The build step that reads the annotations of the standard library and generates the index of built-ins and their
 * adapters. It knows no particular built-in.
 */
package phpjvm.codegen.builtins;
