package phpjvm.codegen.passes;

import java.util.List;
import java.util.Map;
import phpjvm.codegen.alloc.Representations;
import phpjvm.codegen.alloc.ValueLocation.Representation;
import phpjvm.codegen.analysis.CallResolver;
import phpjvm.codegen.analysis.CallSignature;
import phpjvm.codegen.analysis.Effects;
import phpjvm.frontend.ir.BasicBlock;
import phpjvm.frontend.ir.Instruction;
import phpjvm.frontend.ir.IrFunction;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.Register;
import phpjvm.frontend.ir.Temp;

/**
 * Marks a move, store or branch as {@link Instruction#coalesced} if its operand is the result of the preceding call and
 * has no other use. That result then needs no slot. HotSpot would eliminate the copy, but its inlining heuristics count
 * bytecode size. No later pass may insert or remove instructions.
 */
final class CoalesceCopies {
    private final IrFunction function;
    private final int[] useCounts;
    private final Map<Register, Representation> representations;

    CoalesceCopies(IrFunction function) {
        this.function = function;
        this.useCounts = function.countUses();
        this.representations = Representations.chooseRepresentations(function);
    }

    static void transformFunction(IrFunction function) {
        CoalesceCopies pass = new CoalesceCopies(function);
        for (BasicBlock block : function.blocks) {
            for (int i = 1; i < block.instructions.size(); i++)
                block.instructions.get(i).coalesced =
                        pass.canCoalesce(block.instructions.get(i - 1), block.instructions.get(i));
        }
    }

    boolean canCoalesce(Instruction call, Instruction next) {
        Temp result = call.result;
        boolean isCall = call.op instanceof Op.Call || call.op instanceof Op.Invoke;
        if (!isCall || result == null || useCounts[result.id] != 1 || !next.operands.equals(List.of(result)))
            return false;
        if (next.op == Op.Terminator.BRANCH)
            return call.op instanceof Op.Call
                    && CallResolver.resolveCall(call).returns() == CallSignature.ReturnKind.BOOLEAN;
        boolean isStoreWithoutRelease = next.op instanceof Op.Store
                && !Effects.isRefCounted(next.targetTypes)
                && next.target != function.pendingException;
        Register destination = isStoreWithoutRelease ? next.target : next.op.equals(Op.Move.ANY) ? next.result : null;
        return destination != null
                && (representations.get(destination) == representations.get(result)
                        || representations.get(destination) == Representation.TAGGED);
    }
}
