/**
 * The syntax tree, as immutable records. Names are already resolved against the namespace and imports, and every node
 * has a source span.
 */
package phpjvm.frontend.ast;
