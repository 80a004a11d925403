/** PHP objects: property access with visibility, hooks and magic methods, lazy objects, cloning and iteration. */
package phpjvm.runtime.object;
