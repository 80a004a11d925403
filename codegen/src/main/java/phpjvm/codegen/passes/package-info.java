/**
 * The IR transformations between lowering and emission, and the IR verifier. {@link phpjvm.codegen.passes.Pass} lists
 * them in order. An optional pass never changes a program's observable behavior.
 */
package phpjvm.codegen.passes;
