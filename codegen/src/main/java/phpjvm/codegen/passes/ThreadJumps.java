package phpjvm.codegen.passes;

import phpjvm.frontend.ir.BasicBlock;
import phpjvm.frontend.ir.Instruction;
import phpjvm.frontend.ir.IrFunction;
import phpjvm.frontend.ir.Op;

/** Redirects edges past blocks that only jump, and removes handlers that only rethrow. */
final class ThreadJumps {
    private ThreadJumps() {}

    static void transformFunction(IrFunction function) {
        for (BasicBlock block : function.blocks) {
            for (Instruction instruction : block.instructions) {
                instruction.successors.replaceAll(ThreadJumps::findFinalTarget);
                BasicBlock handler = instruction.handler == null ? null : findFinalTarget(instruction.handler);
                instruction.handler =
                        handler == null || handler.instructions.get(0).op == Op.Terminator.RETHROW ? null : handler;
            }
        }
        function.removeUnreachableBlocks();
    }

    private static BasicBlock findFinalTarget(BasicBlock start) {
        BasicBlock block = start;
        // The step limit terminates the search in an empty infinite loop.
        for (int steps = 0; steps < 16 && block.instructions.get(0).op == Op.Terminator.JUMP; steps++)
            block = block.getTerminator().successors.get(0);
        return block;
    }
}
