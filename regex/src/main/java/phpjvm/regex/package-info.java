/**
 * The public API of the PCRE2-compatible engine: {@link phpjvm.regex.Regex} is a compiled pattern and
 * {@link phpjvm.regex.Matcher} runs it. Patterns and subjects are byte strings. The module does not depend on PHP
 * values.
 */
package phpjvm.regex;
