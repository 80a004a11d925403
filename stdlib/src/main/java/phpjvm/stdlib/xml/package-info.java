/** PHP's xml extension: a push parser that calls handlers, with the interface of Expat. */
package phpjvm.stdlib.xml;
