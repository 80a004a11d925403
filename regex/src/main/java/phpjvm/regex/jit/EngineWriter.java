package phpjvm.regex.jit;

import static org.objectweb.asm.Opcodes.*;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import phpjvm.regex.charset.ByteSet;
import phpjvm.regex.vm.Engine;
import phpjvm.regex.vm.MatchState;

/**
 * Writes the class file of an {@link Engine}, and emits the short bytecode sequences that {@link InstructionTranslator}
 * composes.
 */
final class EngineWriter {
    // Local variable slots of Engine.matchAt.
    static final int MACHINE = 1;
    static final int BYTES = 2;
    static final int END = 3;
    static final int POS = 4;
    static final int REGISTERS = 5;
    static final int SP = 6;
    static final int BUDGET = 7;

    /** The third value of a choice frame. */
    static final int SAVED = 8;

    /** Scratch slot; also contains the entry number for the dispatch switch. */
    static final int TEMP = 9;

    /** The position of a choice point whose frame has not been pushed yet. */
    static final int CHOICE_POS = 10;

    /** The remaining iteration count of a bounded repeat. */
    static final int COUNT = 11;

    private static final String NAME = CodeGenerator.class.getPackageName().replace('.', '/') + "/CompiledPattern";

    final MethodVisitor code;
    private final ClassWriter classFile = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    private final Map<ByteSet, String> tables = new LinkedHashMap<>();

    EngineWriter() {
        // Pattern size is already limited, so ASM's own limits must not reject a valid pattern.
        classFile.setComputeLimits(Integer.MAX_VALUE, Long.MAX_VALUE);
        classFile.visit(V25, ACC_FINAL | ACC_SUPER, NAME, null, EngineMember.ATTEMPT.owner, null);
        code = classFile.visitMethod(
                ACC_PUBLIC, EngineMember.ATTEMPT.memberName, EngineMember.ATTEMPT.descriptor, null, null);
    }

    byte[] toClassFile() {
        code.visitMaxs(0, 0);
        MethodVisitor constructor = classFile.visitMethod(ACC_PUBLIC, "<init>", "()V", null, null);
        constructor.visitVarInsn(ALOAD, 0);
        constructor.visitMethodInsn(INVOKESPECIAL, EngineMember.ATTEMPT.owner, "<init>", "()V", false);
        constructor.visitInsn(RETURN);
        constructor.visitMaxs(0, 0);
        writeTables();
        return classFile.toByteArray();
    }

    /** Writes the lookup tables as static final arrays, whose constant length lets HotSpot remove bounds checks. */
    private void writeTables() {
        MethodVisitor initializer = classFile.visitMethod(ACC_STATIC, "<clinit>", "()V", null, null);
        for (Map.Entry<ByteSet, String> table : tables.entrySet()) {
            classFile.visitField(ACC_STATIC | ACC_FINAL, table.getValue(), "[B", null, null);
            initializer.visitLdcInsn(new String(table.getKey().toLookupTable(), StandardCharsets.ISO_8859_1));
            String charset = "Ljava/nio/charset/Charset;";
            initializer.visitFieldInsn(GETSTATIC, "java/nio/charset/StandardCharsets", "ISO_8859_1", charset);
            initializer.visitMethodInsn(INVOKEVIRTUAL, "java/lang/String", "getBytes", "(" + charset + ")[B", false);
            initializer.visitFieldInsn(PUTSTATIC, NAME, table.getValue(), "[B");
        }
        initializer.visitInsn(RETURN);
        initializer.visitMaxs(0, 0);
    }

    Label bindNewLabel() {
        Label label = new Label();
        code.visitLabel(label);
        return label;
    }

    void bindLabel(Label label) {
        code.visitLabel(label);
    }

    void emitOpcode(int opcode) {
        code.visitInsn(opcode);
    }

    void emitJump(int opcode, Label target) {
        code.visitJumpInsn(opcode, target);
    }

    void emitCompareJump(int left, int opcode, int right, Label target) {
        loadLocals(left, right);
        emitJump(opcode, target);
    }

    void loadLocals(int... locals) {
        for (int local : locals) code.visitVarInsn(isReference(local) ? ALOAD : ILOAD, local);
    }

    void storeLocal(int local) {
        code.visitVarInsn(isReference(local) ? ASTORE : ISTORE, local);
    }

    private static boolean isReference(int local) {
        return local == MACHINE || local == BYTES || local == REGISTERS;
    }

    void copyLocal(int from, int to) {
        loadLocals(from);
        storeLocal(to);
    }

    void setLocal(int local, int value) {
        loadConstant(value);
        storeLocal(local);
    }

    void incrementLocal(int local, int amount) {
        code.visitIincInsn(local, amount);
    }

    void loadConstant(int value) {
        if (value >= -1 && value <= 5) emitOpcode(ICONST_0 + value);
        else if (value == (short) value) code.visitIntInsn(value == (byte) value ? BIPUSH : SIPUSH, value);
        else code.visitLdcInsn(value);
    }

    void loadLocalPlus(int local, int amount) {
        loadLocals(local);
        if (amount == 0) return;
        loadConstant(amount);
        emitOpcode(IADD);
    }

    void loadField(EngineMember field) {
        loadLocals(MACHINE);
        code.visitFieldInsn(GETFIELD, field.owner, field.memberName, field.descriptor);
    }

    void storeField(EngineMember field, int local) {
        loadLocals(MACHINE, local);
        code.visitFieldInsn(PUTFIELD, field.owner, field.memberName, field.descriptor);
    }

    void loadRegister(int register) {
        loadLocals(REGISTERS);
        loadConstant(register);
        emitOpcode(IALOAD);
    }

    void storeRegister(int register, int local) {
        loadLocals(REGISTERS);
        loadConstant(register);
        loadLocals(local);
        emitOpcode(IASTORE);
    }

    /** Copies the value at {@code index} of the frame just popped to {@code local}. */
    void readFrame(int index, int local) {
        loadField(EngineMember.STACK);
        loadLocalPlus(SP, index);
        emitOpcode(IALOAD);
        storeLocal(local);
    }

    void loadInstruction(int pc) {
        loadLocals(MACHINE);
        loadConstant(pc);
        callMatchState(EngineMember.INSTRUCTION);
    }

    void callMatchState(EngineMember method) {
        code.visitMethodInsn(INVOKEVIRTUAL, method.owner, method.memberName, method.descriptor, false);
    }

    /** Calls a {@link MatchState} method that returns the new stack height, and stores the result in SP. */
    void callStackOperation(EngineMember method) {
        callMatchState(method);
        storeLocal(SP);
    }

    void callStatic(EngineMember method) {
        code.visitMethodInsn(INVOKESTATIC, method.owner, method.memberName, method.descriptor, false);
    }

    void loadByte(int offset) {
        loadLocals(BYTES);
        loadLocalPlus(POS, offset);
        emitOpcode(BALOAD);
    }

    /**
     * Jumps to {@code onFailure} unless the byte at position + {@code offset}, which must be in bounds, is in
     * {@code set}.
     */
    void requireByte(ByteSet set, int offset, Label onFailure) {
        ByteSet bytes = set.intersect(ByteSet.BYTES);
        int size = bytes.size();
        if (size == 0) {
            emitJump(GOTO, onFailure);
        } else if (size == 1 || size == 0xFF) {
            loadByte(offset);
            loadConstant((byte) (size == 1 ? bytes : ByteSet.BYTES.subtract(bytes)).findFirst());
            emitJump(size == 1 ? IF_ICMPNE : IF_ICMPEQ, onFailure);
        } else if (size < 0xFF) {
            tables.putIfAbsent(bytes, "table" + tables.size());
            code.visitFieldInsn(GETSTATIC, NAME, tables.get(bytes), "[B");
            loadByte(offset);
            loadConstant(0xFF);
            emitOpcode(IAND);
            emitOpcode(BALOAD);
            emitJump(IFEQ, onFailure);
        }
    }

    /** Jumps to {@code onFailure} unless {@code guard} contains the byte, or end marker, at the position. */
    void requireGuard(ByteSet guard, Label onFailure) {
        if (guard.equals(ByteSet.ALL)) return;
        Label accepted = new Label();
        emitCompareJump(POS, IF_ICMPGE, END, guard.contains(ByteSet.END) ? accepted : onFailure);
        requireByte(guard, 0, onFailure);
        bindLabel(accepted);
    }
}
