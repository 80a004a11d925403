package phpjvm.codegen.passes;

import java.util.EnumSet;
import java.util.Set;
import phpjvm.codegen.analysis.Effects;
import phpjvm.frontend.ir.BasicBlock;
import phpjvm.frontend.ir.Const;
import phpjvm.frontend.ir.Instruction;
import phpjvm.frontend.ir.IrFunction;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.RuntimeHelper;
import phpjvm.frontend.ir.Var;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.decl.Types;

/**
 * Marks the parameters that a function only reads as {@link IrFunction#borrowedParameters}. If the caller passes such an
 * argument borrowed, the call does no reference counting for it. Requires inferred types.
 */
final class BorrowParameters {
    /** Type checks that return a reference-counted value unchanged, or throw. */
    private static final Set<RuntimeHelper> NON_CONVERTING_CHECKS = EnumSet.of(
            RuntimeHelper.CHECK_INT,
            RuntimeHelper.CHECK_FLOAT,
            RuntimeHelper.CHECK_BOOL,
            RuntimeHelper.CHECK_ARRAY,
            RuntimeHelper.CHECK_OBJECT,
            RuntimeHelper.CHECK_PASSED);

    private BorrowParameters() {}

    static void transformFunction(IrFunction function, FunctionInfo info) {
        // The frame of a generator outlives the call, and so the caller's variables.
        if (info.hasFlag(Flags.GENERATOR)) return;
        for (Var parameter : function.getMaskedParameters())
            if (parameter.entryTypes != Types.INT) function.borrowedParameters.add(parameter);
        for (BasicBlock block : function.blocks) {
            for (Instruction instruction : block.instructions)
                if (instruction.target != null && requiresOwnership(instruction))
                    function.borrowedParameters.remove(instruction.target);
        }
    }

    /** Returns true if {@code store} may release or replace the reference-counted value of its target. */
    static boolean requiresOwnership(Instruction store) {
        if (store.op == Op.Store.END || !Effects.isRefCounted(store.targetTypes | store.producedTypes)) return false;
        if (store.op instanceof Op.Call call) return !NON_CONVERTING_CHECKS.contains(call.callee());
        boolean isDefault = store.op == Op.Store.BIND
                && store.getLastOperand() instanceof Const constant
                && constant.value() != null;
        return !isDefault;
    }
}
