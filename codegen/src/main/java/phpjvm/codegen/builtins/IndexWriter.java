package phpjvm.codegen.builtins;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import phpjvm.codegen.asm.Asm;
import phpjvm.codegen.asm.RuntimeMember;
import phpjvm.runtime.builtin.Builtins;
import phpjvm.runtime.builtin.ExtensionModules;
import phpjvm.runtime.unit.MetadataEncoder;

/**
 * Generates the classes of a {@link Builtins.Index}. The buckets are distributed over several classes, because loading
 * all of them would add 10% to the run time of a small script.
 */
public final class IndexWriter {
    private static final int BUCKETS_PER_CLASS = 32;

    private IndexWriter() {}

    /** Returns the class files by internal name. {@code module} is null for the standard library. */
    public static Map<String, byte[]> writeIndex(@Nullable String module, Map<String, String> entries) {
        Map<Integer, MetadataEncoder> buckets = new TreeMap<>();
        entries.forEach(
                (key, value) -> buckets.computeIfAbsent(Builtins.computeBucketIndex(key), _ -> new MetadataEncoder())
                        .writeString(key)
                        .writeString(value));
        String name =
                (module == null ? Builtins.INDEX_CLASS : ExtensionModules.getIndexClassName(module)).replace('.', '/');
        Map<String, byte[]> classes = new TreeMap<>();
        for (int first = 0; first < Builtins.BUCKETS; first += BUCKETS_PER_CLASS) {
            ClassWriter part = Asm.newClass(name + first, Asm.OBJECT, Opcodes.ACC_FINAL);
            writeLookup(
                    part,
                    Opcodes.ACC_STATIC,
                    first,
                    BUCKETS_PER_CLASS,
                    (code, bucket) -> Asm.pushString(
                            code,
                            buckets.getOrDefault(bucket, new MetadataEncoder()).toString()));
            classes.put(name + first, part.toByteArray());
        }
        Class<?> type = module == null ? Builtins.Index.class : ExtensionModules.ModuleIndex.class;
        ClassWriter index = Asm.newClass(name, Asm.OBJECT, Opcodes.ACC_FINAL, Asm.getInternalName(type));
        Asm.writeForwardingConstructor(index, Asm.OBJECT, "()V");
        writeLookup(index, 0, 0, Builtins.BUCKETS, (code, bucket) -> {
            code.visitVarInsn(Opcodes.ILOAD, 1);
            code.visitMethodInsn(
                    Opcodes.INVOKESTATIC,
                    name + (bucket - bucket % BUCKETS_PER_CLASS),
                    RuntimeMember.GET_INDEX_BUCKET.memberName,
                    RuntimeMember.GET_INDEX_BUCKET.getDescriptor(),
                    false);
        });
        if (module != null) writeKeyHashes(index, entries.keySet());
        classes.put(name, index.toByteArray());
        return classes;
    }

    private static void writeKeyHashes(ClassWriter index, Set<String> keys) {
        StringBuilder hashes = new StringBuilder();
        for (String key : keys) hashes.append(ExtensionModules.hashKey(key));
        Asm.writeOverride(index, Opcodes.ACC_PUBLIC, RuntimeMember.GET_KEY_HASHES, code -> {
            code.visitLdcInsn(hashes.toString());
            code.visitInsn(Opcodes.ARETURN);
        });
    }

    private static void writeLookup(
            ClassWriter owner, int access, int first, int count, BiConsumer<MethodVisitor, Integer> pushBucket) {
        Asm.writeOverride(owner, Opcodes.ACC_PUBLIC | access, RuntimeMember.GET_INDEX_BUCKET, code -> {
            code.visitVarInsn(Opcodes.ILOAD, access == Opcodes.ACC_STATIC ? 0 : 1);
            Asm.emitSwitch(
                    code,
                    IntStream.range(first, first + count).boxed().toList(),
                    bucket -> {
                        pushBucket.accept(code, bucket);
                        code.visitInsn(Opcodes.ARETURN);
                    },
                    () -> Asm.emitReturnNull(code));
        });
    }
}
