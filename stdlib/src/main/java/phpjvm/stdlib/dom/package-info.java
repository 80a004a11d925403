/**
 * PHP's dom extension: the objects and algorithms that the DOM* classes and the Dom\ classes share. A node has at most
 * one PHP object at a time. The tree refers to that object without owning it, and is itself freed by the JVM.
 */
package phpjvm.stdlib.dom;
