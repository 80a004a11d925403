/**
 * The instruction set, the match state and the backtracking interpreter. The backtrack stack is an int array, so
 * matching never recurses on the Java stack.
 */
package phpjvm.regex.vm;
