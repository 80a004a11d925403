package phpjvm.codegen.emit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import phpjvm.codegen.asm.Asm;
import phpjvm.codegen.asm.RuntimeMember;
import phpjvm.frontend.ir.IrUnit;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.call.TraitFrame;
import phpjvm.runtime.decl.ClassInfo;
import phpjvm.runtime.decl.TraitRuleInfo;
import phpjvm.runtime.unit.CompiledUnit;
import phpjvm.runtime.unit.MetadataEncoder;

/** Writes a file's {@link CompiledUnit}, and a {@link TraitFrame} for each class that uses traits. */
public final class UnitWriter {
    private UnitWriter() {}

    /** Returns the class files by internal name. */
    public static Map<String, byte[]> writeUnit(IrUnit unit) {
        ClassNames names = new ClassNames(unit);
        Map<String, byte[]> classes = new TreeMap<>();
        Map<Integer, String> traitFrames = new TreeMap<>();
        for (ClassInfo cls : unit.info().classes()) {
            if (cls.traits().isEmpty()) continue;
            traitFrames.put(cls.id(), names.getTraitFrameClassName(cls, cls.id()));
            for (TraitRuleInfo rule : cls.traitRules()) {
                int number = TraitFrame.computeNumber(unit.info(), cls, rule.alias());
                traitFrames.put(number, names.getTraitFrameClassName(cls, number));
            }
        }
        for (String frame : traitFrames.values()) classes.put(frame, writeTraitFrame(frame));
        String name = ClassNames.getUnitClassName(unit.jvmPackage()).replace('.', '/');
        ClassWriter writer = Asm.newClass(name, Asm.getInternalName(CompiledUnit.class), Opcodes.ACC_FINAL);
        Asm.writeMethod(writer, Opcodes.ACC_PUBLIC, "<init>", "()V", code -> {
            code.visitVarInsn(Opcodes.ALOAD, 0);
            Asm.pushString(code, new MetadataEncoder().writeUnit(unit.info()).toString());
            code.visitMethodInsn(
                    Opcodes.INVOKESPECIAL,
                    Asm.getInternalName(CompiledUnit.class),
                    "<init>",
                    Asm.getDescriptor(void.class, String.class),
                    false);
            code.visitInsn(Opcodes.RETURN);
        });
        FactoryMethodWriter factories = new FactoryMethodWriter(writer, name, classes);
        factories.writeFactory(
                RuntimeMember.NEW_BODY,
                unit.bodies().keySet().stream().collect(Collectors.toMap(id -> id, names::getFunctionClassName)));
        factories.writeFactory(
                RuntimeMember.NEW_PROTOTYPE,
                unit.layouts().entrySet().stream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey,
                                entry -> entry.getValue().jvmName().replace('.', '/'))));
        factories.writeFactory(RuntimeMember.NEW_TRAIT_FRAME, traitFrames);
        classes.put(name, writer.toByteArray());
        return classes;
    }

    private static byte[] writeTraitFrame(String name) {
        String base = Asm.getInternalName(TraitFrame.class);
        ClassWriter writer = Asm.newClass(name, base, Opcodes.ACC_FINAL);
        Asm.writeForwardingConstructor(writer, base, Asm.getDescriptor(void.class, FunctionBody.class));
        List<RuntimeMember> forwarded = new ArrayList<>(List.of(
                RuntimeMember.CALL_N,
                RuntimeMember.RESUME,
                RuntimeMember.GET_OWNED_VARIABLE_SLOTS,
                RuntimeMember.GET_OWNED_TEMP_SLOTS));
        for (int count = 0; count <= FunctionBody.MAX_DIRECT_ARGUMENTS; count++)
            forwarded.add(RuntimeMember.getDirectCall(count));
        forwarded.forEach(method -> Asm.writeOverride(writer, Opcodes.ACC_PUBLIC, method, code -> {
            code.visitVarInsn(Opcodes.ALOAD, 0);
            RuntimeMember.TRAIT_TARGET.emitLoad(code);
            Asm.loadArguments(code, method.getDescriptor());
            method.emitCall(code);
            code.visitInsn(Opcodes.ARETURN);
        }));
        return writer.toByteArray();
    }
}
