/** Parses a pattern into a syntax tree with all options applied. Error messages and offsets are those of PCRE2. */
package phpjvm.regex.syntax;
