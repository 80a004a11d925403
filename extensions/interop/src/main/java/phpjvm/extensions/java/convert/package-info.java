/**
 * Value conversions between PHP and Java, for both directions of calls. A PHP value is first copied to its default Java
 * form, and then coerced to the declared type.
 */
package phpjvm.extensions.java.convert;
