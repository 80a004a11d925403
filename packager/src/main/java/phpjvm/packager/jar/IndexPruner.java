package phpjvm.packager.jar;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import phpjvm.codegen.builtins.IndexWriter;
import phpjvm.runtime.builtin.Builtins;
import phpjvm.runtime.decl.ClassInfo;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.decl.JavaMethod;
import phpjvm.runtime.decl.Origin;
import phpjvm.runtime.unit.GeneratedClasses;
import phpjvm.runtime.unit.MetadataDecoder;
import phpjvm.runtime.unit.MetadataEncoder;

/**
 * Shrinks the standard library's index for a jar that has only some of its classes. Every name stays, so that
 * function_exists(), method_exists() and defined() are unaffected. Only the signatures of uncallable code are dropped.
 */
final class IndexPruner {
    private static final JavaMethod NO_METHOD = new JavaMethod("", "", "", "", "");

    private final Predicate<String> containsClass;

    private IndexPruner(Predicate<String> containsClass) {
        this.containsClass = containsClass;
    }

    /** Replaces the index classes among a jar's {@code entries}. */
    static void pruneIndex(Map<String, byte[]> entries) {
        IndexPruner pruner = new IndexPruner(name -> entries.containsKey(name.replace('.', '/') + ".class"));
        Builtins.Index index = GeneratedClasses.instantiate(Builtins.INDEX_CLASS, Builtins.Index.class);
        Map<String, String> declarations = new TreeMap<>();
        for (int bucket = 0; bucket < Builtins.BUCKETS; bucket++) {
            for (MetadataDecoder reader = new MetadataDecoder(index.getBucket(bucket)); reader.hasMore(); ) {
                String key = reader.readString();
                String declaration = pruner.pruneEntry(key, reader.readString());
                if (declaration != null) declarations.put(key, declaration);
            }
        }
        IndexWriter.writeIndex(null, declarations).forEach((name, bytes) -> entries.put(name + ".class", bytes));
    }

    /** Returns null if the entry is not needed. */
    private @Nullable String pruneEntry(String key, String declaration) {
        MetadataDecoder reader = new MetadataDecoder(declaration);
        return switch (key.substring(0, 1)) {
            case Builtins.JAVA_METHOD ->
                containsClass.test(key.substring(1, key.lastIndexOf('.'))) ? declaration : null;
            case Builtins.FUNCTION, Builtins.SERVER_FUNCTION ->
                new MetadataEncoder()
                        .writeFunction(pruneFunction(reader.readFunction()))
                        .toString();
            case Builtins.CLASS ->
                new MetadataEncoder().writeClass(pruneClass(reader.readClass())).toString();
            default -> declaration;
        };
    }

    private FunctionInfo pruneFunction(FunctionInfo function) {
        JavaMethod method = function.java();
        if (method == null || containsClass.test(method.owner())) return function;
        return new FunctionInfo(
                0,
                function.name(),
                function.className(),
                function.flags(),
                List.of(),
                null,
                List.of(),
                List.of(),
                Origin.NONE,
                NO_METHOD);
    }

    /** A class can implement an interface, such as Stringable, without naming it. */
    private ClassInfo pruneClass(ClassInfo cls) {
        if (cls.hasFlag(Flags.INTERFACE)) return cls;
        return new ClassInfo(
                cls.id(),
                cls.name(),
                cls.flags(),
                cls.parent(),
                cls.interfaces(),
                cls.traits(),
                cls.traitRules(),
                cls.constants(),
                cls.properties(),
                cls.methods().stream().map(this::pruneFunction).toList(),
                cls.backingType(),
                cls.layout(),
                cls.parentLayout(),
                cls.origin());
    }
}
