package phpjvm.codegen.passes;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.codegen.analysis.CallResolver;
import phpjvm.codegen.analysis.CallSignature;
import phpjvm.frontend.ir.BasicBlock;
import phpjvm.frontend.ir.Instruction;
import phpjvm.frontend.ir.IrFunction;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.RuntimeHelper;
import phpjvm.frontend.ir.Temp;
import phpjvm.frontend.ir.Var;
import phpjvm.frontend.ir.VarUse;
import phpjvm.runtime.decl.Types;

/**
 * Infers the types of all values by forward data-flow analysis. Declarations count only through the checks that the
 * lowering emits. A variable has a type set at each program point, and a temporary has the union over its definitions.
 */
final class InferTypes implements Op.Visitor<Integer> {
    private final IrFunction function;
    private final Map<BasicBlock, BlockState> blockStates = new HashMap<>();

    /** For each temporary, by id, the blocks that read it. */
    private final List<List<BlockState>> readers = new ArrayList<>();

    /** The indexes of the blocks whose inputs have changed since their last visit. */
    private final BitSet worklist = new BitSet();

    /** A lower bound of the indexes in {@link #worklist}. */
    private int lowestPending;

    private TypeState state;
    private Instruction instruction;

    private static final class BlockState {
        final int index;

        /** The types on entry, or null until the block is reached. */
        @Nullable
        TypeState entry;

        @Nullable
        TypeState lastMerged;

        BlockState(int index) {
            this.index = index;
        }
    }

    private InferTypes(IrFunction function) {
        this.function = function;
        this.instruction = function.blocks.get(0).getTerminator();
        this.state = TypeState.of(
                function.vars.stream().mapToInt(variable -> variable.entryTypes).toArray());
        for (int i = 0; i < function.getTempCount(); i++) readers.add(new ArrayList<>(1));
        for (BasicBlock block : function.blocks) {
            BlockState blockState = new BlockState(blockStates.size());
            blockStates.put(block, blockState);
            for (Instruction reader : block.instructions)
                for (Operand operand : reader.operands)
                    if (operand instanceof Temp temp) readers.get(temp.id).add(blockState);
        }
    }

    static void transformFunction(IrFunction function) {
        function.removeUnreachableBlocks();
        for (BasicBlock block : function.blocks)
            for (Instruction instruction : block.instructions) resetTypes(instruction);
        new InferTypes(function).inferFunction();
    }

    private static void resetTypes(Instruction instruction) {
        instruction.targetTypes = 0;
        instruction.producedTypes = 0;
        if (instruction.result != null) instruction.result.types = 0;
        for (Operand operand : instruction.operands) if (operand instanceof VarUse use) use.types = 0;
    }

    private void inferFunction() {
        mergeStateInto(function.blocks.get(0));
        // Lowest index first, so that the function's exits, which end every variable, are visited last.
        for (int index = worklist.nextSetBit(0); index >= 0; index = worklist.nextSetBit(lowestPending)) {
            worklist.clear(index);
            lowestPending = index;
            BasicBlock block = function.blocks.get(index);
            TypeState entryState = getBlockState(block).entry;
            if (entryState != null) inferBlock(block, entryState);
        }
    }

    private void enqueueBlock(BlockState block) {
        worklist.set(block.index);
        lowestPending = Math.min(lowestPending, block.index);
    }

    private BlockState getBlockState(BasicBlock block) {
        return Objects.requireNonNull(blockStates.get(block));
    }

    private void inferBlock(BasicBlock block, TypeState entryState) {
        state = entryState;
        BasicBlock handler = null;
        for (Instruction next : block.instructions) {
            instruction = next;
            // Treat every instruction as throwing, because releases inserted later may throw.
            if (next.handler != handler && next.handler != null) mergeStateInto(next.handler);
            handler = next.handler;
            for (Operand operand : next.operands)
                if (operand instanceof VarUse use) use.types |= state.getTypes(use.variable.id);
            if (next.target != null) next.targetTypes |= state.getTypes(next.target.id);
            next.producedTypes |= next.op.accept(this);
            if (next.result != null && !Types.isSubset(next.producedTypes, next.result.types)) {
                next.result.types |= next.producedTypes;
                for (BlockState reader : readers.get(next.result.id)) enqueueBlock(reader);
            }
            if (next.target != null) updateVariable(next.target, handler);
        }
        for (BasicBlock successor : block.getTerminator().successors) mergeStateInto(successor);
    }

    private void updateVariable(Var target, @Nullable BasicBlock handler) {
        if (target == function.pendingException) return;
        int old = state.getTypes(target.id);
        int types = instruction.producedTypes;
        if (instruction.op == Op.Store.ASSIGN) types = (old & Types.REFERENCE) | (old == Types.REFERENCE ? 0 : types);
        if (instruction.op == Op.Store.TAKE || instruction.op == Op.Store.END) types = Types.UNDEFINED;
        state = state.withTypes(target.id, types);
        if (handler != null) mergeStateInto(handler);
    }

    private void mergeStateInto(BasicBlock block) {
        BlockState target = getBlockState(block);
        TypeState union = target.entry == null ? state : target.entry.withUnion(state, target.lastMerged);
        if (union != target.entry) enqueueBlock(target);
        target.entry = union;
        target.lastMerged = state;
    }

    @Override
    public Integer visitMove(Op.Move op) {
        return instruction.getLastOperand().types() & op.types();
    }

    @Override
    public Integer visitLoad(Op.Load op) {
        int stored = instruction.getLastOperand().types();
        return (stored & ~(Types.UNDEFINED | Types.REFERENCE))
                | ((stored & Types.UNDEFINED) != 0 ? Types.NULL : 0)
                | ((stored & Types.REFERENCE) != 0 ? Types.MIXED : 0);
    }

    @Override
    public Integer visitStore(Op.Store op) {
        return op == Op.Store.TAKE
                ? instruction.targetTypes & ~Types.UNDEFINED
                : op == Op.Store.END ? 0 : instruction.getLastOperand().types();
    }

    @Override
    public Integer visitCall(Op.Call op) {
        int last = instruction.operands.isEmpty()
                ? 0
                : instruction.getLastOperand().types();
        if (returnsOperandUnchanged(instruction) || op.callee() == RuntimeHelper.SEPARATE_ARRAY) return last;
        if (op.callee() == RuntimeHelper.RELEASE_IF_UNUSED) return last | Types.NULL;
        if (op.callee() == RuntimeHelper.MAKE_WRITABLE) return getWritableTypes(last);
        if (op.callee() == RuntimeHelper.CHECK_PASSED) return last & ~Types.UNDEFINED;
        if (op.resultTypes() != 0) return op.resultTypes() | (last & op.passThroughTypes());
        CallSignature call = CallResolver.resolveCall(instruction);
        int shared = call.alsoFromOperands();
        for (Operand operand : instruction.operands) shared &= operand.types();
        return call.types() | shared | (last & op.passThroughTypes());
    }

    static boolean returnsOperandUnchanged(Instruction instruction) {
        return instruction.op instanceof Op.Call call
                && call.passThroughTypes() != 0
                && instruction.getLastOperand().types() != 0
                && Types.isSubset(instruction.getLastOperand().types(), call.passThroughTypes());
    }

    private static int getWritableTypes(int stored) {
        int empty = Types.UNDEFINED | Types.NULL | Types.FALSE;
        return (stored & ~(empty | Types.STRING))
                | ((stored & empty) != 0 ? Types.ARRAY : 0)
                | ((stored & Types.STRING) != 0 ? Types.REFERENCE : 0);
    }

    @Override
    public Integer visitInvoke(Op.Invoke op) {
        return op.resultTypes();
    }

    @Override
    public Integer visitMakeThunk(Op.MakeThunk op) {
        return Types.INTERNAL;
    }

    @Override
    public Integer visitRefCount(Op.RefCount op) {
        return 0;
    }

    @Override
    public Integer visitTerminator(Op.Terminator op) {
        return 0;
    }
}
