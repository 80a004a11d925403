package phpjvm.tuning;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.invoke.MethodHandles;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

class InliningTunerTest {
    private static byte[] createClassWithNegate(boolean annotated) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        writer.visit(Opcodes.V25, Opcodes.ACC_PUBLIC, "phpjvm/tuning/Sample", null, "java/lang/Object", null);
        MethodVisitor code = writer.visitMethod(Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, "negate", "(I)I", null, null);
        if (annotated) code.visitAnnotation("Lphpjvm/runtime/annotation/OutOfLine;", false);
        code.visitVarInsn(Opcodes.ILOAD, 0);
        code.visitInsn(Opcodes.INEG);
        code.visitInsn(Opcodes.IRETURN);
        code.visitMaxs(0, 0);
        return writer.toByteArray();
    }

    private static int countInstructions(byte[] classFile) {
        ClassNode cls = new ClassNode();
        new ClassReader(classFile).accept(cls, 0);
        return cls.methods.get(0).instructions.size();
    }

    @Test
    void annotatedMethodIsPaddedAndStillRuns() throws ReflectiveOperationException {
        byte[] transformed = InliningTuner.transformClass(createClassWithNegate(true));
        assertTrue(countInstructions(transformed) > 325);
        Class<?> loaded = MethodHandles.lookup().defineClass(transformed);
        assertEquals(-7, loaded.getMethod("negate", int.class).invoke(null, 7));
    }

    @Test
    void unannotatedMethodKeepsItsLength() {
        assertEquals(3, countInstructions(InliningTuner.transformClass(createClassWithNegate(false))));
    }

    @Test
    void transformationIsIdempotent() {
        byte[] once = InliningTuner.transformClass(createClassWithNegate(true));
        assertArrayEquals(once, InliningTuner.transformClass(once));
    }
}
