/**
 * WeakReference and WeakMap. They do not increment the reference count of their referents or keys, and are updated when
 * such an object is freed.
 */
package phpjvm.stdlib.core.weak;
