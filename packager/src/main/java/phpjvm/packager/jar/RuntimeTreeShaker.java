package phpjvm.packager.jar;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import phpjvm.codegen.asm.Asm;
import phpjvm.runtime.builtin.Builtins;
import phpjvm.runtime.builtin.ExtensionModules;
import phpjvm.runtime.builtin.ExtensionModules.ExtensionModule;
import phpjvm.runtime.decl.ClassInfo;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.decl.JavaMethod;
import phpjvm.runtime.unit.Includes;
import phpjvm.runtime.value.Bytes;

/** Selects the part of phpjvm that a jar contains: the classes reachable from the program, and their resources. */
final class RuntimeTreeShaker {
    private static final String OWN_PREFIX = "phpjvm/";
    private static final String INCLUDES = Asm.getInternalName(Includes.class);
    private static final Set<String> BASIC_EXTENSIONS = Set.of("core", "spl", "standard");

    private final Builtins builtins = new Builtins();
    private final ClassPath classPath = new ClassPath();

    /** The modules that have not been added, by the lower-case name of each of their extensions. */
    private final Map<String, ExtensionModule> omittedModules = new HashMap<>();

    /** The lower-case extensions of the standard library. */
    private final List<String> standardExtensions = new ArrayList<>();

    /** Maps each built-in class of the standard library to its extension, both in lower case. */
    private final Map<String, String> builtinClasses = new HashMap<>();

    private final Set<String> computedConstants = new HashSet<>();
    private final Set<String> visited = new HashSet<>();
    private final Deque<String> pending = new ArrayDeque<>();
    private final Set<ThirdPartyLibrary> libraries = EnumSet.noneOf(ThirdPartyLibrary.class);
    private final Set<String> resourceDirectories = new HashSet<>();
    private final Map<String, byte[]> entries = new TreeMap<>();

    RuntimeTreeShaker() throws IOException {
        for (ExtensionModule module : ExtensionModules.listModules())
            for (String name : module.listExtensions()) omittedModules.put(Bytes.toLowerCase(name), module);
        for (String name : builtins.listExtensions()) {
            String extension = Bytes.toLowerCase(name);
            if (omittedModules.containsKey(extension)) continue;
            standardExtensions.add(extension);
            for (String cls : builtins.listExtensionMembers(extension, Builtins.CLASS))
                builtinClasses.put(cls, extension);
            computedConstants.addAll(builtins.listExtensionMembers(extension, Builtins.COMPUTED_CONSTANT));
        }
        // Always include the whole index, so that tree shaking never changes the result of function_exists().
        addClass(Builtins.INDEX_CLASS);
    }

    /** {@code name} is a binary or an internal name. */
    void addClass(String name) {
        String internal = name.replace('.', '/');
        if (!visited.add(internal)) return;
        ThirdPartyLibrary library = ThirdPartyLibrary.findLibrary(internal);
        if (library != null) libraries.add(library);
        if (library != null ? library.scope == ThirdPartyLibrary.Scope.REACHABLE : internal.startsWith(OWN_PREFIX))
            pending.add(internal);
    }

    /** Adds all classes and resources of {@code module}, so that each of its built-ins is usable. */
    void addModule(ExtensionModule module) throws IOException {
        if (!omittedModules.values().removeIf(module::equals)) return;
        addClass(ExtensionModules.getIndexClassName(module.name()));
        for (String name : module.listExtensions()) {
            String extension = Bytes.toLowerCase(name);
            String prefix = (Builtins.MODULE_PREFIX + extension + ".").replace('.', '/');
            classPath.readEntries(entry -> entry.startsWith(prefix)).forEach((entry, bytes) -> {
                if (entry.endsWith(".class")) addClass(entry.substring(0, entry.length() - ".class".length()));
                else entries.put(entry, bytes);
            });
            for (String cls : builtins.listExtensionMembers(extension, Builtins.CLASS))
                addBuiltinClass(Objects.requireNonNull(builtins.findClass(cls)));
        }
    }

    /** Adds the classes and built-ins that a compiled PHP class references. */
    void addReferences(ClassReferences references) {
        references.classes().forEach(this::addClass);
        references.strings().forEach(this::addClassOrConstant);
        addIncludeDependencies(references);
    }

    /** Stack traces always reference {@link Includes}, but only its callers need the stream layer that it starts. */
    private void addIncludeDependencies(ClassReferences references) {
        if (references.classes().contains(INCLUDES)) addClassOrConstant(Includes.STREAM_LAYER_CONSTANT);
    }

    /**
     * Library code references built-in classes and constants by PHP name. The standard library instantiates only
     * classes of its own extension or of {@code BASIC_EXTENSIONS}, so other class names are ignored.
     */
    private void addLibraryReferences(String className, ClassReferences references) throws IOException {
        String binaryName = className.replace('/', '.');
        String ownExtension = Objects.requireNonNullElse(Builtins.findExtension(binaryName), "core");
        if (binaryName.startsWith(Builtins.MODULE_PREFIX)) {
            // One module may depend on another.
            ExtensionModule owner = omittedModules.get(ownExtension);
            if (owner != null) addModule(owner);
            addReferences(references);
            return;
        }
        references.classes().forEach(this::addClass);
        // These name the standard streams, which a program without includes or file functions does not need.
        if (className.equals(INCLUDES) || className.equals(Asm.getInternalName(Builtins.class))) return;
        if (Builtins.isLibraryClass(binaryName)) addIncludeDependencies(references);
        for (String text : references.strings()) {
            String extension = builtinClasses.get(Bytes.toLowerCase(text));
            if (extension == null || extension.equals(ownExtension) || BASIC_EXTENSIONS.contains(extension)) {
                addClassOrConstant(text);
            }
        }
    }

    /** Adds the built-in function, class and constant called {@code name}, where they exist. */
    void addBuiltin(String name) {
        addFunction(builtins.findFunction(Bytes.toLowerCase(name)));
        // It evaluates the constant that its argument names.
        if (name.equalsIgnoreCase("defined")) computedConstants.forEach(this::addClassOrConstant);
        addClassOrConstant(name);
    }

    void addServerBuiltins() {
        Builtins served = new Builtins(true);
        for (String name : served.listNames(Builtins.SERVER_FUNCTION)) addFunction(served.findFunction(name));
    }

    /** Adds the whole standard library, and no extension module. */
    void addAllBuiltins() {
        for (String extension : standardExtensions)
            builtins.listExtensionMembers(extension, Builtins.FUNCTION).forEach(this::addBuiltin);
        builtinClasses.keySet().forEach(this::addClassOrConstant);
        computedConstants.forEach(this::addClassOrConstant);
    }

    private void addClassOrConstant(String name) {
        if (computedConstants.contains(name)) addFunction(builtins.findComputedConstant(name));
        String lowerName = Bytes.toLowerCase(name);
        if (builtinClasses.containsKey(lowerName) && visited.add(lowerName))
            addBuiltinClass(Objects.requireNonNull(builtins.findClass(lowerName)));
    }

    private void addBuiltinClass(ClassInfo cls) {
        addClass(cls.layout());
        addClass(cls.parentLayout());
        cls.methods().forEach(this::addFunction);
        addClassOrConstant(cls.parent());
        cls.interfaces().forEach(this::addClassOrConstant);
    }

    private void addFunction(@Nullable FunctionInfo function) {
        JavaMethod method = function == null ? null : function.java();
        if (method == null) return;
        addClass(method.owner());
        addClass(method.adapter());
    }

    /** Returns the transitive closure of the added classes, keyed by jar entry name. */
    Map<String, byte[]> collectEntries() throws IOException {
        while (!pending.isEmpty()) {
            String name = pending.remove();
            byte[] bytes = classPath.readResource(name + ".class");
            if (bytes == null) continue;
            entries.put(name + ".class", bytes);
            ClassReferences references = ClassReferences.of(bytes);
            addLibraryReferences(name, references);
            addStandardProviders(name);
            if (references.readsResources() && name.startsWith(OWN_PREFIX)) resourceDirectories.add(getDirectory(name));
        }
        entries.putAll(classPath.readEntries(this::isRequiredResource));
        entries.putAll(classPath.readServices(entries::containsKey));
        addNotice("phpjvm", "phpjvm/packager/jar/phpjvm.txt");
        for (ThirdPartyLibrary library : libraries) addNotice(library.noticeName, getNoticePath(library.noticeName));
        return entries;
    }

    private boolean isRequiredResource(String name) {
        if (name.startsWith(OWN_PREFIX))
            return !name.endsWith(".class") && resourceDirectories.contains(getDirectory(name));
        for (ThirdPartyLibrary library : libraries)
            if (library.scope == ThirdPartyLibrary.Scope.WHOLE && library.containsEntry(name)) return true;
        return false;
    }

    /** Adds the standard library's providers of {@code className}, if it is a service. A module brings its own. */
    private void addStandardProviders(String className) throws IOException {
        String service = className.replace('/', '.');
        byte[] providers = service.startsWith(Builtins.LIBRARY_PREFIX)
                ? classPath.readResource("META-INF/services/" + service)
                : null;
        if (providers != null)
            Bytes.of(providers)
                    .lines()
                    .filter(line -> line.startsWith(Builtins.LIBRARY_PREFIX))
                    .forEach(this::addClass);
    }

    private static String getDirectory(String entryName) {
        return entryName.substring(0, entryName.lastIndexOf('/') + 1);
    }

    private static String getNoticePath(String name) {
        return "META-INF/notices/" + name + ".txt";
    }

    private void addNotice(String name, String resource) throws IOException {
        entries.put(getNoticePath(name), Objects.requireNonNull(classPath.readResource(resource), resource));
    }
}
