/**
 * SPL's iterator adapters and iterator functions. They call the methods of the inner iterator in the same order as PHP,
 * because user code can observe it.
 */
package phpjvm.stdlib.spl.iterator;
