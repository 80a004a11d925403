/** Property-based tests that compare runtime data structures with simple reference implementations. */
package phpjvm.property.model;
