/** SPL's linked lists, heaps and object maps. */
package phpjvm.stdlib.spl.collection;
