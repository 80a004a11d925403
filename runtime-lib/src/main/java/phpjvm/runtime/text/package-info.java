/** ASCII, UTF-8 and grapheme operations on byte strings, shared by the lexer, the regex engine and the built-ins. This package depends on nothing else in the runtime. */
package phpjvm.runtime.text;
