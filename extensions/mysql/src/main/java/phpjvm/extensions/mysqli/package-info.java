/**
 * PHP's mysqli extension. {@code Link}, {@code Cursor} and {@code PreparedQuery} hold the logic; the built-in methods
 * and their procedural twins only forward to them.
 */
package phpjvm.extensions.mysqli;
