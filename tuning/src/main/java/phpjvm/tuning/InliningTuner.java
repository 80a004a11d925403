package phpjvm.tuning;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A build step that rewrites the runtime's classes so that HotSpot's default limits inline the intended methods,
 * because a jar cannot set JVM flags. It preserves behavior and is idempotent.
 */
public final class InliningTuner {
    private static final String OUT_OF_LINE = "Lphpjvm/runtime/annotation/OutOfLine;";

    /** HotSpot's {@code FreqInlineSize}. A longer method is never inlined. */
    private static final int MAX_INLINE_SIZE = 325;

    /** One more than HotSpot's {@code C1InlineStackLimit}. */
    private static final int FRAME_SLOTS = 6;

    /** Methods up to this instruction count, such as getters and delegations, stay inlinable by C1. */
    private static final int TRIVIAL_INSTRUCTIONS = 5;

    private InliningTuner() {}

    /** {@code arguments[0]} is the class directory of the runtime. */
    public static void main(String[] arguments) throws IOException {
        Path annotation = Path.of(arguments[0], Type.getType(OUT_OF_LINE).getInternalName() + ".class");
        if (!Files.exists(annotation)) throw new NoSuchFileException(annotation.toString());
        try (Stream<Path> files = Files.walk(Path.of(arguments[0]))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                byte[] before = Files.readAllBytes(file);
                byte[] after = transformClass(before);
                if (!Arrays.equals(before, after)) Files.write(file, after);
            }
        }
    }

    static byte[] transformClass(byte[] classFile) {
        ClassNode cls = new ClassNode();
        new ClassReader(classFile).accept(cls, 0);
        for (MethodNode method : cls.methods) {
            if (method.invisibleAnnotations != null
                    && method.invisibleAnnotations.removeIf(annotation -> annotation.desc.equals(OUT_OF_LINE)))
                padMethod(method);
            if (countInstructions(method) > TRIVIAL_INSTRUCTIONS) widenFrame(method);
        }
        ClassWriter writer = new ClassWriter(0);
        cls.accept(writer);
        return writer.toByteArray();
    }

    private static int countInstructions(MethodNode method) {
        int count = 0;
        for (AbstractInsnNode instruction : method.instructions) if (instruction.getOpcode() >= 0) count++;
        return count;
    }

    /** Appends unreachable instructions until {@code method} exceeds {@code MAX_INLINE_SIZE}. */
    private static void padMethod(MethodNode method) {
        int paddingLength = MAX_INLINE_SIZE - countInstructions(method);
        method.visitLabel(new Label());
        method.visitFrame(Opcodes.F_FULL, 0, new Object[0], 1, new Object[] {Type.getInternalName(Throwable.class)});
        for (int i = 0; i < paddingLength; i++) method.visitInsn(Opcodes.NOP);
        method.visitInsn(Opcodes.ATHROW);
        method.maxStack = Math.max(method.maxStack, 1);
    }

    /**
     * Raises {@code maxStack} so that C1 does not inline {@code method}. Inlining it with its profiling code at every
     * call site would slow warm-up. C2 considers only the slots in use, and is unaffected.
     */
    private static void widenFrame(MethodNode method) {
        int parameters =
                (Type.getArgumentsAndReturnSizes(method.desc) >> 2) - (Modifier.isStatic(method.access) ? 1 : 0);
        method.maxStack = Math.max(method.maxStack, FRAME_SLOTS + parameters - method.maxLocals);
    }
}
