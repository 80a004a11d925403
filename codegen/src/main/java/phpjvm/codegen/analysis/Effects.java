package phpjvm.codegen.analysis;

import phpjvm.frontend.ir.BasicBlock;
import phpjvm.frontend.ir.Instruction;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.VarUse;
import phpjvm.runtime.annotation.Operation.Effect;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.decl.Types;

/** The side effects and operand ownership of instructions, based on inferred types. */
public final class Effects {
    private Effects() {}

    public static boolean isRefCounted(int types) {
        return (types & Types.REF_COUNTED) != 0;
    }

    /** Returns the effect of {@code instruction} outside an unwinding block. Inside one, releases do not throw. */
    public static Effect getEffect(Instruction instruction) {
        return instruction.op.accept(new Op.Visitor<>() {
            @Override
            public Effect visitMove(Op.Move op) {
                return Effect.NONE;
            }

            @Override
            public Effect visitLoad(Op.Load op) {
                return op.name() != null && (instruction.getLastOperand().types() & Types.UNDEFINED) != 0
                        ? Effect.THROWS
                        : Effect.NONE;
            }

            @Override
            public Effect visitStore(Op.Store op) {
                return op != Op.Store.TAKE && isRefCounted(instruction.targetTypes) ? Effect.ANY : Effect.NONE;
            }

            @Override
            public Effect visitCall(Op.Call op) {
                return CallResolver.resolveCall(instruction).effect();
            }

            @Override
            public Effect visitInvoke(Op.Invoke op) {
                return Effect.REENTERS;
            }

            @Override
            public Effect visitMakeThunk(Op.MakeThunk op) {
                return Effect.NONE;
            }

            @Override
            public Effect visitRefCount(Op.RefCount op) {
                return op == Op.RefCount.RELEASE || op == Op.RefCount.DROP ? Effect.ANY : Effect.NONE;
            }

            @Override
            public Effect visitTerminator(Op.Terminator op) {
                return Effect.NONE;
            }
        });
    }

    public static boolean mayThrow(Instruction instruction, BasicBlock block) {
        return !(block.unwinding && (instruction.op instanceof Op.RefCount || instruction.op instanceof Op.Store))
                && getEffect(instruction) != Effect.NONE;
    }

    /**
     * Returns true if the argument is a variable that the callee cannot modify, so that the caller need not retain it.
     */
    public static boolean isPassedBorrowed(Instruction invoke, int operandIndex) {
        return invoke.operands.size() - 2 <= FunctionBody.MAX_DIRECT_ARGUMENTS
                && invoke.operands.get(operandIndex) instanceof VarUse use
                && isRefCounted(use.types)
                && (use.types & (Types.REFERENCE | Types.INTERNAL)) == 0;
    }

    /** Returns true if {@code instruction} takes ownership of one reference to the operand at {@code operandIndex}. */
    public static boolean consumesOperand(Instruction instruction, int operandIndex) {
        if (instruction.op instanceof Op.Invoke)
            return operandIndex >= 2 && !isPassedBorrowed(instruction, operandIndex);
        if (instruction.op instanceof Op.Call) {
            CallSignature call = CallResolver.resolveCall(instruction);
            return call.consumes()
                    && call.getOperandParameters().get(operandIndex).passing() == CallSignature.Passing.TAGGED;
        }
        return instruction.op instanceof Op.Move
                || instruction.op instanceof Op.Store
                || instruction.op == Op.Terminator.RETURN
                || instruction.op == Op.RefCount.RELEASE;
    }
}
