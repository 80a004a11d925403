package phpjvm.packager.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Children;
import phpjvm.frontend.ast.Declarator;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Identifier;
import phpjvm.frontend.ast.Member;
import phpjvm.frontend.ast.MemberName;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.Param;
import phpjvm.frontend.ast.TypeNode;
import phpjvm.frontend.program.ParsedFile;
import phpjvm.runtime.builtin.Builtins;
import phpjvm.runtime.decl.ClassInfo;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.value.Bytes;

/** Infers the built-in classes of expressions in one file, from declared types and from all assignments to a name. */
final class ReceiverTypes {
    private final Builtins builtins;
    private final Map<String, List<Node>> definitions = new HashMap<>();
    private final Map<String, List<ClassInfo>> variableTypes = new HashMap<>();

    ReceiverTypes(Builtins builtins, ParsedFile file) {
        this.builtins = builtins;
        Children.forEachDescendant(file.script(), this::visitNode);
    }

    private void visitNode(Node node) {
        if (node instanceof Expr.Assign assign) {
            addDefinition(getVariableKey(assign.target()), assign.value());
        } else if (node instanceof Param parameter) {
            addDefinition("$" + parameter.name(), parameter.type());
            if (!parameter.modifiers().isEmpty()) addDefinition("->" + parameter.name(), parameter.type());
        } else if (node instanceof Member.Properties declaration) {
            for (Declarator property : declaration.properties())
                addDefinition("->" + property.name(), declaration.type());
        }
    }

    private void addDefinition(@Nullable String key, @Nullable Node definition) {
        if (key != null && definition != null)
            definitions.computeIfAbsent(key, _ -> new ArrayList<>()).add(definition);
    }

    private static @Nullable String getVariableKey(Node node) {
        if (node instanceof Expr.Variable variable) return "$" + variable.name();
        return node instanceof Expr.PropertyFetch fetch && fetch.name() instanceof Identifier name
                ? "->" + name.text()
                : null;
    }

    /** Returns the built-in classes that the expression, type or class name {@code node} may denote. */
    List<ClassInfo> inferClasses(Node node) {
        String key = getVariableKey(node);
        if (key != null) return inferVariable(key);
        return switch (node) {
            case Name name -> findClasses(Stream.of(name.resolved()));
            case TypeNode.Named type -> inferClasses(type.name());
            case TypeNode.OrNull type -> inferClasses(type.type());
            case TypeNode.Union union -> inferAlternatives(union.types());
            case Expr.New creation when creation.type() instanceof Name name -> inferClasses(name);
            case Expr.Call call
            when call.callee() instanceof Name name ->
                inferResult(builtins.findFunction(
                        Bytes.toLowerCase(Objects.requireNonNullElse(name.fallback(), name.resolved()))));
            case Expr.MethodCall call -> inferMethodResult(call.object(), call.name());
            case Expr.StaticCall call when call.owner() instanceof Name owner -> inferMethodResult(owner, call.name());
            default -> List.of();
        };
    }

    private List<ClassInfo> inferVariable(String key) {
        // A self-referential definition contributes no class.
        if (variableTypes.putIfAbsent(key, List.of()) == null)
            variableTypes.put(key, inferAlternatives(definitions.getOrDefault(key, List.of())));
        return Objects.requireNonNull(variableTypes.get(key));
    }

    private List<ClassInfo> inferAlternatives(List<? extends Node> nodes) {
        return findClasses(
                nodes.stream().flatMap(node -> inferClasses(node).stream()).map(ClassInfo::name));
    }

    private List<ClassInfo> inferMethodResult(Node receiver, MemberName method) {
        if (!(method instanceof Identifier name)) return List.of();
        return inferClasses(receiver).stream()
                .flatMap(cls -> listAncestors(cls).stream())
                .flatMap(cls -> cls.methods().stream())
                .filter(candidate -> candidate.name().equalsIgnoreCase(name.text()))
                .findFirst()
                .map(this::inferResult)
                .orElse(List.of());
    }

    private List<ClassInfo> inferResult(@Nullable FunctionInfo function) {
        TypeInfo type = function == null ? null : function.returnType();
        return type == null ? List.of() : findClasses(type.classes().stream().map(List::getFirst));
    }

    private List<ClassInfo> findClasses(Stream<String> names) {
        return names.map(Bytes::toLowerCase)
                .distinct()
                .flatMap(name -> Stream.ofNullable(builtins.findClass(name)))
                .toList();
    }

    /** Returns {@code cls}, its parents and its interfaces. */
    List<ClassInfo> listAncestors(ClassInfo cls) {
        List<ClassInfo> ancestors = new ArrayList<>(List.of(cls));
        for (ClassInfo parent : findClasses(Stream.concat(Stream.of(cls.parent()), cls.interfaces().stream())))
            ancestors.addAll(listAncestors(parent));
        return ancestors;
    }
}
