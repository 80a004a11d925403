/**
 * Warnings about valid uses of {@code defer} and {@code lazy} that are almost always bugs. The commands {@code check} and
 * {@code build} report them; they never affect compilation, and a running program never sees them.
 */
package phpjvm.frontend.lint;
