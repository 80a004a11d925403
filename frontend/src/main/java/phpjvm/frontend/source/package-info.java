/**
 * Source files, spans and diagnostics. Source text and messages hold one byte per char, and offsets are byte offsets.
 * This package depends on no other front-end package.
 */
package phpjvm.frontend.source;
