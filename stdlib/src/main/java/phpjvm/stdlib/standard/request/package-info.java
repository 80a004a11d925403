/** Parses the body of an HTTP request into $_POST and $_FILES, with PHP's limits and its tolerance of malformed input. */
package phpjvm.stdlib.standard.request;
