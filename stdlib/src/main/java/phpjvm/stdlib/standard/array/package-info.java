/**
 * PHP's array functions. A position is an index into an array's storage, not a key. The sequence of callback
 * invocations is observable, so it matches PHP's.
 */
package phpjvm.stdlib.standard.array;
