/** PHP's xmlreader extension. It keeps only the current node's ancestors and a short lookahead in memory. */
package phpjvm.stdlib.xmlreader;
