/**
 * Start-up of a packaged jar or a script process: the jar's metadata and bundled files, the process's arguments and
 * environment, and {@code -d} options. No other package of the runtime depends on this one. It is on the start-up path,
 * so it avoids lambdas and streams.
 */
package phpjvm.runtime.launch;
