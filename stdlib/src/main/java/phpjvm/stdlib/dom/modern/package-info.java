/** The classes in the namespace Dom, which follow the WHATWG DOM and HTML standards. */
package phpjvm.stdlib.dom.modern;
