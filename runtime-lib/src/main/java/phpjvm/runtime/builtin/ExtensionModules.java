package phpjvm.runtime.builtin;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.unit.GeneratedClasses;
import phpjvm.runtime.unit.MetadataDecoder;

/**
 * The modules under {@code extensions/} that are on the class path. Each has its own index, so a jar that omits a
 * module also lacks its built-ins. This class is initialized by the first lookup that misses the standard library.
 */
public final class ExtensionModules {
    /** The directory names of all modules. */
    public static final List<String> NAMES = List.of("archive", "interop", "intl", "mysql", "pgsql", "sqlite");

    private static final ExtensionModule[] AVAILABLE = loadModules();

    private ExtensionModules() {}

    /** The generated table of one module. */
    public interface ModuleIndex extends Builtins.Index {
        /** Returns the {@link #hashKey} of each key, so that a miss loads no bucket. */
        String getKeyHashes();
    }

    /** An available module. */
    public record ExtensionModule(String name, ModuleIndex index) {
        /** Returns the names of its PHP extensions, in PHP's letter case. */
        public List<String> listExtensions() {
            return Builtins.decodeMembers(Builtins.findEntry(index, Builtins.EXTENSION), "");
        }
    }

    public static String getIndexClassName(String module) {
        return "phpjvm.builtins." + module + ".Index";
    }

    public static char hashKey(String key) {
        return (char) (key.hashCode() ^ (key.hashCode() >>> 16));
    }

    public static List<ExtensionModule> listModules() {
        return List.of(AVAILABLE);
    }

    static @Nullable MetadataDecoder findEntry(String key) {
        for (ExtensionModule module : AVAILABLE) {
            if (module.index.getKeyHashes().indexOf(hashKey(key)) < 0) continue;
            MetadataDecoder entry = Builtins.findEntry(module.index, key);
            if (entry != null) return entry;
        }
        return null;
    }

    private static ExtensionModule[] loadModules() {
        List<ExtensionModule> modules = new ArrayList<>();
        for (String name : NAMES) {
            String className = getIndexClassName(name);
            if (GeneratedClasses.exists(className))
                modules.add(new ExtensionModule(name, GeneratedClasses.instantiate(className, ModuleIndex.class)));
        }
        return modules.toArray(new ExtensionModule[0]);
    }
}
