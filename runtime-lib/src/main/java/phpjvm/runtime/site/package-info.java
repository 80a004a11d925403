/**
 * Inline caches for function, method, property, class and constant lookups, and for declared-type checks. Each site
 * belongs to one function body of one context, so it needs no synchronization.
 */
package phpjvm.runtime.site;
