package phpjvm.frontend.program;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Children;
import phpjvm.frontend.ast.ClassDecl;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.Names;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.TraitRule;
import phpjvm.runtime.builtin.Builtins;
import phpjvm.runtime.decl.ClassInfo;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.PropertyInfo;
import phpjvm.runtime.object.PhpObject;

/**
 * Immutable whole-program information. Only {@link #names} affects semantics; layouts are speculations that the runtime
 * verifies.
 */
public final class ProgramIndex {
    public final ProgramNames names;
    public final GlobalEscapeAnalysis globals;
    private final Builtins builtins = new Builtins();
    private final Map<String, List<ClassDecl>> classesByName = new HashMap<>();
    private final IdentityHashMap<ClassDecl, String> packages = new IdentityHashMap<>();
    private final IdentityHashMap<ClassDecl, Optional<Layout>> layouts = new IdentityHashMap<>();
    private final Map<String, Layout> layoutsByJvmName = new HashMap<>();
    private final Map<String, List<Layout.Field>> publicFields = new HashMap<>();
    private final List<TraitRule.Alias> aliases = new ArrayList<>();
    private boolean observesCycles;

    private ProgramIndex(ProgramNames names, List<ParsedFile> files, boolean isWholeProgram) {
        this.names = names;
        this.globals = new GlobalEscapeAnalysis(isWholeProgram && files.size() == 1);
        List<ClassDecl> classes = new ArrayList<>();
        for (ParsedFile file : files) if (!file.hasErrors()) indexFile(file, classes);
        names.recordAliases(aliases);
        for (ClassDecl cls : classes) computeLayout(cls);
    }

    public static ProgramIndex of(List<ParsedFile> files) {
        return new ProgramIndex(ProgramNames.createEmpty(), files, true);
    }

    /** Returns the index for a file compiled at run time. {@code known} holds the names declared so far. */
    public static ProgramIndex ofDynamicFile(ParsedFile file, ProgramNames known) {
        return new ProgramIndex(known.copy(), List.of(file), false);
    }

    private void indexFile(ParsedFile file, List<ClassDecl> classes) {
        Deque<Node> pending = new ArrayDeque<>(List.of(file.script()));
        while (!pending.isEmpty()) {
            Node node = pending.remove();
            names.recordDeclarations(node);
            globals.visitNode(node);
            if (node instanceof TraitRule.Alias alias) aliases.add(alias);
            if (node instanceof ClassDecl cls) {
                classes.add(cls);
                packages.put(cls, file.jvmPackage());
                classesByName
                        .computeIfAbsent(Names.toLowerCase(cls.name()), _ -> new ArrayList<>())
                        .add(cls);
            }
            if (node instanceof Name name
                    && Names.stripNamespace(name.resolved()).startsWith("gc_")) observesCycles = true;
            Children.forEachChild(node, pending::add);
        }
    }

    private @Nullable Layout computeLayout(ClassDecl cls) {
        Optional<Layout> cached = layouts.get(cls);
        if (cached != null) return cached.orElse(null);
        // This placeholder ends the recursion for a class that is its own ancestor.
        layouts.put(cls, Optional.empty());
        Layout parent = cls.parent() == null
                ? Layout.ofBuiltin(PhpObject.class.getName(), Set.of())
                : findLayoutByClassName(Names.toLowerCase(cls.parent().resolved()));
        String jvmName = packages.get(cls) + "." + ParsedFile.toJavaName(Names.stripNamespace(cls.name())) + "$$At"
                + cls.span().start();
        Layout layout =
                parent == null || cls.kind() != ClassDecl.Kind.CLASS ? null : parent.createSubclassLayout(cls, jvmName);
        if (parent == null || layout == null) return null;
        layouts.put(cls, Optional.of(layout));
        if (!layout.fields().isEmpty()) layoutsByJvmName.put(jvmName, layout);
        for (Layout.Field field : layout.fields()) {
            // An ancestor's private property of the same name would hide this one from that ancestor's methods.
            if (!field.hasFlag(Flags.PUBLIC)
                    || parent.hasTraits()
                    || parent.privateNames().contains(field.name())) continue;
            publicFields.computeIfAbsent(field.name(), _ -> new ArrayList<>()).add(field);
        }
        return layout;
    }

    private @Nullable Layout findLayoutByClassName(String lowerName) {
        ClassInfo builtin = builtins.findClass(lowerName);
        if (builtin != null) return createBuiltinLayout(builtin);
        List<ClassDecl> candidates = classesByName.get(lowerName);
        return candidates != null && candidates.size() == 1 ? computeLayout(candidates.get(0)) : null;
    }

    private @Nullable Layout createBuiltinLayout(ClassInfo builtin) {
        if (builtin.hasFlag(Flags.FINAL | Flags.INTERFACE)) return null;
        String jvmName = "";
        Set<String> properties = new HashSet<>();
        for (ClassInfo cls = builtin; cls != null; cls = builtins.findClass(Names.toLowerCase(cls.parent()))) {
            if (jvmName.isEmpty()) jvmName = cls.parentLayout();
            for (PropertyInfo property : cls.properties()) properties.add(property.name());
        }
        return Layout.ofBuiltin(jvmName.isEmpty() ? PhpObject.class.getName() : jvmName, properties);
    }

    public @Nullable Layout getLayout(ClassDecl cls) {
        return layouts.getOrDefault(cls, Optional.empty()).orElse(null);
    }

    /** Returns the layout with the JVM class {@code jvmName} among the indexed files, or null. */
    public @Nullable Layout findLayoutByJvmName(String jvmName) {
        return layoutsByJvmName.get(jvmName);
    }

    /**
     * Returns the most likely field for the public property {@code name}, preferring classes in {@code jvmPackage}, or
     * null.
     */
    public Layout.@Nullable Field findLikelyField(String name, String jvmPackage) {
        List<Layout.Field> candidates = publicFields.getOrDefault(name, List.of());
        List<Layout.Field> sameFile = candidates.size() > 1
                ? candidates.stream()
                        .filter(field -> field.layout().startsWith(jvmPackage + "."))
                        .toList()
                : candidates;
        return sameFile.size() == 1 ? sameFile.get(0) : null;
    }

    /** Returns true if the program calls a {@code gc_} function, which can observe cycle collection. */
    public boolean observesCycles() {
        return observesCycles;
    }

    /** Returns true if the program may set a time or memory limit, for which its code must then poll. */
    public boolean maySetLimit() {
        return names.entryHooks().contains(EntryHooks.LIMITS);
    }

    public boolean mayCreateFiber() {
        return names.entryHooks().contains(EntryHooks.FIBERS);
    }

    /** Returns the highest level that any of the program's code requires. */
    public FrameRecording getFrameRecording() {
        FrameRecording highest = FrameRecording.NONE;
        for (FrameRecording level : FrameRecording.values())
            if (names.entryHooks().contains(level.name())) highest = level;
        return highest;
    }
}
