package phpjvm.runtime.decl;

import java.util.List;

/**
 * The declarations of one compiled file. Function 0 is its top-level code.
 *
 * @param hoistedFunctions the functions that are declared when the file is loaded
 * @param hoistedClasses the top-level classes in ascending order, which are declared when the file is loaded if their ancestors exist
 * @param notices the compile-time diagnostics; an error is the last element, and prevents the file from running
 * @param haltOffset the byte offset of the data after {@code __halt_compiler()}, or -1
 * @param observesCycleCollection whether it calls a function that can observe cycle collection
 */
public record UnitInfo(
        List<FunctionInfo> functions,
        List<ClassInfo> classes,
        List<Integer> hoistedFunctions,
        List<Integer> hoistedClasses,
        List<Notice> notices,
        int haltOffset,
        boolean observesCycleCollection) {
    /** A compile-time message, with one of PHP's error levels. */
    public record Notice(int level, String message, int line) {}
}
