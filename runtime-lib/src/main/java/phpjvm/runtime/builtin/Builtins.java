package phpjvm.runtime.builtin;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.decl.ClassInfo;
import phpjvm.runtime.decl.ConstantInfo;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.unit.GeneratedClasses;
import phpjvm.runtime.unit.MetadataDecoder;
import phpjvm.runtime.unit.MetadataEncoder;
import phpjvm.runtime.value.Bytes;

/**
 * Looks up built-ins in the index that the build generates from their annotations. Nothing is registered at start-up.
 */
public final class Builtins {
    public static final String INDEX_CLASS = "phpjvm.builtins.Index";
    public static final int BUCKETS = 1024;

    /** The prefix of the class names of the standard library. The next name segment is the extension. */
    public static final String LIBRARY_PREFIX = "phpjvm.stdlib.";

    /** Likewise for the {@link ExtensionModules}. */
    public static final String MODULE_PREFIX = "phpjvm.extensions.";

    // The first char of a key is the kind of the entry.
    public static final String FUNCTION = "f";

    /** A function that exists only in server mode. It is hidden from the compiler, so calls resolve it at run time. */
    public static final String SERVER_FUNCTION = "s";

    public static final String CLASS = "c";
    public static final String CONSTANT = "k";
    public static final String COMPUTED_CONSTANT = "m";
    public static final String JAVA_METHOD = "j";

    /** An extension's entry lists the keys of its members. The entry with an empty name lists the extensions. */
    public static final String EXTENSION = "e";

    private final Index index = GeneratedClasses.instantiate(INDEX_CLASS, Index.class);

    private final boolean serverMode;

    public Builtins() {
        this(false);
    }

    public Builtins(boolean serverMode) {
        this.serverMode = serverMode;
    }

    /** The generated table. */
    public interface Index {
        /** Returns alternating keys and encoded declarations, as {@link MetadataEncoder} strings. */
        String getBucket(int number);
    }

    /** Returns true if {@code className} is in the standard library or in an extension module. */
    public static boolean isLibraryClass(String className) {
        return className.startsWith(LIBRARY_PREFIX) || className.startsWith(MODULE_PREFIX);
    }

    /** Returns the extension that {@code className} belongs to, or null if there is none. */
    public static @Nullable String findExtension(String className) {
        if (!isLibraryClass(className)) return null;
        int start = (className.startsWith(LIBRARY_PREFIX) ? LIBRARY_PREFIX : MODULE_PREFIX).length();
        int end = className.indexOf('.', start);
        return end < 0 ? null : className.substring(start, end);
    }

    public static int computeBucketIndex(String key) {
        return (key.hashCode() ^ (key.hashCode() >>> 12)) & (BUCKETS - 1);
    }

    private @Nullable MetadataDecoder findEntry(String key) {
        MetadataDecoder entry = findEntry(index, key);
        return entry != null ? entry : ExtensionModules.findEntry(key);
    }

    static @Nullable MetadataDecoder findEntry(Index index, String key) {
        MetadataDecoder reader = new MetadataDecoder(index.getBucket(computeBucketIndex(key)));
        while (reader.hasMore()) {
            if (reader.readString().equals(key)) return new MetadataDecoder(reader.readString());
            reader.skipString();
        }
        return null;
    }

    /** Returns the standard library's names of one {@code kind}, unordered. Function and class names are in lower case. */
    public List<String> listNames(String kind) {
        List<String> names = new ArrayList<>();
        for (int i = 0; i < BUCKETS; i++) {
            for (MetadataDecoder reader = new MetadataDecoder(index.getBucket(i));
                    reader.hasMore();
                    reader.skipString()) {
                String key = reader.readString();
                if (key.startsWith(kind)) names.add(key.substring(1));
            }
        }
        return names;
    }

    /** Returns the names of the available extensions, in PHP's letter case. */
    public List<String> listExtensions() {
        List<String> names = listExtensionMembers("", "");
        for (ExtensionModules.ExtensionModule module : ExtensionModules.listModules())
            names.addAll(module.listExtensions());
        return names;
    }

    public boolean hasExtension(String lowerName) {
        return !lowerName.isEmpty() && findEntry(EXTENSION + lowerName) != null;
    }

    /** Returns the names of one {@code kind} that {@code extension} declares. */
    public List<String> listExtensionMembers(String extension, String kind) {
        return decodeMembers(findEntry(EXTENSION + Bytes.toLowerCase(extension)), kind);
    }

    static List<String> decodeMembers(@Nullable MetadataDecoder reader, String kind) {
        List<String> names = new ArrayList<>();
        while (reader != null && reader.hasMore()) {
            String key = reader.readString();
            if (key.startsWith(kind)) names.add(key.substring(kind.length()));
        }
        return names;
    }

    public @Nullable FunctionInfo findFunction(String lowerName) {
        FunctionInfo function = findFunctionByKey(FUNCTION + lowerName);
        return function == null && serverMode ? findFunctionByKey(SERVER_FUNCTION + lowerName) : function;
    }

    public @Nullable FunctionInfo findComputedConstant(String name) {
        // Frameworks detect the command line by this constant.
        if (serverMode && name.equals("STDIN")) return null;
        return findFunctionByKey(COMPUTED_CONSTANT + name);
    }

    private @Nullable FunctionInfo findFunctionByKey(String key) {
        MetadataDecoder reader = findEntry(key);
        return reader == null ? null : reader.readFunction();
    }

    public @Nullable ClassInfo findClass(String lowerName) {
        MetadataDecoder reader = findEntry(CLASS + lowerName);
        return reader == null ? null : reader.readClass();
    }

    public @Nullable ConstantInfo findConstant(String name) {
        MetadataDecoder reader = findEntry(CONSTANT + name);
        return reader == null ? null : reader.readConstant();
    }

    /** Returns the built-in function or method that a Java method implements, or null. */
    public @Nullable FunctionInfo findByJavaMethod(String className, String methodName) {
        MetadataDecoder reader = findEntry(JAVA_METHOD + className + "." + methodName);
        if (reader == null) return null;
        String owner = reader.readString();
        String name = reader.readString();
        if (owner.isEmpty()) return findFunction(name);
        for (FunctionInfo method : Objects.requireNonNull(findClass(owner)).methods())
            if (method.name().equals(name)) return method;
        return null;
    }
}
