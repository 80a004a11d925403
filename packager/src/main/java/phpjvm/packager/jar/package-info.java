/**
 * Assembles a self-contained jar from a compiled program and the reachable part of the runtime. Identical input
 * produces identical bytes.
 */
package phpjvm.packager.jar;
