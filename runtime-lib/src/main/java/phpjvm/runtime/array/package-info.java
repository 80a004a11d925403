/**
 * PHP's ordered hash map, with unboxed and packed representations for lists. Arrays are copy-on-write: the caller
 * separates a shared array before it writes to it.
 */
package phpjvm.runtime.array;
