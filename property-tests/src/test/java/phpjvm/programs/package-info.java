/** Generates well-formed, terminating PHP programs from a weighted grammar, and shrinks them. */
package phpjvm.programs;
