/** The random extension. A seeded engine produces the same values as in PHP. */
package phpjvm.stdlib.random;
