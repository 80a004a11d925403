package phpjvm.codegen.emit;

import java.util.List;
import java.util.stream.Collectors;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import phpjvm.codegen.asm.Asm;
import phpjvm.frontend.ir.IrFunction;
import phpjvm.frontend.ir.Operand;
import phpjvm.runtime.decl.Types;

/**
 * Writes the entry point of a function with an int specialization. The entry point is small enough to be inlined into
 * any caller.
 */
final class SpecializationDispatcher {

    private static final String GENERAL = "general";
    private static final String SPECIALIZED = "onInts";

    private final FunctionClassWriter owner;

    /** For each parameter, true if the specialization receives it as an unboxed int. */
    private final List<Boolean> isIntParameter;

    SpecializationDispatcher(FunctionClassWriter owner, IrFunction specialization) {
        this.owner = owner;
        this.isIntParameter = specialization.parameters.stream()
                .skip(1)
                .map(parameter -> parameter.entryTypes == Types.INT)
                .toList();
    }

    private String getSpecializedDescriptor() {
        return isIntParameter.stream()
                .map(isInt -> isInt ? "J" : "Ljava/lang/Object;J")
                .collect(Collectors.joining("", "(Ljava/lang/Object;", "I)Ljava/lang/Object;"));
    }

    MethodVisitor startGeneralMethod() {
        return startMethod(GENERAL, CallEmitter.getCallDescriptor(isIntParameter.size()));
    }

    MethodVisitor startSpecializedMethod() {
        return startMethod(SPECIALIZED, getSpecializedDescriptor());
    }

    private MethodVisitor startMethod(String name, String descriptor) {
        MethodVisitor code = owner.writer.visitMethod(Opcodes.ACC_PRIVATE, name, descriptor, null, null);
        code.visitCode();
        return code;
    }

    /**
     * Emits a recursive call directly to the specialization. Jumps to {@code guardFailed} if a specialized argument is
     * not an int.
     */
    void emitSpecializedCall(
            OperandStackEmitter stack, Operand self, List<Operand> arguments, int borrowedMask, Label guardFailed) {
        for (int i = 0; i < isIntParameter.size(); i++) {
            if (!isIntParameter.get(i) || arguments.get(i).types() == Types.INT) continue;
            stack.pushTag(arguments.get(i));
            OperandStackEmitter.pushNumberTag(stack.code, Types.INT);
            stack.code.visitJumpInsn(Opcodes.IF_ACMPNE, guardFailed);
        }
        stack.code.visitVarInsn(Opcodes.ALOAD, 0);
        stack.pushTag(self);
        for (int i = 0; i < isIntParameter.size(); i++) {
            if (isIntParameter.get(i)) stack.pushLong(arguments.get(i), true);
            else stack.pushTaggedValue(arguments.get(i));
        }
        Asm.pushInt(stack.code, borrowedMask);
        stack.code.visitMethodInsn(Opcodes.INVOKESPECIAL, owner.name, SPECIALIZED, getSpecializedDescriptor(), false);
    }

    boolean mayMatchSpecialization(OperandStackEmitter stack, List<Operand> arguments) {
        if (arguments.size() != isIntParameter.size()) return false;
        for (int i = 0; i < isIntParameter.size(); i++)
            if (isIntParameter.get(i) && !stack.mayBeUnboxed(arguments.get(i), Types.INT)) return false;
        return true;
    }

    void writeDispatchMethod(MethodVisitor code) {
        Label general = new Label();
        for (int i = 0; i < isIntParameter.size(); i++) {
            if (!isIntParameter.get(i)) continue;
            code.visitVarInsn(Opcodes.ALOAD, getTagSlot(i));
            OperandStackEmitter.pushNumberTag(code, Types.INT);
            code.visitJumpInsn(Opcodes.IF_ACMPNE, general);
        }
        emitForwardingCall(code, SPECIALIZED, getSpecializedDescriptor(), true);
        code.visitLabel(general);
        emitForwardingCall(code, GENERAL, CallEmitter.getCallDescriptor(isIntParameter.size()), false);
        code.visitMaxs(0, 0);
        code.visitEnd();
    }

    private void emitForwardingCall(MethodVisitor code, String name, String descriptor, boolean dropsTags) {
        code.visitVarInsn(Opcodes.ALOAD, 0);
        code.visitVarInsn(Opcodes.ALOAD, 1);
        for (int i = 0; i < isIntParameter.size(); i++) {
            if (!dropsTags || !isIntParameter.get(i)) code.visitVarInsn(Opcodes.ALOAD, getTagSlot(i));
            code.visitVarInsn(Opcodes.LLOAD, getTagSlot(i) + 1);
        }
        code.visitVarInsn(Opcodes.ILOAD, getTagSlot(isIntParameter.size()));
        code.visitMethodInsn(Opcodes.INVOKESPECIAL, owner.name, name, descriptor, false);
        code.visitInsn(Opcodes.ARETURN);
    }

    private static int getTagSlot(int argument) {
        return 2 + 3 * argument;
    }
}
