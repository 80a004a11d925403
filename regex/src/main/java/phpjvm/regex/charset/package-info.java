/** Immutable byte sets and character classes, case folding and Unicode properties. */
package phpjvm.regex.charset;
