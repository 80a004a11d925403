/**
 * URL parsing and encoding, query strings, Base64 and IP address conversion. No function in this package accesses the
 * network.
 */
package phpjvm.stdlib.standard.url;
