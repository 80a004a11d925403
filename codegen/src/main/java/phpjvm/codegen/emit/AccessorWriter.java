package phpjvm.codegen.emit;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import phpjvm.codegen.analysis.CallResolver;
import phpjvm.codegen.analysis.CallSignature;
import phpjvm.codegen.asm.Asm;
import phpjvm.codegen.asm.RuntimeMember;
import phpjvm.frontend.ir.Callee.Accessor;
import phpjvm.frontend.program.Layout;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.site.PropertySite;
import phpjvm.runtime.value.Ref;

/**
 * Writes the static accessors of one layout field. Each accessor contains the fast path, so that it has its own JVM
 * profile, and delegates all other receivers and field states to a {@link PropertySite}.
 */
final class AccessorWriter {
    // Local variable slots of the getter and setter.
    private static final int CONTEXT = 0;
    private static final int SITE = 1;
    private static final int OBJECT = 2;
    private static final int FETCH_MODE = 3;
    private static final int VALUE = 3;
    private static final int BITS = 4;
    private static final int TYPE_CHECKED = 6;
    private static final int OLD_VALUE = 7;

    private final ClassWriter writer;
    private final Layout.Field field;
    private final String layout;

    AccessorWriter(ClassWriter writer, Layout.Field field) {
        this.writer = writer;
        this.field = field;
        this.layout = field.layout().replace('.', '/');
    }

    void writeAccessors() {
        boolean unboxed = field.getUnboxedType() != 0;
        writeAccessor(Accessor.Kind.GET, OBJECT, unboxed ? this::emitGetNumber : this::emitGet, code -> {
            loadLocals(code, SITE, OBJECT);
            code.visitVarInsn(Opcodes.ILOAD, FETCH_MODE);
            RuntimeMember.GET_PROPERTY.emitCall(code);
        });
        writeAccessor(Accessor.Kind.SET, OBJECT, unboxed ? this::emitSetNumber : this::emitSet, code -> {
            loadLocals(code, SITE, OBJECT);
            boxValue(code);
            RuntimeMember.SET_PROPERTY.emitCall(code);
        });
        if (unboxed || field.hasFlag(Flags.READONLY)) return;
        writeAccessor(Accessor.Kind.FETCH_FOR_WRITE, 1, this::emitFetchForWrite, code -> {
            loadLocals(code, 0, 1);
            code.visitVarInsn(Opcodes.ILOAD, 2);
            code.visitVarInsn(Opcodes.ILOAD, 3);
            RuntimeMember.FETCH_PROPERTY_FOR_WRITE.emitCall(code);
        });
    }

    /**
     * Both paths leave the result on the operand stack. {@code fastPath} may instead jump to the label of the slow
     * path.
     */
    private void writeAccessor(
            Accessor.Kind kind,
            int objectSlot,
            BiConsumer<MethodVisitor, Label> fastPath,
            Consumer<MethodVisitor> slowPath) {
        CallSignature call = CallResolver.createSignature(new Accessor(kind, field));
        Asm.writeMethod(writer, Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, call.name(), call.descriptor(), code -> {
            Label slowPathLabel = new Label();
            loadLocals(code, objectSlot);
            code.visitTypeInsn(Opcodes.INSTANCEOF, layout);
            code.visitJumpInsn(Opcodes.IFEQ, slowPathLabel);
            fastPath.accept(code, slowPathLabel);
            code.visitInsn(Opcodes.ARETURN);
            code.visitLabel(slowPathLabel);
            slowPath.accept(code);
            code.visitInsn(Opcodes.ARETURN);
        });
    }

    private static void loadLocals(MethodVisitor code, int... slots) {
        for (int slot : slots) code.visitVarInsn(Opcodes.ALOAD, slot);
    }

    private void loadInstance(MethodVisitor code, int slot) {
        loadLocals(code, slot);
        code.visitTypeInsn(Opcodes.CHECKCAST, layout);
    }

    private void loadOldValue(MethodVisitor code, int objectSlot) {
        loadInstance(code, objectSlot);
        LayoutWriter.emitFieldAccess(code, Opcodes.GETFIELD, field, false);
        code.visitVarInsn(Opcodes.ASTORE, OLD_VALUE);
    }

    private static void boxValue(MethodVisitor code) {
        loadLocals(code, VALUE);
        code.visitVarInsn(Opcodes.LLOAD, BITS);
        RuntimeMember.BOX.emitCall(code);
    }

    private void jumpUnlessTagged(MethodVisitor code, int slot, Label slowPathLabel) {
        loadLocals(code, slot);
        OperandStackEmitter.pushNumberTag(code, field.getUnboxedType());
        code.visitJumpInsn(Opcodes.IF_ACMPNE, slowPathLabel);
    }

    private void emitGet(MethodVisitor code, Label slowPathLabel) {
        loadOldValue(code, OBJECT);
        returnIfInstance(code, Types.ARRAY, PhpArray.class);
        returnIfInstance(code, Types.OBJECT, PhpObject.class);
        returnIfInstance(code, Types.STRING, String.class);
        loadLocals(code, OLD_VALUE);
        code.visitJumpInsn(Opcodes.IFNULL, slowPathLabel);
        loadLocals(code, OLD_VALUE);
        code.visitTypeInsn(Opcodes.INSTANCEOF, Asm.getInternalName(Ref.class));
        code.visitJumpInsn(Opcodes.IFNE, slowPathLabel);
        if (field.mayBeNumber()) loadLocals(code, CONTEXT);
        loadLocals(code, OLD_VALUE);
        if (field.mayBeNumber()) RuntimeMember.UNBOX.emitCall(code);
    }

    /**
     * Returns the old value if it is a {@code javaClass}. If the profile shows a single class, C2 removes the caller's
     * type tests.
     */
    private void returnIfInstance(MethodVisitor code, int kind, Class<?> javaClass) {
        if (field.type() != null && (field.type().getValueTypes() & kind) == 0) return;
        Label other = new Label();
        loadLocals(code, OLD_VALUE);
        code.visitTypeInsn(Opcodes.INSTANCEOF, Asm.getInternalName(javaClass));
        code.visitJumpInsn(Opcodes.IFEQ, other);
        loadLocals(code, OLD_VALUE);
        code.visitTypeInsn(Opcodes.CHECKCAST, Asm.getInternalName(javaClass));
        code.visitInsn(Opcodes.ARETURN);
        code.visitLabel(other);
    }

    private void emitGetNumber(MethodVisitor code, Label slowPathLabel) {
        loadOldValue(code, OBJECT);
        jumpUnlessTagged(code, OLD_VALUE, slowPathLabel);
        returnNumber(code);
    }

    private void returnNumber(MethodVisitor code) {
        loadLocals(code, CONTEXT);
        loadInstance(code, OBJECT);
        LayoutWriter.emitFieldAccess(code, Opcodes.GETFIELD, field, true);
        RuntimeMember.CONTEXT_BITS.emitStore(code);
        OperandStackEmitter.pushNumberTag(code, field.getUnboxedType());
    }

    /**
     * Jumps to {@code slowPathLabel} unless the old value can be overwritten directly. A readonly field must be
     * uninitialized.
     */
    private void checkReplaceable(MethodVisitor code, Label slowPathLabel) {
        if (field.hasFlag(Flags.READONLY)) {
            loadLocals(code, OLD_VALUE);
            code.visitJumpInsn(Opcodes.IFNONNULL, slowPathLabel);
        }
        loadLocals(code, OLD_VALUE);
        loadInstance(code, OBJECT);
        RuntimeMember.IS_REPLACEABLE.emitCall(code);
        code.visitJumpInsn(Opcodes.IFEQ, slowPathLabel);
    }

    private void emitSet(MethodVisitor code, Label slowPathLabel) {
        loadOldValue(code, OBJECT);
        checkReplaceable(code, slowPathLabel);
        checkType(code, slowPathLabel);
        boxValue(code);
        code.visitVarInsn(Opcodes.ASTORE, VALUE);
        loadLocals(code, VALUE);
        RuntimeMember.RETAIN.emitCall(code);
        loadInstance(code, OBJECT);
        loadLocals(code, VALUE);
        LayoutWriter.emitFieldAccess(code, Opcodes.PUTFIELD, field, false);
        loadLocals(code, OLD_VALUE);
        RuntimeMember.RELEASE.emitCall(code);
        loadLocals(code, VALUE);
    }

    private void checkType(MethodVisitor code, Label slowPathLabel) {
        TypeInfo type = field.type();
        if (type == null || type.mask() == Types.MIXED) return;
        Label accepted = new Label();
        code.visitVarInsn(Opcodes.ILOAD, TYPE_CHECKED);
        code.visitJumpInsn(Opcodes.IFNE, accepted);
        Map<Integer, RuntimeMember> tests = new TreeMap<>(Map.of(
                Types.NULL,
                RuntimeMember.IS_NULL,
                Types.BOOL,
                RuntimeMember.IS_BOOL,
                Types.INT,
                RuntimeMember.IS_INT,
                Types.STRING,
                RuntimeMember.IS_STRING,
                Types.ARRAY,
                RuntimeMember.IS_ARRAY));
        tests.forEach((types, test) -> {
            if (!Types.isSubset(types, type.mask())) return;
            loadLocals(code, VALUE);
            test.emitCall(code);
            code.visitJumpInsn(Opcodes.IFNE, accepted);
        });
        loadLocals(code, SITE, OBJECT, VALUE);
        RuntimeMember.ACCEPTS_VALUE.emitCall(code);
        code.visitJumpInsn(Opcodes.IFEQ, slowPathLabel);
        code.visitLabel(accepted);
    }

    private void emitSetNumber(MethodVisitor code, Label slowPathLabel) {
        Label tagged = new Label();
        jumpUnlessTagged(code, VALUE, slowPathLabel);
        loadOldValue(code, OBJECT);
        if (!field.hasFlag(Flags.READONLY)) {
            loadLocals(code, OLD_VALUE, VALUE);
            code.visitJumpInsn(Opcodes.IF_ACMPEQ, tagged);
        }
        checkReplaceable(code, slowPathLabel);
        loadInstance(code, OBJECT);
        loadLocals(code, VALUE);
        LayoutWriter.emitFieldAccess(code, Opcodes.PUTFIELD, field, false);
        code.visitLabel(tagged);
        loadInstance(code, OBJECT);
        code.visitVarInsn(Opcodes.LLOAD, BITS);
        LayoutWriter.emitFieldAccess(code, Opcodes.PUTFIELD, field, true);
        returnNumber(code);
    }

    private void emitFetchForWrite(MethodVisitor code, Label slowPathLabel) {
        loadOldValue(code, 1);
        returnIfInstance(code, Types.OBJECT, PhpObject.class);
        loadLocals(code, OLD_VALUE);
        code.visitTypeInsn(Opcodes.INSTANCEOF, Asm.getInternalName(PhpArray.class));
        code.visitJumpInsn(Opcodes.IFEQ, slowPathLabel);
        loadLocals(code, OLD_VALUE);
        code.visitTypeInsn(Opcodes.CHECKCAST, Asm.getInternalName(PhpArray.class));
        RuntimeMember.GET_REF_COUNT.emitCall(code);
        code.visitInsn(Opcodes.ICONST_1);
        code.visitJumpInsn(Opcodes.IF_ICMPNE, slowPathLabel);
        loadLocals(code, OLD_VALUE);
    }
}
