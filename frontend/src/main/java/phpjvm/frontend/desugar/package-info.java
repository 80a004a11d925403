/**
 * Rewrites {@code defer} and {@code lazy} to plain PHP by editing the source text. It shares only the parser and the
 * checks with the compiler, so the two implementations can be tested against each other.
 */
package phpjvm.frontend.desugar;
