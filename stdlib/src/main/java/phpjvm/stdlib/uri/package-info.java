/**
 * The uri extension: immutable URI objects that follow RFC 3986 or the WHATWG URL Standard. All strings are byte
 * strings, and no class in this package accesses the network.
 */
package phpjvm.stdlib.uri;
