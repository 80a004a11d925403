/** PHP's string functions. A string holds one byte per char, and only the C locale exists. */
package phpjvm.stdlib.standard.string;
