/**
 * The Fiber class and its execution mechanism. At most one fiber of a context runs at any time, and none outlives the
 * context.
 */
package phpjvm.stdlib.core.fiber;
