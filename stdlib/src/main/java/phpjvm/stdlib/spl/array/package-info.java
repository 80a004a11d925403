/** SPL's array-like classes: ArrayObject, ArrayIterator and SplFixedArray. */
package phpjvm.stdlib.spl.array;
