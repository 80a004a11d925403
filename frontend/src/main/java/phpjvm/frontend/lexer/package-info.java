/**
 * Splits source text into PHP's tokens. The lexer never fails: malformed input becomes tokens that the parser rejects.
 */
package phpjvm.frontend.lexer;
