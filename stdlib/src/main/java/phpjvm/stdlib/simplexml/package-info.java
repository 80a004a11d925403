/** PHP's SimpleXML extension. Its objects are views of the node tree that dom also uses. */
package phpjvm.stdlib.simplexml;
