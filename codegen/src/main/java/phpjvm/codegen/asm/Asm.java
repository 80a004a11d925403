package phpjvm.codegen.asm;

import java.util.Arrays;
import java.util.Collection;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Bytecode idioms shared by all class writers. */
public final class Asm {
    /** A constant pool string has at most 65,535 bytes, and one char encodes to at most three. */
    private static final int MAX_CONSTANT_LENGTH = 20_000;

    public static final String OBJECT = "java/lang/Object";

    private Asm() {}

    public static String getInternalName(Class<?> type) {
        return Type.getInternalName(type);
    }

    public static String getDescriptor(Class<?> result, Class<?>... parameters) {
        Type[] parameterTypes = new Type[parameters.length];
        for (int i = 0; i < parameters.length; i++) parameterTypes[i] = Type.getType(parameters[i]);
        return Type.getMethodDescriptor(Type.getType(result), parameterTypes);
    }

    /**
     * Starts a class. Stack map frames merge any two reference types to Object, because generated code casts before
     * each use.
     */
    public static ClassWriter newClass(String name, String superName, int extraAccess, String... interfaces) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES) {
            @Override
            protected String getCommonSuperClass(String first, String second) {
                return OBJECT;
            }
        };
        // Method size is already limited by splitting. ASM's default limits would reject methods with many handlers.
        writer.setComputeLimits(Integer.MAX_VALUE, Long.MAX_VALUE);
        writer.visit(
                Opcodes.V25, Opcodes.ACC_PUBLIC | Opcodes.ACC_SUPER | extraAccess, name, null, superName, interfaces);
        return writer;
    }

    /** Writes a complete method. {@code body} must end with a return or throw instruction. */
    public static void writeMethod(
            ClassVisitor owner, int access, String name, String descriptor, Consumer<MethodVisitor> body) {
        MethodVisitor code = owner.visitMethod(access, name, descriptor, null, null);
        code.visitCode();
        body.accept(code);
        code.visitMaxs(0, 0);
        code.visitEnd();
    }

    /** Writes an override of {@code member}. */
    public static void writeOverride(
            ClassVisitor owner, int access, RuntimeMember member, Consumer<MethodVisitor> body) {
        writeMethod(owner, access, member.memberName, member.getDescriptor(), body);
    }

    /** Writes a constructor that passes its arguments to the superclass constructor. */
    public static void writeForwardingConstructor(ClassVisitor owner, String superName, String descriptor) {
        writeMethod(owner, Opcodes.ACC_PUBLIC, "<init>", descriptor, code -> {
            code.visitVarInsn(Opcodes.ALOAD, 0);
            loadArguments(code, descriptor);
            code.visitMethodInsn(Opcodes.INVOKESPECIAL, superName, "<init>", descriptor, false);
            code.visitInsn(Opcodes.RETURN);
        });
    }

    /** Loads the parameters of an instance method. */
    public static void loadArguments(MethodVisitor code, String descriptor) {
        int slot = 1;
        for (Type parameter : Type.getArgumentTypes(descriptor)) {
            code.visitVarInsn(parameter.getOpcode(Opcodes.ILOAD), slot);
            slot += parameter.getSize();
        }
    }

    public static void emitStaticCall(
            MethodVisitor code, Class<?> owner, String name, Class<?> result, Class<?>... parameters) {
        code.visitMethodInsn(
                Opcodes.INVOKESTATIC, getInternalName(owner), name, getDescriptor(result, parameters), false);
    }

    public static void emitVirtualCall(
            MethodVisitor code, Class<?> owner, String name, Class<?> result, Class<?>... parameters) {
        code.visitMethodInsn(
                Opcodes.INVOKEVIRTUAL, getInternalName(owner), name, getDescriptor(result, parameters), false);
    }

    public static void pushInt(MethodVisitor code, int value) {
        if (value >= -1 && value <= 5) code.visitInsn(Opcodes.ICONST_0 + value);
        else if (value == (byte) value) code.visitIntInsn(Opcodes.BIPUSH, value);
        else if (value == (short) value) code.visitIntInsn(Opcodes.SIPUSH, value);
        else code.visitLdcInsn(value);
    }

    public static void pushLong(MethodVisitor code, long value) {
        if (value == 0 || value == 1) {
            code.visitInsn(Opcodes.LCONST_0 + (int) value);
        } else if (value == (short) value) {
            pushInt(code, (int) value);
            code.visitInsn(Opcodes.I2L);
        } else {
            code.visitLdcInsn(value);
        }
    }

    public static boolean fitsInConstantPool(String value) {
        return value.length() <= MAX_CONSTANT_LENGTH;
    }

    /** Pushes a string of any length. */
    public static void pushString(MethodVisitor code, String value) {
        if (fitsInConstantPool(value)) {
            code.visitLdcInsn(value);
            return;
        }
        code.visitTypeInsn(Opcodes.NEW, getInternalName(StringBuilder.class));
        code.visitInsn(Opcodes.DUP);
        code.visitMethodInsn(Opcodes.INVOKESPECIAL, getInternalName(StringBuilder.class), "<init>", "()V", false);
        for (int offset = 0; offset < value.length(); offset += MAX_CONSTANT_LENGTH) {
            code.visitLdcInsn(value.substring(offset, Math.min(value.length(), offset + MAX_CONSTANT_LENGTH)));
            emitVirtualCall(code, StringBuilder.class, "append", StringBuilder.class, String.class);
        }
        emitVirtualCall(code, StringBuilder.class, "toString", String.class);
    }

    /** Emits a switch on the int on the operand stack. No case, including {@code defaultCase}, may fall through. */
    public static void emitSwitch(
            MethodVisitor code, Collection<Integer> keys, IntConsumer caseEmitter, Runnable defaultCase) {
        int[] sorted = keys.stream().mapToInt(Integer::intValue).sorted().toArray();
        Label[] labels = Arrays.stream(sorted).mapToObj(key -> new Label()).toArray(Label[]::new);
        Label defaultLabel = new Label();
        emitJumpTable(code, sorted, labels, defaultLabel);
        for (int i = 0; i < sorted.length; i++) {
            code.visitLabel(labels[i]);
            caseEmitter.accept(sorted[i]);
        }
        code.visitLabel(defaultLabel);
        defaultCase.run();
    }

    public static void emitJumpTable(MethodVisitor code, int[] sortedKeys, Label[] labels, Label defaultLabel) {
        int count = sortedKeys.length;
        if (count > 0 && sortedKeys[count - 1] - sortedKeys[0] == count - 1)
            code.visitTableSwitchInsn(sortedKeys[0], sortedKeys[count - 1], defaultLabel, labels);
        else code.visitLookupSwitchInsn(defaultLabel, sortedKeys, labels);
    }

    public static void emitReturnNull(MethodVisitor code) {
        code.visitInsn(Opcodes.ACONST_NULL);
        code.visitInsn(Opcodes.ARETURN);
    }

    /** Boxes the top of the operand stack if {@code type} is primitive. */
    public static void emitBox(MethodVisitor code, Type type) {
        switch (type.getSort()) {
            case Type.LONG -> emitStaticCall(code, Long.class, "valueOf", Long.class, long.class);
            case Type.DOUBLE -> emitStaticCall(code, Double.class, "valueOf", Double.class, double.class);
            case Type.BOOLEAN -> emitStaticCall(code, Boolean.class, "valueOf", Boolean.class, boolean.class);
            default -> {}
        }
    }

    /** Unboxes or casts the Object on top of the operand stack to {@code type}. */
    public static void emitUnbox(MethodVisitor code, Type type) {
        switch (type.getSort()) {
            case Type.LONG -> emitUnbox(code, Long.class, long.class);
            case Type.DOUBLE -> emitUnbox(code, Double.class, double.class);
            case Type.BOOLEAN -> emitUnbox(code, Boolean.class, boolean.class);
            default -> {
                if (!type.getInternalName().equals(OBJECT))
                    code.visitTypeInsn(Opcodes.CHECKCAST, type.getInternalName());
            }
        }
    }

    private static void emitUnbox(MethodVisitor code, Class<?> box, Class<?> primitive) {
        code.visitTypeInsn(Opcodes.CHECKCAST, getInternalName(box));
        emitVirtualCall(code, box, primitive.getName() + "Value", primitive);
    }
}
