/**
 * The public API for calling PHP from Java, and the javax.script engine. PHP code runs only on its context's thread;
 * values are copied across the boundary, and objects are passed as handles.
 */
package phpjvm.api;
