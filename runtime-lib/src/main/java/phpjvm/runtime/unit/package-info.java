/**
 * Compiled source files: their encoded metadata, loading, hoisted declarations, and {@code include} and {@code eval}.
 */
package phpjvm.runtime.unit;
