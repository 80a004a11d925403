package phpjvm.packager.jar;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Children;
import phpjvm.frontend.ast.ClassDecl;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.program.ParsedFile;
import phpjvm.runtime.annotation.BuiltinExtension;
import phpjvm.runtime.builtin.Builtins;
import phpjvm.runtime.builtin.ExtensionModules;
import phpjvm.runtime.builtin.ExtensionModules.ExtensionModule;
import phpjvm.runtime.decl.ClassInfo;
import phpjvm.runtime.value.Bytes;

/** Selects the extension modules of a jar: those that the program references, and those that are requested by name. */
public final class ExtensionSelection {
    private final Builtins builtins = new Builtins();

    /** Keyed by lower-case extension name. */
    private final Map<String, ExtensionModule> modules = new TreeMap<>();

    /** Maps the index key of each function, class and constant to its extension. */
    private final Map<String, String> members = new HashMap<>();

    private final Map<String, BuiltinExtension> annotations = new TreeMap<>();

    /** The classes that need a driver and that the program instantiates or extends, in lower case. */
    private final Set<String> driverClients = new HashSet<>();

    private final Set<Node> functionAndConstantNames = Collections.newSetFromMap(new IdentityHashMap<>());

    /** Maps each selected extension to the first reason for it. */
    private final Map<String, String> reasons = new TreeMap<>();

    public ExtensionSelection() {
        for (ExtensionModule module : ExtensionModules.listModules()) {
            for (String name : module.listExtensions()) {
                String extension = Bytes.toLowerCase(name);
                modules.put(extension, module);
                for (String key : builtins.listExtensionMembers(extension, "")) members.put(key, extension);
                BuiltinExtension annotation = findAnnotation(extension);
                if (annotation != null) annotations.put(extension, annotation);
            }
        }
    }

    private static @Nullable BuiltinExtension findAnnotation(String extension) {
        try {
            return Class.forName(Builtins.MODULE_PREFIX + extension + ".package-info")
                    .getAnnotation(BuiltinExtension.class);
        } catch (ClassNotFoundException _) {
            // javac writes no class for a package without annotations.
            return null;
        }
    }

    /** Returns the lower-case names of the extensions that are in a module. */
    public Set<String> listOptionalExtensions() {
        return modules.keySet();
    }

    /** Returns false if phpjvm does not implement {@code extension}, a lower-case name. */
    public boolean addExtension(String extension, String reason) {
        if (modules.containsKey(extension)) reasons.putIfAbsent(extension, reason);
        return builtins.hasExtension(extension);
    }

    /** Adds the extensions that {@code file} references. {@code path} is the name of the file in the reasons. */
    public void addReferences(ParsedFile file, String path) {
        Children.forEachDescendant(file.script(), node -> {
            String extension = findReferencedExtension(node);
            if (extension != null)
                reasons.putIfAbsent(
                        extension, "named at " + path + ":" + node.span().getLine());
        });
        functionAndConstantNames.clear();
    }

    private @Nullable String findReferencedExtension(Node node) {
        if (node instanceof Expr.StringLiteral literal) return findExtensionOfString(literal.value());
        if (node instanceof Expr.Call call && call.callee() instanceof Name name)
            return members.get(Builtins.FUNCTION + Bytes.toLowerCase(takeGlobalName(name)));
        if (node instanceof Expr.ConstantFetch fetch) return findExtensionOfConstant(takeGlobalName(fetch.name()));
        if (node instanceof Expr.New creation && creation.type() instanceof Name name) addDriverClient(name);
        if (node instanceof Expr.StaticCall call && call.owner() instanceof Name name) addDriverClient(name);
        if (node instanceof ClassDecl cls && cls.parent() != null) addDriverClient(cls.parent());
        if (node instanceof Name name && !functionAndConstantNames.remove(name))
            return members.getOrDefault(
                    Builtins.CLASS + Bytes.toLowerCase(name.resolved()), findExtensionOfPrefix(name.resolved()));
        return null;
    }

    private String takeGlobalName(Name name) {
        functionAndConstantNames.add(name);
        return Objects.requireNonNullElse(name.fallback(), name.resolved());
    }

    private void addDriverClient(Name name) {
        driverClients.add(Bytes.toLowerCase(name.resolved()));
    }

    private @Nullable String findExtensionOfConstant(String name) {
        return members.getOrDefault(Builtins.CONSTANT + name, members.get(Builtins.COMPUTED_CONSTANT + name));
    }

    private @Nullable String findExtensionOfPrefix(String text) {
        for (Map.Entry<String, BuiltinExtension> annotation : annotations.entrySet()) {
            for (String prefix : annotation.getValue().stringPrefixes())
                if (text.startsWith(prefix)) return annotation.getKey();
        }
        return null;
    }

    private @Nullable String findExtensionOfString(String text) {
        String byPrefix = findExtensionOfPrefix(text);
        if (byPrefix != null) return byPrefix;
        if (modules.containsKey(text)) return text;
        int end = text.indexOf("::");
        String name = text.substring(text.startsWith("\\") ? 1 : 0, end < 0 ? text.length() : end);
        String lowerName = Bytes.toLowerCase(name);
        // A class name counts only in its declared letter case, since "locale" is an ordinary word.
        ClassInfo cls = members.containsKey(Builtins.CLASS + lowerName) ? builtins.findClass(lowerName) : null;
        if (cls != null && cls.name().equals(name)) return members.get(Builtins.CLASS + lowerName);
        return members.getOrDefault(Builtins.FUNCTION + lowerName, findExtensionOfConstant(name));
    }

    /** Returns a warning for each class that the program uses without any of the drivers that it needs. */
    public List<String> listMissingDrivers() {
        Map<String, List<String>> drivers = new TreeMap<>();
        annotations.forEach((extension, annotation) -> {
            if (driverClients.contains(Bytes.toLowerCase(annotation.driverFor())))
                drivers.computeIfAbsent(annotation.driverFor(), _ -> new ArrayList<>())
                        .add(extension);
        });
        return drivers.entrySet().stream()
                .filter(entry -> entry.getValue().stream().map(modules::get).noneMatch(getModules()::contains))
                .map(entry -> "the program uses " + entry.getKey() + " but names no driver; add one with --ext "
                        + String.join(" or --ext ", entry.getValue()))
                .toList();
    }

    /** Returns why each extension is selected, by its lower-case name. */
    public Map<String, String> getReasons() {
        return reasons;
    }

    List<ExtensionModule> getModules() {
        return reasons.keySet().stream().map(modules::get).distinct().toList();
    }
}
