package phpjvm.codegen.passes;

import java.util.Locale;
import phpjvm.frontend.ir.IrFunction;
import phpjvm.runtime.decl.FunctionInfo;

/** The IR passes, in the order in which they run. */
public enum Pass {
    /** Removes the unreachable blocks that the lowering leaves. */
    LOWER(false),
    SPECIALIZE_INTS(true),
    INFER_TYPES(false),
    REMOVE_CHECKS(false),
    FOLD_BRANCHES(true),
    PROPAGATE_COPIES(true),
    /** Repeats {@link #INFER_TYPES}, because folded branches allow narrower types. */
    REFINE_TYPES(true),
    /** Repeats {@link #REMOVE_CHECKS} with the refined types. */
    REMOVE_REFINED_CHECKS(true),
    INSERT_REF_COUNTING(false),
    THREAD_JUMPS(false),
    MERGE_BLOCKS(true),
    BORROW_PARAMETERS(true),
    COALESCE_COPIES(true);

    /** True if the pass only affects speed, so that a program behaves identically without it. */
    final boolean optional;

    Pass(boolean optional) {
        this.optional = optional;
    }

    public static Pass getLast() {
        return values()[values().length - 1];
    }

    void transformFunction(IrFunction function, FunctionInfo info, boolean optimizes) {
        switch (this) {
            case LOWER -> function.removeUnreachableBlocks();
            case SPECIALIZE_INTS -> SpecializeInts.transformFunction(function, info);
            case INFER_TYPES, REFINE_TYPES -> InferTypes.transformFunction(function);
            case REMOVE_CHECKS, REMOVE_REFINED_CHECKS -> RemoveChecks.transformFunction(function);
            case FOLD_BRANCHES -> FoldBranches.transformFunction(function);
            case PROPAGATE_COPIES -> PropagateCopies.transformFunction(function);
            case INSERT_REF_COUNTING -> InsertRefCounting.transformFunction(function, optimizes);
            case THREAD_JUMPS -> ThreadJumps.transformFunction(function);
            case MERGE_BLOCKS -> MergeBlocks.transformFunction(function);
            case BORROW_PARAMETERS -> BorrowParameters.transformFunction(function, info);
            case COALESCE_COPIES -> CoalesceCopies.transformFunction(function);
        }
    }

    /** Returns true if the output of this pass has explicit retains and releases. */
    boolean isRefCounted() {
        return compareTo(INSERT_REF_COUNTING) >= 0;
    }

    /** Returns the name that {@code dump --after} and verifier messages use, such as {@code infer-types}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
