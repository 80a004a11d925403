/**
 * Linked classes and their members, the class table with its autoloaders, and run-time type checks. Each instance
 * belongs to one context.
 */
package phpjvm.runtime.classes;
