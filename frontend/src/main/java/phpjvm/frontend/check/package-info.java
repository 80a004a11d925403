/**
 * Reports the errors, warnings and deprecations that PHP raises while compiling one file, in PHP's order. The checks
 * never modify the tree, and leave rules that depend on other classes to the runtime's linker.
 */
package phpjvm.frontend.check;
