/**
 * Whole-program analysis: the names that affect compilation across files, object layouts, and escaping global
 * variables. Only the names affect semantics; layouts are speculations that the runtime verifies.
 */
package phpjvm.frontend.program;
