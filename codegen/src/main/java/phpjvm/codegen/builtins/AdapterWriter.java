package phpjvm.codegen.builtins;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import phpjvm.codegen.asm.Asm;
import phpjvm.codegen.asm.RuntimeMember;
import phpjvm.runtime.builtin.BuiltinAdapter;
import phpjvm.runtime.classes.PhpClass;

/** Writes the {@link BuiltinAdapter} of one Java class. */
final class AdapterWriter {
    static final String SUFFIX = "$$Adapter";

    private AdapterWriter() {}

    static byte[] writeAdapter(
            String name, List<Method> methods, @Nullable Class<?> instanceClass, String instantiationError) {
        String base = Asm.getInternalName(BuiltinAdapter.class);
        ClassWriter writer = Asm.newClass(name.replace('.', '/'), base, Opcodes.ACC_FINAL);
        Asm.writeForwardingConstructor(writer, base, "()V");
        Asm.writeOverride(writer, Opcodes.ACC_PROTECTED, RuntimeMember.CALL_BUILTIN, code -> {
            code.visitVarInsn(Opcodes.ILOAD, 1);
            Asm.emitSwitch(
                    code,
                    IntStream.range(0, methods.size()).boxed().toList(),
                    id -> emitCall(code, methods.get(id)),
                    () -> Asm.emitReturnNull(code));
        });
        if (instanceClass != null) {
            Asm.writeOverride(
                    writer,
                    Opcodes.ACC_PROTECTED,
                    RuntimeMember.NEW_BUILTIN_OBJECT,
                    code -> emitNewObject(code, instanceClass, instantiationError));
        }
        return writer.toByteArray();
    }

    private static void emitCall(MethodVisitor code, Method method) {
        String owner = Asm.getInternalName(method.getDeclaringClass());
        boolean isStatic = Modifier.isStatic(method.getModifiers());
        if (!isStatic) {
            code.visitVarInsn(Opcodes.ALOAD, 2);
            code.visitTypeInsn(Opcodes.CHECKCAST, owner);
        }
        Type[] parameters = Type.getArgumentTypes(method);
        for (int i = 0; i < parameters.length; i++) {
            code.visitVarInsn(Opcodes.ALOAD, 3);
            Asm.pushInt(code, i);
            code.visitInsn(Opcodes.AALOAD);
            Asm.emitUnbox(code, parameters[i]);
        }
        code.visitMethodInsn(
                isStatic ? Opcodes.INVOKESTATIC : Opcodes.INVOKEVIRTUAL,
                owner,
                method.getName(),
                Type.getMethodDescriptor(method),
                false);
        if (method.getReturnType() == void.class) code.visitInsn(Opcodes.ACONST_NULL);
        Asm.emitBox(code, Type.getReturnType(method));
        code.visitInsn(Opcodes.ARETURN);
    }

    private static void emitNewObject(MethodVisitor code, Class<?> instanceClass, String instantiationError) {
        if (!instantiationError.isEmpty()) {
            code.visitLdcInsn(instantiationError);
            RuntimeMember.NEW_ERROR.emitCall(code);
            code.visitInsn(Opcodes.ATHROW);
            return;
        }
        code.visitTypeInsn(Opcodes.NEW, Asm.getInternalName(instanceClass));
        code.visitInsn(Opcodes.DUP);
        code.visitVarInsn(Opcodes.ALOAD, 1);
        code.visitMethodInsn(
                Opcodes.INVOKESPECIAL,
                Asm.getInternalName(instanceClass),
                "<init>",
                Asm.getDescriptor(void.class, PhpClass.class),
                false);
        code.visitInsn(Opcodes.ARETURN);
    }
}
