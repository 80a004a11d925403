/**
 * Annotations that declare built-in functions, classes and constants, and that describe runtime operations to the
 * compiler. They are read at build time and depend only on {@code phpjvm.runtime.decl}.
 */
package phpjvm.runtime.annotation;
