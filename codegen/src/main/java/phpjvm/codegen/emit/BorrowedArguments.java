package phpjvm.codegen.emit;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import phpjvm.codegen.alloc.SlotAllocator;
import phpjvm.codegen.analysis.Effects;
import phpjvm.codegen.asm.Asm;
import phpjvm.codegen.asm.RuntimeMember;
import phpjvm.frontend.ir.IrFunction;
import phpjvm.frontend.ir.Var;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.decl.Types;

/**
 * The callee's side of borrowed arguments; see {@link FunctionBody}. A read-only parameter is released at exit only if
 * its mask bit is clear. Any other parameter is retained on entry if its mask bit is set.
 */
final class BorrowedArguments {

    private final List<Var> arguments;
    private final int maskSlot;
    private final Set<Var> borrowed;

    BorrowedArguments(IrFunction function, SlotAllocator slots) {
        this.arguments = function.getMaskedParameters();
        this.maskSlot = slots.borrowedMask;
        // The parts of a split function do not receive the mask, so the entry point takes ownership of every argument.
        this.borrowed = slots.hasHeapFrame() ? Set.of() : function.borrowedParameters;
    }

    /** Retains the borrowed arguments that the function must own. The parameters must already be at their locations. */
    void emitRetains(OperandStackEmitter stack) {
        for (Var argument : arguments) {
            boolean mayBeBorrowed = Effects.isRefCounted(argument.entryTypes & ~Types.REFERENCE);
            if (!mayBeBorrowed || borrowed.contains(argument)) continue;
            emitConditionally(stack.code, argument, true, () -> {
                stack.loadObject(stack.slots.getLocation(argument));
                RuntimeMember.RETAIN.emitCall(stack.code);
            });
        }
    }

    void emitUnlessBorrowed(MethodVisitor code, @Nullable Var variable, Runnable release) {
        if (variable != null && borrowed.contains(variable)) emitConditionally(code, variable, false, release);
        else release.run();
    }

    private void emitConditionally(MethodVisitor code, Var argument, boolean whenBorrowed, Runnable instructions) {
        Label skipped = new Label();
        code.visitVarInsn(Opcodes.ILOAD, maskSlot);
        Asm.pushInt(code, 1 << arguments.indexOf(argument));
        code.visitInsn(Opcodes.IAND);
        code.visitJumpInsn(whenBorrowed ? Opcodes.IFEQ : Opcodes.IFNE, skipped);
        instructions.run();
        code.visitLabel(skipped);
    }
}
