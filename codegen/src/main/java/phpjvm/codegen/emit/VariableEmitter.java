package phpjvm.codegen.emit;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import phpjvm.codegen.alloc.ValueLocation;
import phpjvm.codegen.alloc.ValueLocation.Representation;
import phpjvm.codegen.analysis.Effects;
import phpjvm.codegen.asm.Asm;
import phpjvm.codegen.asm.RuntimeMember;
import phpjvm.frontend.ir.Const;
import phpjvm.frontend.ir.Instruction;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.Temp;
import phpjvm.frontend.ir.Var;
import phpjvm.frontend.ir.VarUse;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Ref;

/** Emits loads, stores and reference counting, with only the run-time tests that the inferred types require. */
final class VariableEmitter {
    /** Only a lazy parameter has both the string type and the internal type. */
    private static final int LAZY = Types.STRING | Types.INTERNAL;

    private final OperandStackEmitter stack;
    private final MethodVisitor code;
    private final Var pendingException;

    VariableEmitter(OperandStackEmitter stack, Var pendingException) {
        this.stack = stack;
        this.code = stack.code;
        this.pendingException = pendingException;
    }

    void emitLoad(Instruction instruction, @Nullable String name) {
        Operand variable = instruction.getLastOperand();
        Temp result = Objects.requireNonNull(instruction.result);
        if ((variable.types() & (Types.UNDEFINED | Types.REFERENCE)) == 0) {
            stack.emitMove(variable, result, instruction.producedTypes);
            return;
        }
        ValueLocation location = stack.slots.getLocation(result);
        if (location.representation() == Representation.TAGGED) {
            stack.pushTaggedValue(variable);
            RuntimeMember.LOAD_BITS.emitCall(code);
            stack.storeBits(location);
        }
        stack.pushTag(variable);
        if (name == null) code.visitInsn(Opcodes.ACONST_NULL);
        else Asm.pushString(code, name);
        RuntimeMember.LOAD_VALUE.emitCall(code);
        stack.storeObject(location);
    }

    void emitStore(Instruction instruction, Op.Store store, boolean unwinding) {
        Var target = Objects.requireNonNull(instruction.target);
        VarUse old = OperandStackEmitter.createUse(target, instruction.targetTypes);
        switch (store) {
            case ASSIGN -> emitAssign(instruction, old, unwinding);
            case BIND -> emitReplace(old, instruction.getLastOperand(), instruction.targetTypes, unwinding);
            case END ->
                stack.borrowedArguments.emitUnlessBorrowed(
                        code, target, () -> emitReplace(old, Const.UNDEFINED, instruction.targetTypes, unwinding));
            case TAKE -> {
                stack.emitMove(
                        OperandStackEmitter.createUse(target, instruction.producedTypes),
                        Objects.requireNonNull(instruction.result),
                        instruction.producedTypes);
                stack.emitMove(Const.UNDEFINED, target, Types.UNDEFINED);
            }
        }
    }

    private void emitAssign(Instruction instruction, VarUse old, boolean unwinding) {
        Operand value = instruction.getLastOperand();
        Label notReference = new Label();
        Label done = new Label();
        if ((old.types & Types.REFERENCE) != 0) {
            if (old.types != Types.REFERENCE) {
                stack.pushTag(old);
                code.visitTypeInsn(Opcodes.INSTANCEOF, Asm.getInternalName(Ref.class));
                code.visitJumpInsn(Opcodes.IFEQ, notReference);
            }
            stack.pushTag(old);
            stack.pushTaggedValue(value);
            RuntimeMember.ASSIGN_REFERENCE.emitCall(code);
            if (old.types == Types.REFERENCE) return;
            code.visitJumpInsn(Opcodes.GOTO, done);
        }
        code.visitLabel(notReference);
        emitReplace(old, value, old.types & ~Types.REFERENCE, unwinding);
        code.visitLabel(done);
    }

    /** Stores {@code value} before releasing the old one, so that a destructor observes the new value. */
    private void emitReplace(VarUse old, Operand value, int oldTypes, boolean unwinding) {
        boolean releases = Effects.isRefCounted(oldTypes);
        if (releases && unwinding) pushPendingException();
        if (releases) stack.pushTag(old);
        boolean exact = releases && !unwinding && castIfExactType(oldTypes);
        stack.emitMove(value, old.variable, value.types());
        if (!releases) return;
        if (!unwinding && (oldTypes & LAZY) == LAZY) RuntimeMember.END_THUNK.emitCall(code);
        else emitRelease(Op.RefCount.RELEASE, unwinding, exact);
    }

    void emitRefCount(Instruction instruction, Op.RefCount count, boolean unwinding) {
        if (count != Op.RefCount.RETAIN && unwinding) pushPendingException();
        stack.pushTag(instruction.operands.get(0));
        if (count == Op.RefCount.RETAIN) {
            emitRefCountCall(count, castIfExactType(instruction.getLastOperand().types()));
        } else if (instruction.operands.size() > 1 && !unwinding) {
            stack.pushTag(instruction.getLastOperand());
            RuntimeMember.DROP_EXCEPT.emitCall(code);
        } else {
            emitRelease(
                    count,
                    unwinding,
                    !unwinding && castIfExactType(instruction.getLastOperand().types()));
        }
    }

    /** Casts the top of the operand stack and returns true if {@code types} is exactly array or exactly object. */
    private boolean castIfExactType(int types) {
        if (types != Types.ARRAY && types != Types.OBJECT) return false;
        code.visitTypeInsn(
                Opcodes.CHECKCAST, Asm.getInternalName(types == Types.ARRAY ? PhpArray.class : PhpObject.class));
        return true;
    }

    private void emitRefCountCall(Op.RefCount count, boolean isCast) {
        RuntimeMember method = switch (count) {
            case RETAIN -> isCast ? RuntimeMember.RETAIN_COUNTED : RuntimeMember.RETAIN;
            case RELEASE -> isCast ? RuntimeMember.RELEASE_COUNTED : RuntimeMember.RELEASE;
            case DROP -> isCast ? RuntimeMember.DROP_COUNTED : RuntimeMember.DROP;
            case KEEP_ALIVE -> throw new IllegalArgumentException("KEEP_ALIVE has no bytecode");
        };
        method.emitCall(code);
    }

    private void emitUnwindingRelease(Op op) {
        (op == Op.RefCount.DROP ? RuntimeMember.DROP_UNWINDING : RuntimeMember.RELEASE_UNWINDING).emitCall(code);
    }

    /** Emits a RELEASE, DROP or END. The pending exception is on the operand stack before and after it. */
    void emitUnwindingCleanup(Instruction instruction) {
        stack.borrowedArguments.emitUnlessBorrowed(code, instruction.target, () -> emitOwnedCleanup(instruction));
    }

    private void emitOwnedCleanup(Instruction instruction) {
        stack.pushTag(
                instruction.target != null
                        ? OperandStackEmitter.createUse(instruction.target, instruction.targetTypes)
                        : instruction.operands.get(0));
        emitUnwindingRelease(instruction.op);
    }

    void pushPendingException() {
        stack.loadObject(stack.slots.getLocation(pendingException));
        code.visitTypeInsn(Opcodes.CHECKCAST, Asm.getInternalName(UnwindException.class));
    }

    private void emitRelease(Op.RefCount count, boolean unwinding, boolean isCast) {
        if (!unwinding) {
            emitRefCountCall(count, isCast);
            return;
        }
        emitUnwindingRelease(count);
        stack.storeBoxed(pendingException);
    }
}
