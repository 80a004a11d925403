/**
 * PHP's stream layer: stream resources, backends, wrappers, filters and stream contexts. Reads are buffered and writes
 * are not, as in PHP.
 */
package phpjvm.stdlib.standard.stream;
