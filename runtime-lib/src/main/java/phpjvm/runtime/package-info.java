/**
 * The state and life cycle of one running PHP program. All mutable state belongs to a {@link phpjvm.runtime.Context},
 * so one JVM runs many programs on the same compiled code. This package and its core subpackages depend on one another
 * and form one layer, which depends only on {@code annotation} and {@code decl}.
 */
package phpjvm.runtime;
