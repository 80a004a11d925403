package phpjvm.codegen.emit;

import java.util.function.BiConsumer;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import phpjvm.codegen.analysis.Effects;
import phpjvm.codegen.asm.Asm;
import phpjvm.codegen.asm.RuntimeMember;
import phpjvm.frontend.program.Layout;
import phpjvm.frontend.program.ParsedFile;
import phpjvm.runtime.classes.PhpClass;

/**
 * Writes the JVM class of an object layout. Each property is an Object field that is null while the property is unset.
 * For a property of type int or float, that field holds the tag, and a second field holds the payload.
 */
public final class LayoutWriter {
    static final String OBJECT = Type.getDescriptor(Object.class);

    private final Layout layout;
    private final String name;
    private final String superName;
    private final ClassWriter writer;

    private LayoutWriter(Layout layout) {
        this.layout = layout;
        this.name = layout.jvmName().replace('.', '/');
        this.superName = layout.superName().replace('.', '/');
        this.writer = Asm.newClass(name, superName, 0);
    }

    public static byte[] writeLayout(Layout layout) {
        return new LayoutWriter(layout).writeLayout();
    }

    static String getFieldName(Layout.Field field) {
        return ParsedFile.toJavaName(field.name()) + "$" + field.number();
    }

    /** Emits {@code opcode} on the payload field if {@code bits} is true, otherwise on the Object field. */
    static void emitFieldAccess(MethodVisitor code, int opcode, Layout.Field field, boolean bits) {
        code.visitFieldInsn(
                opcode,
                field.layout().replace('.', '/'),
                getFieldName(field) + (bits ? "$bits" : ""),
                bits ? "J" : OBJECT);
    }

    private byte[] writeLayout() {
        for (Layout.Field field : layout.fields()) {
            writer.visitField(Opcodes.ACC_PUBLIC, getFieldName(field), OBJECT, null, null)
                    .visitEnd();
            if (field.getUnboxedType() != 0)
                writer.visitField(Opcodes.ACC_PUBLIC, getFieldName(field) + "$bits", "J", null, null)
                        .visitEnd();
            new AccessorWriter(writer, field).writeAccessors();
        }
        Asm.writeForwardingConstructor(writer, superName, Asm.getDescriptor(void.class, PhpClass.class));
        writeCopyPrototype();
        writeFieldSwitch(RuntimeMember.GET_FIELD, this::emitGetField);
        writeFieldSwitch(RuntimeMember.SET_FIELD, this::emitSetField);
        writeReleaseFields();
        return writer.toByteArray();
    }

    private void writeCopyPrototype() {
        writeCopyingConstructor();
        Asm.writeOverride(writer, Opcodes.ACC_PUBLIC, RuntimeMember.COPY_PROTOTYPE, code -> {
            code.visitTypeInsn(Opcodes.NEW, name);
            code.visitInsn(Opcodes.DUP);
            code.visitVarInsn(Opcodes.ALOAD, 0);
            code.visitMethodInsn(Opcodes.INVOKESPECIAL, name, "<init>", "(L" + name + ";)V", false);
            code.visitInsn(Opcodes.ARETURN);
        });
    }

    /** Copies the fields before the superclass constructor runs, so that C2 can omit the write barriers. */
    private void writeCopyingConstructor() {
        Asm.writeMethod(writer, Opcodes.ACC_PROTECTED, "<init>", "(L" + name + ";)V", code -> {
            for (Layout.Field field : layout.fields()) {
                emitFieldCopy(code, field, false);
                if (field.getUnboxedType() != 0) emitFieldCopy(code, field, true);
            }
            boolean inherits = layout.allFields().size() > layout.fields().size();
            String parameterDescriptor = inherits ? "L" + superName + ";" : Type.getDescriptor(PhpClass.class);
            code.visitVarInsn(Opcodes.ALOAD, 0);
            code.visitVarInsn(Opcodes.ALOAD, 1);
            if (!inherits) RuntimeMember.OBJECT_CLASS.emitLoad(code);
            code.visitMethodInsn(Opcodes.INVOKESPECIAL, superName, "<init>", "(" + parameterDescriptor + ")V", false);
            code.visitInsn(Opcodes.RETURN);
        });
    }

    private static void emitFieldCopy(MethodVisitor code, Layout.Field field, boolean bits) {
        code.visitVarInsn(Opcodes.ALOAD, 0);
        code.visitVarInsn(Opcodes.ALOAD, 1);
        emitFieldAccess(code, Opcodes.GETFIELD, field, bits);
        emitFieldAccess(code, Opcodes.PUTFIELD, field, bits);
    }

    private void writeFieldSwitch(RuntimeMember member, BiConsumer<MethodVisitor, Layout.Field> eachField) {
        String method = member.memberName;
        String descriptor = member.getDescriptor();
        int first = layout.fields().get(0).number();
        Asm.writeMethod(writer, Opcodes.ACC_PROTECTED, method, descriptor, code -> {
            code.visitVarInsn(Opcodes.ILOAD, 1);
            Asm.emitSwitch(
                    code,
                    layout.fields().stream().map(Layout.Field::number).toList(),
                    number -> eachField.accept(code, layout.fields().get(number - first)),
                    () -> {
                        code.visitVarInsn(Opcodes.ALOAD, 0);
                        Asm.loadArguments(code, descriptor);
                        code.visitMethodInsn(Opcodes.INVOKESPECIAL, superName, method, descriptor, false);
                        code.visitInsn(Type.getReturnType(descriptor).getOpcode(Opcodes.IRETURN));
                    });
        });
    }

    private void emitGetField(MethodVisitor code, Layout.Field field) {
        code.visitVarInsn(Opcodes.ALOAD, 0);
        emitFieldAccess(code, Opcodes.GETFIELD, field, false);
        if (field.getUnboxedType() != 0) {
            code.visitVarInsn(Opcodes.ALOAD, 0);
            emitFieldAccess(code, Opcodes.GETFIELD, field, true);
            RuntimeMember.BOX.emitCall(code);
        }
        code.visitInsn(Opcodes.ARETURN);
    }

    private void emitSetField(MethodVisitor code, Layout.Field field) {
        if (field.getUnboxedType() != 0) {
            code.visitVarInsn(Opcodes.ALOAD, 0);
            code.visitVarInsn(Opcodes.ALOAD, 2);
            RuntimeMember.BITS_OF_BOXED.emitCall(code);
            emitFieldAccess(code, Opcodes.PUTFIELD, field, true);
        }
        code.visitVarInsn(Opcodes.ALOAD, 0);
        code.visitVarInsn(Opcodes.ALOAD, 2);
        if (field.getUnboxedType() != 0) RuntimeMember.TAG_OF_BOXED.emitCall(code);
        emitFieldAccess(code, Opcodes.PUTFIELD, field, false);
        code.visitInsn(Opcodes.RETURN);
    }

    /** Skips scalar-typed fields. An object with a reference in a typed property is freed by a slow path instead. */
    private void writeReleaseFields() {
        Asm.writeOverride(writer, Opcodes.ACC_PROTECTED, RuntimeMember.RELEASE_FIELDS, code -> {
            code.visitVarInsn(Opcodes.ALOAD, 1);
            for (Layout.Field field : layout.allFields()) {
                if (field.type() != null && !Effects.isRefCounted(field.type().getValueTypes())) continue;
                code.visitVarInsn(Opcodes.ALOAD, 0);
                emitFieldAccess(code, Opcodes.GETFIELD, field, false);
                RuntimeMember.RELEASE_UNWINDING.emitCall(code);
            }
            code.visitInsn(Opcodes.ARETURN);
        });
    }
}
