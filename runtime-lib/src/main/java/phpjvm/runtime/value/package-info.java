/**
 * PHP values and their conversions, comparisons and storage locations. A PHP string is a {@code String} with one byte
 * per char, or a {@code BufferedString}. Java's null is never a PHP value: it means undefined.
 */
package phpjvm.runtime.value;
