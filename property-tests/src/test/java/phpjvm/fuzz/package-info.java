/** Seeded mutation tests of the parsers: no input may cause a Java exception, a hang or a wrong reference count. */
package phpjvm.fuzz;
