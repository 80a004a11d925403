/** PHP's Reflection extension, implemented on the runtime's class and function metadata. */
package phpjvm.stdlib.reflection;
