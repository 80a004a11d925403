/** The tokenizer extension, implemented on the compiler's lexer. */
package phpjvm.stdlib.tokenizer;
