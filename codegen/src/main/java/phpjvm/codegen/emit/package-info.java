/** Translates optimized IR and object layouts to class files. Its input already contains every retain and release. */
package phpjvm.codegen.emit;
