/**
 * PHP's intl extension on ICU4J. A failed operation throws {@code IntlFailure}, which {@code IntlErrors} turns into
 * intl's error state. Normalizer and the grapheme functions need no ICU data, and so are in the standard library.
 */
package phpjvm.extensions.intl;
