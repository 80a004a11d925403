package phpjvm.codegen.emit;

import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import phpjvm.codegen.asm.Asm;
import phpjvm.codegen.asm.RuntimeMember;

/**
 * Writes the factory methods of the class {@code ownerName}. Each instantiates one of many classes by number, without
 * loading the others.
 *
 * @param classFiles receives the additional classes of a factory that would overflow a method or the constant pool
 */
record FactoryMethodWriter(ClassVisitor owner, String ownerName, Map<String, byte[]> classFiles) {
    /** The base-2 logarithm of the number of cases in one method. A case takes about 15 bytes and 3 constants. */
    private static final int CASES_BITS = 11;

    /** Overrides {@code factory}, whose parameters are the number and the constructor's argument. */
    void writeFactory(RuntimeMember factory, Map<Integer, String> classes) {
        Map<Integer, Map<Integer, String>> groups = new TreeMap<>();
        classes.forEach((number, className) -> groups.computeIfAbsent(number >> CASES_BITS, _ -> new TreeMap<>())
                .put(number, className));
        if (groups.size() <= 1) {
            Asm.writeOverride(owner, Opcodes.ACC_PROTECTED, factory, code -> emitCases(code, factory, 1, classes));
            return;
        }
        String groupPrefix = ownerName + "$$" + factory.memberName;
        groups.forEach((group, cases) -> {
            ClassWriter writer = Asm.newClass(groupPrefix + group, Asm.OBJECT, Opcodes.ACC_FINAL);
            Asm.writeOverride(writer, Opcodes.ACC_STATIC, factory, code -> emitCases(code, factory, 0, cases));
            classFiles.put(groupPrefix + group, writer.toByteArray());
        });
        Asm.writeOverride(owner, Opcodes.ACC_PROTECTED, factory, code -> {
            code.visitVarInsn(Opcodes.ILOAD, 1);
            Asm.pushInt(code, CASES_BITS);
            code.visitInsn(Opcodes.ISHR);
            Asm.emitSwitch(
                    code,
                    groups.keySet(),
                    group -> {
                        Asm.loadArguments(code, factory.getDescriptor());
                        code.visitMethodInsn(
                                Opcodes.INVOKESTATIC,
                                groupPrefix + group,
                                factory.memberName,
                                factory.getDescriptor(),
                                false);
                        code.visitInsn(Opcodes.ARETURN);
                    },
                    () -> Asm.emitReturnNull(code));
        });
    }

    private static void emitCases(
            MethodVisitor code, RuntimeMember factory, int numberSlot, Map<Integer, String> classes) {
        String constructor =
                Type.getMethodDescriptor(Type.VOID_TYPE, Type.getArgumentTypes(factory.getDescriptor())[1]);
        code.visitVarInsn(Opcodes.ILOAD, numberSlot);
        Asm.emitSwitch(
                code,
                classes.keySet(),
                number -> {
                    code.visitTypeInsn(Opcodes.NEW, classes.get(number));
                    code.visitInsn(Opcodes.DUP);
                    code.visitVarInsn(Opcodes.ALOAD, numberSlot + 1);
                    code.visitMethodInsn(Opcodes.INVOKESPECIAL, classes.get(number), "<init>", constructor, false);
                    code.visitInsn(Opcodes.ARETURN);
                },
                () -> Asm.emitReturnNull(code));
    }
}
