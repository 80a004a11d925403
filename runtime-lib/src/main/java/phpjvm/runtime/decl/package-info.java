/**
 * Immutable descriptions of PHP declarations: units, classes, functions, properties and types. All contexts share them,
 * and they depend on no other package of the runtime.
 */
package phpjvm.runtime.decl;
