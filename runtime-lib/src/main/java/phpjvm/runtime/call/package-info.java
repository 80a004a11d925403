/**
 * Functions and the calling convention: function bodies, arguments, callable and method resolution, closures and
 * generators.
 */
package phpjvm.runtime.call;
