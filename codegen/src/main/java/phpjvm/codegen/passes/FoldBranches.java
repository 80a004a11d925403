package phpjvm.codegen.passes;

import java.util.Collections;
import java.util.Map;
import phpjvm.frontend.ir.BasicBlock;
import phpjvm.frontend.ir.Const;
import phpjvm.frontend.ir.Instruction;
import phpjvm.frontend.ir.IrFunction;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.RuntimeHelper;
import phpjvm.runtime.decl.Types;

/**
 * Folds type tests whose result follows from the inferred types, and branches on constants and negations. Requires
 * inferred types.
 */
final class FoldBranches {
    private static final Map<RuntimeHelper, Integer> TESTED_TYPES = Map.of(
            RuntimeHelper.IS_UNDEFINED,
            Types.UNDEFINED,
            RuntimeHelper.IS_NULL,
            Types.NULL,
            RuntimeHelper.IS_BOOL,
            Types.BOOL,
            RuntimeHelper.IS_INT,
            Types.INT,
            RuntimeHelper.IS_FLOAT,
            Types.FLOAT,
            RuntimeHelper.IS_STRING,
            Types.STRING,
            RuntimeHelper.IS_ARRAY,
            Types.ARRAY,
            RuntimeHelper.IS_OBJECT,
            Types.OBJECT);

    private FoldBranches() {}

    static void transformFunction(IrFunction function) {
        boolean releasesVariables = function.blocks.stream()
                .filter(block -> block.getTerminator().op == Op.Terminator.RETURN)
                .anyMatch(block -> block.instructions.stream().anyMatch(instruction -> instruction.op == Op.Store.END));
        for (BasicBlock block : function.blocks) {
            for (Instruction instruction : block.instructions) {
                foldTest(instruction);
                // The release time of an unused result is observable only relative to the release of a variable.
                if (instruction.callsHelper(RuntimeHelper.RELEASE_IF_UNUSED) && !releasesVariables)
                    RemoveChecks.replaceWithMove(instruction, instruction.getLastOperand());
            }
            if (block.getTerminator().op == Op.Terminator.BRANCH) foldBranch(block);
        }
    }

    private static void foldTest(Instruction instruction) {
        Integer testedTypes = instruction.op instanceof Op.Call call && call.callee() instanceof RuntimeHelper helper
                ? TESTED_TYPES.get(helper)
                : null;
        int types = testedTypes == null ? 0 : instruction.getLastOperand().types();
        // A native object may pass any test.
        if (testedTypes == null || types == 0 || (types & Types.NATIVE) != 0) return;
        if (Types.isSubset(types, testedTypes) || (types & testedTypes) == 0)
            RemoveChecks.replaceWithMove(instruction, Const.of((types & testedTypes) != 0));
    }

    private static void foldBranch(BasicBlock block) {
        Instruction terminator = block.getTerminator();
        // The branch condition is computed by the last instructions of the block.
        for (int i = block.instructions.size() - 2; i >= 0; i--) {
            Instruction definition = block.instructions.get(i);
            boolean negates = definition.callsHelper(RuntimeHelper.NEGATE_BOOL);
            if (definition.result != terminator.getLastOperand() || !(negates || definition.op.equals(Op.Move.ANY)))
                break;
            terminator.operands.set(0, definition.getLastOperand());
            if (negates) Collections.reverse(terminator.successors);
        }
        if (terminator.getLastOperand() instanceof Const constant && constant.value() instanceof Boolean taken) {
            terminator.op = Op.Terminator.JUMP;
            terminator.operands.clear();
            terminator.successors.remove(taken ? 1 : 0);
        }
    }
}
