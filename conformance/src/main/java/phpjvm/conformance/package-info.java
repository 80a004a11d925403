/** Runs .phpt cases in one JVM, with the reference-count and IR verifiers enabled. */
package phpjvm.conformance;
