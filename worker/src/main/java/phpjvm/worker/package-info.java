/**
 * The HTTP server: Jetty listeners in front of a pool of workers. Each worker runs one isolated PHP context at a time,
 * and all contexts share the compiled code. Jetty's threads never run PHP code.
 */
package phpjvm.worker;
