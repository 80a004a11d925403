/**
 * Exact reference counting, the cycle collector and the object store. The JVM frees memory; reference counts determine
 * when destructors run, when a write must copy an array, and when a reference has a single owner. A new value is
 * unowned: its reference count is zero until an owner retains it.
 */
package phpjvm.runtime.gc;
