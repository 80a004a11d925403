package phpjvm.frontend.resolve;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.ClassDecl;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.Member;
import phpjvm.frontend.ast.Modifier;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.Names;

/** Method lookup through the parents, interfaces and traits that a program declares. */
public final class ClassHierarchy {
    private final DeclarationIndex index;

    public ClassHierarchy(DeclarationIndex index) {
        this.index = index;
    }

    /** Returns the declaration that {@code cls} uses for the method {@code name}, preferring one with a body, or null. */
    public @Nullable FunctionDecl findMethod(ClassDecl cls, String name) {
        FunctionDecl own = findDeclaredMethod(cls, name);
        if (own != null) return own;
        List<FunctionDecl> inherited = findMethods(cls, name, ClassHierarchy::getSupertypes);
        return inherited.stream()
                .filter(FunctionDecl::hasBody)
                .findFirst()
                .orElse(inherited.isEmpty() ? null : inherited.getFirst());
    }

    /** Returns the declarations of the method {@code name} with which that of {@code cls} must be compatible. */
    public List<FunctionDecl> findOverriddenMethods(ClassDecl cls, String name) {
        List<FunctionDecl> replaced = findMethods(cls, name, ClassHierarchy::getTraits);
        return findMethods(cls, name, ClassHierarchy::getSupertypes).stream()
                .filter(method -> !method.hasBody()
                        || !(method.hasModifier(Modifier.PRIVATE)
                                || DeclarationIndex.isConstructor(name)
                                || replaced.stream().anyMatch(other -> other == method)))
                .toList();
    }

    public static @Nullable FunctionDecl findDeclaredMethod(ClassDecl cls, String name) {
        for (Member member : cls.members()) {
            if (member instanceof Member.Method method
                    && Names.toLowerCase(method.function().name()).equals(Names.toLowerCase(name)))
                return method.function();
        }
        return null;
    }

    /** Returns the declarations of {@code name} in the types reachable from {@code cls} by {@code edges}, depth first. */
    private List<FunctionDecl> findMethods(ClassDecl cls, String name, Function<ClassDecl, List<Name>> edges) {
        List<FunctionDecl> methods = new ArrayList<>();
        Set<ClassDecl> visited = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<ClassDecl> pending = new ArrayDeque<>(List.of(cls));
        while (!pending.isEmpty()) {
            ClassDecl type = pending.pop();
            if (!visited.add(type)) continue;
            FunctionDecl method = type == cls ? null : findDeclaredMethod(type, name);
            if (method != null) methods.add(method);
            for (Name next : edges.apply(type).reversed())
                index.findClasses(next).forEach(pending::push);
        }
        return methods;
    }

    /** Returns the traits and then the parent of {@code cls}, in method lookup order. */
    public static List<Name> getMethodSources(ClassDecl cls) {
        List<Name> sources = getTraits(cls);
        if (cls.parent() != null) sources.add(cls.parent());
        return sources;
    }

    private static List<Name> getSupertypes(ClassDecl cls) {
        List<Name> supertypes = getMethodSources(cls);
        supertypes.addAll(cls.interfaces());
        return supertypes;
    }

    private static List<Name> getTraits(ClassDecl cls) {
        List<Name> traits = new ArrayList<>();
        for (Member member : cls.members()) {
            if (member instanceof Member.TraitUse use) traits.addAll(use.traits());
        }
        return traits;
    }
}
