package phpjvm.codegen.passes;

import phpjvm.codegen.analysis.Effects;
import phpjvm.frontend.ir.BasicBlock;
import phpjvm.frontend.ir.Instruction;
import phpjvm.frontend.ir.IrFunction;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.Operand;
import phpjvm.runtime.decl.Types;

/**
 * Removes the conversions and checks that the inferred types make redundant. This pass is mandatory: a helper need not
 * accept the types that its call passes through unchanged.
 */
final class RemoveChecks {
    private RemoveChecks() {}

    static void transformFunction(IrFunction function) {
        for (BasicBlock block : function.blocks) {
            block.instructions.removeIf(
                    instruction -> (instruction.target != null && InferTypes.returnsOperandUnchanged(instruction))
                            || (instruction.op == Op.Store.END && !Effects.isRefCounted(instruction.targetTypes)));
            for (Instruction instruction : block.instructions) {
                boolean isSimpleLoad = instruction.op instanceof Op.Load
                        && (instruction.getLastOperand().types() & (Types.UNDEFINED | Types.REFERENCE)) == 0;
                if (isSimpleLoad || InferTypes.returnsOperandUnchanged(instruction))
                    replaceWithMove(instruction, instruction.getLastOperand());
            }
        }
    }

    static void replaceWithMove(Instruction instruction, Operand value) {
        instruction.op = Op.Move.ANY;
        instruction.operands.clear();
        instruction.operands.add(value);
    }
}
