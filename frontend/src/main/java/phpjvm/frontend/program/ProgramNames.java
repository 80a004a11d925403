package phpjvm.frontend.program;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import phpjvm.frontend.ast.Argument;
import phpjvm.frontend.ast.Attribute;
import phpjvm.frontend.ast.BinaryOperator;
import phpjvm.frontend.ast.Declarator;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.IncludeKind;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.Names;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.Param;
import phpjvm.frontend.ast.Stmt;
import phpjvm.frontend.ast.TraitRule;
import phpjvm.runtime.unit.MetadataDecoder;
import phpjvm.runtime.unit.MetadataEncoder;

/** The names that affect how any code in a program is compiled. Function and method names are in lower case. */
public record ProgramNames(
        SortedSet<String> lazyFunctions,
        SortedSet<String> lazyMethods,
        SortedSet<String> shadowingFunctions,
        SortedSet<String> namespacedConstants,
        SortedSet<String> noDiscard,
        SortedSet<String> entryHooks) {
    /** In {@code shadowingFunctions}, stands for a function whose name is computed at run time. */
    private static final String COMPUTED_NAME = "*";

    static ProgramNames createEmpty() {
        return new ProgramNames(
                new TreeSet<>(), new TreeSet<>(), new TreeSet<>(), new TreeSet<>(), new TreeSet<>(), new TreeSet<>());
    }

    ProgramNames copy() {
        return new ProgramNames(
                new TreeSet<>(lazyFunctions),
                new TreeSet<>(lazyMethods),
                new TreeSet<>(shadowingFunctions),
                new TreeSet<>(namespacedConstants),
                new TreeSet<>(noDiscard),
                new TreeSet<>(entryHooks));
    }

    private List<SortedSet<String>> getNameSets() {
        return List.of(lazyFunctions, lazyMethods, shadowingFunctions, namespacedConstants, noDiscard, entryHooks);
    }

    /** Serializes the names for a jar or the cache, which have no syntax trees. */
    public String encode() {
        MetadataEncoder out = new MetadataEncoder();
        for (Set<String> set : getNameSets()) {
            out.writeNumber(set.size());
            for (String name : set) out.writeString(name);
        }
        return out.toString();
    }

    public static ProgramNames decode(String encoded) {
        MetadataDecoder in = new MetadataDecoder(encoded);
        ProgramNames names = createEmpty();
        for (Set<String> set : names.getNameSets())
            for (int remaining = in.readInt(); remaining > 0; remaining--) set.add(in.readString());
        return names;
    }

    /** Records the names that {@code node} declares or references. */
    void recordDeclarations(Node node) {
        String feature = EntryHooks.findFeature(node);
        if (feature != null) entryHooks.add(feature);
        FrameRecording recording = FrameRecording.findRequiredLevel(node);
        if (recording != FrameRecording.NONE) entryHooks.add(recording.name());
        if (node instanceof FunctionDecl function) {
            recordDeclarations(function);
        } else if (node instanceof TraitRule.Alias rule && rule.alias() != null) {
            // The trait may be declared later, so any alias may refer to a lazy method. The call site checks the actual
            // method.
            lazyMethods.add(Names.toLowerCase(rule.alias()));
        } else if (node instanceof Stmt.Const constants) {
            for (Declarator constant : constants.constants()) recordConstant(constant.name());
        } else if (node instanceof Expr.Call call
                && call.callee() instanceof Name name
                && Names.stripNamespace(name.resolved()).equalsIgnoreCase("define")) {
            List<Argument> arguments = call.arguments().items();
            Expr first = arguments.isEmpty() ? null : arguments.get(0).value();
            while (first instanceof Expr.Binary concatenation) first = concatenation.right();
            if (first instanceof Expr.StringLiteral literal) recordConstant(literal.value());
        } else if (node instanceof Expr.Include include && include.kind() == IncludeKind.EVAL) {
            if (declaresComputedFunction(toTemplate(include.operand()))) shadowingFunctions.add(COMPUTED_NAME);
        } else if (node instanceof Expr.StringLiteral literal && literal.value().contains("function ")) {
            recordEvalFunctions(literal.value());
        }
    }

    private void recordDeclarations(FunctionDecl function) {
        String name = Names.toLowerCase(function.name());
        if (function.kind() == FunctionDecl.Kind.FUNCTION && name.contains("\\")) shadowingFunctions.add(name);
        if (Attribute.containsName(function.attributes(), "NoDiscard")) noDiscard.add(Names.stripNamespace(name));
        if (function.params().stream().noneMatch(Param::isLazy)) return;
        if (function.kind() == FunctionDecl.Kind.FUNCTION) lazyFunctions.add(name);
        if (function.kind() == FunctionDecl.Kind.METHOD) lazyMethods.add(name);
    }

    /** Adds every alias of a lazy or NoDiscard trait method to the respective set. */
    void recordAliases(List<TraitRule.Alias> aliases) {
        addAliases(lazyMethods, aliases);
        addAliases(noDiscard, aliases);
    }

    private static void addAliases(Set<String> methods, List<TraitRule.Alias> aliases) {
        for (boolean changed = !methods.isEmpty(); changed; ) {
            changed = false;
            for (TraitRule.Alias rule : aliases) {
                if (rule.alias() != null && methods.contains(Names.toLowerCase(rule.method())))
                    changed |= methods.add(Names.toLowerCase(rule.alias()));
            }
        }
    }

    private void recordConstant(String name) {
        if (name.contains("\\")) namespacedConstants.add(Names.stripNamespace(name));
    }

    /**
     * Records functions declared in a string for eval(), which libraries use to mock built-ins such as time() in a
     * namespace.
     */
    private void recordEvalFunctions(String code) {
        for (int index = code.indexOf("function "); index >= 0; index = code.indexOf("function ", index + 1)) {
            int start = index + "function ".length();
            int end = start;
            while (end < code.length() && (Character.isLetterOrDigit(code.charAt(end)) || code.charAt(end) == '_'))
                end++;
            if (code.startsWith("(", end) && end > start)
                shadowingFunctions.add(Names.toLowerCase(code.substring(start, end)));
        }
    }

    /** Returns the text that {@code expression} builds, with {@link #COMPUTED_NAME} for each part that is not a literal. */
    private static String toTemplate(Expr expression) {
        StringBuilder template = new StringBuilder();
        Deque<Expr> pending = new ArrayDeque<>(List.of(expression));
        while (!pending.isEmpty()) {
            Expr part = pending.pop();
            if (part instanceof Expr.Binary binary && binary.operator() == BinaryOperator.CONCAT) {
                pending.push(binary.right());
                pending.push(binary.left());
            } else if (part instanceof Expr.Interpolation interpolation) {
                interpolation.parts().reversed().forEach(pending::push);
            } else {
                template.append(part instanceof Expr.StringLiteral literal ? literal.value() : COMPUTED_NAME);
            }
        }
        return template.toString();
    }

    private static boolean declaresComputedFunction(String template) {
        return template.contains("namespace ") && template.contains("function " + COMPUTED_NAME);
    }

    /** Returns true if {@code eval} may declare a namespaced function of any name. */
    public boolean mayShadowAnyFunction() {
        return shadowingFunctions.contains(COMPUTED_NAME);
    }

    /** Returns true if an unqualified call in a namespace may resolve to a function other than the global one. */
    public boolean mayBeShadowed(Name function) {
        String name = Names.toLowerCase(function.resolved());
        return shadowingFunctions.contains(name) || shadowingFunctions.contains(Names.stripNamespace(name));
    }
}
