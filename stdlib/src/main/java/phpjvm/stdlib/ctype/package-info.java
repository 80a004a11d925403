/** The ctype extension: character class tests in the C locale. */
package phpjvm.stdlib.ctype;
