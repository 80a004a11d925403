package phpjvm.codegen.emit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import phpjvm.codegen.asm.Asm;
import phpjvm.codegen.asm.RuntimeMember;
import phpjvm.frontend.ir.Site;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.call.SplitFunctionBody;
import phpjvm.runtime.unit.LineTable;
import phpjvm.runtime.unit.MetadataEncoder;
import phpjvm.runtime.value.Bytes;

/**
 * Writes a subclass of {@link FunctionBody}, with one field for each inline cache and each literal that its methods
 * use.
 */
final class FunctionClassWriter {
    static final String CONSTRUCTOR = Asm.getDescriptor(void.class, PhpFunction.class);

    final String name;
    final ClassWriter writer;
    final LineTable lines = new LineTable();

    private final String sourceFile;

    private final Map<Site, String> sites = new LinkedHashMap<>();
    private final Map<Object, String> literals = new LinkedHashMap<>();

    /** The number of parts if this is the main class of a split function, otherwise 0. */
    private final int partCount;

    FunctionClassWriter(String name, String sourceFile, int partCount) {
        this.name = name;
        this.partCount = partCount;
        writer = Asm.newClass(name, getSuperName(), Opcodes.ACC_FINAL);
        this.sourceFile = sourceFile;
    }

    private String getSuperName() {
        return Asm.getInternalName(partCount > 0 ? SplitFunctionBody.class : FunctionBody.class);
    }

    void pushSite(MethodVisitor code, Site site) {
        code.visitVarInsn(Opcodes.ALOAD, 0);
        code.visitFieldInsn(
                Opcodes.GETFIELD,
                name,
                sites.computeIfAbsent(site, _ -> "site" + sites.size()),
                Type.getDescriptor(site.type()));
    }

    /** Pushes an array literal, or a string that is too long for the constant pool. */
    void pushLiteral(MethodVisitor code, Object literal) {
        code.visitFieldInsn(
                Opcodes.GETSTATIC,
                name,
                literals.computeIfAbsent(literal, _ -> "literal" + literals.size()),
                Type.getDescriptor(literal.getClass()));
    }

    byte[] toClassFile() {
        writer.visitSource(lines.encodeSourceFile(Bytes.toJava(sourceFile)), null);
        Asm.writeMethod(writer, Opcodes.ACC_PUBLIC, "<init>", CONSTRUCTOR, code -> {
            code.visitVarInsn(Opcodes.ALOAD, 0);
            code.visitVarInsn(Opcodes.ALOAD, 1);
            if (partCount > 0) Asm.pushInt(code, partCount);
            code.visitMethodInsn(
                    Opcodes.INVOKESPECIAL,
                    getSuperName(),
                    "<init>",
                    partCount > 0 ? Asm.getDescriptor(void.class, PhpFunction.class, int.class) : CONSTRUCTOR,
                    false);
            sites.forEach((site, field) -> initializeField(code, site, field));
            code.visitInsn(Opcodes.RETURN);
        });
        if (!literals.isEmpty()) {
            Asm.writeMethod(writer, Opcodes.ACC_STATIC, "<clinit>", "()V", code -> {
                literals.forEach((literal, field) -> initializeField(code, literal, field));
                code.visitInsn(Opcodes.RETURN);
            });
        }
        return writer.toByteArray();
    }

    private void initializeField(MethodVisitor code, Site site, String field) {
        String descriptor = Type.getDescriptor(site.type());
        writer.visitField(Opcodes.ACC_PRIVATE | Opcodes.ACC_FINAL, field, descriptor, null, null)
                .visitEnd();
        code.visitVarInsn(Opcodes.ALOAD, 0);
        code.visitTypeInsn(Opcodes.NEW, Asm.getInternalName(site.type()));
        code.visitInsn(Opcodes.DUP);
        code.visitVarInsn(Opcodes.ALOAD, 0);
        List<Class<?>> parameters = new ArrayList<>(List.of(FunctionBody.class));
        for (Object argument : site.arguments()) {
            if (argument instanceof String text) Asm.pushString(code, text);
            else Asm.pushInt(code, argument instanceof Boolean flag ? (flag ? 1 : 0) : (Integer) argument);
            parameters.add(
                    argument instanceof String
                            ? String.class
                            : argument instanceof Boolean ? boolean.class : int.class);
        }
        code.visitMethodInsn(
                Opcodes.INVOKESPECIAL,
                Asm.getInternalName(site.type()),
                "<init>",
                Asm.getDescriptor(void.class, parameters.toArray(Class<?>[]::new)),
                false);
        code.visitFieldInsn(Opcodes.PUTFIELD, name, field, descriptor);
    }

    private void initializeField(MethodVisitor code, Object literal, String field) {
        String descriptor = Type.getDescriptor(literal.getClass());
        writer.visitField(Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_FINAL, field, descriptor, null, null)
                .visitEnd();
        Asm.pushString(
                code,
                literal instanceof String text
                        ? text
                        : new MetadataEncoder().writeValue(literal).toString());
        if (literal instanceof PhpArray) RuntimeMember.DECODE_ARRAY.emitCall(code);
        code.visitFieldInsn(Opcodes.PUTSTATIC, name, field, descriptor);
    }
}
