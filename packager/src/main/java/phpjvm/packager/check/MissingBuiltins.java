package phpjvm.packager.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Argument;
import phpjvm.frontend.ast.Children;
import phpjvm.frontend.ast.ClassDecl;
import phpjvm.frontend.ast.Declarator;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.Identifier;
import phpjvm.frontend.ast.MemberName;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.Stmt;
import phpjvm.frontend.program.ParsedFile;
import phpjvm.frontend.source.Diagnostic;
import phpjvm.frontend.source.Span;
import phpjvm.runtime.builtin.Builtins;
import phpjvm.runtime.decl.ClassInfo;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.value.Bytes;

/** Finds uses of PHP's built-in functions, classes, interfaces, constants and methods that phpjvm does not implement. */
final class MissingBuiltins {
    private static final Set<String> GUARD_FUNCTIONS = Set.of(
            "function_exists",
            "class_exists",
            "interface_exists",
            "enum_exists",
            "method_exists",
            "defined",
            "extension_loaded");

    private final Builtins builtins = new Builtins();
    private final PhpNames phpNames;

    /** The keys of what the program declares, for example in a polyfill. */
    private final Set<String> declared = new HashSet<>();

    /**
     * A use of a missing built-in.
     *
     * @param guardName the lower-case name that the argument of {@code guardFunction} would have
     */
    private record Use(Span span, String description, String extension, String guardName, String guardFunction) {}

    MissingBuiltins(List<ParsedFile> program) {
        this(program, new PhpNames());
    }

    MissingBuiltins(List<ParsedFile> program, PhpNames phpNames) {
        this.phpNames = phpNames;
        for (ParsedFile file : program) Children.forEachDescendant(file.script(), this::collectDeclaration);
    }

    private void collectDeclaration(Node node) {
        if (node instanceof FunctionDecl function && function.kind() == FunctionDecl.Kind.FUNCTION) {
            declared.add(Bytes.toLowerCase(function.name()) + "(");
        } else if (node instanceof ClassDecl cls) {
            declared.add(Bytes.toLowerCase(cls.name()));
        } else if (node instanceof Stmt.Const statement) {
            for (Declarator constant : statement.constants()) declared.add("=" + constant.name());
        } else if (node instanceof Expr.Call call
                && getFunctionName(call).equals("define")
                && !call.arguments().items().isEmpty()
                && call.arguments().items().getFirst().value() instanceof Expr.StringLiteral name) {
            declared.add("=" + name.value());
        }
    }

    private static String getGlobalName(Name name) {
        return Objects.requireNonNullElse(name.fallback(), name.resolved());
    }

    private static String getFunctionName(Expr.Call call) {
        return call.callee() instanceof Name name ? Bytes.toLowerCase(getGlobalName(name)) : "";
    }

    /** Returns a warning for each use in {@code file}, in source order. */
    List<Diagnostic> getWarnings(ParsedFile file) {
        ReceiverTypes types = new ReceiverTypes(builtins, file);
        List<Use> uses = new ArrayList<>();
        Set<String> guards = new HashSet<>();
        Children.forEachDescendant(file.script(), node -> {
            if (node instanceof Expr.Call call) collectGuard(call, guards);
            collectUses(node, types, uses);
        });
        return uses.stream()
                // extension_loaded() does not guard against names missing from an extension that is loaded.
                .filter(use -> !guards.contains(use.guardName)
                        && (builtins.hasExtension(use.extension) || !guards.contains(use.extension)))
                .sorted(Comparator.comparingInt(use -> use.span.start()))
                .map(use -> new Diagnostic(
                        Diagnostic.Severity.WARNING,
                        use.span,
                        use.span.getLine(),
                        "phpjvm lacks the " + use.description + " of PHP's " + use.extension + " extension",
                        "the program throws an Error if it gets here; test with " + use.guardFunction
                                + "(), or include a polyfill"))
                .toList();
    }

    /** A file that checks whether a name exists is assumed to handle its absence, and that of its whole extension. */
    private void collectGuard(Expr.Call call, Set<String> guards) {
        if (!GUARD_FUNCTIONS.contains(getFunctionName(call))) return;
        for (Argument argument : call.arguments().items()) {
            String name = argument.value() instanceof Expr.StringLiteral literal
                    ? literal.value().replaceFirst("^\\\\", "")
                    : argument.value() instanceof Expr.ClassNameFetch fetch && fetch.owner() instanceof Name owner
                            ? owner.resolved()
                            : "";
            String lowerName = Bytes.toLowerCase(name);
            Collections.addAll(
                    guards,
                    lowerName,
                    phpNames.findExtension(lowerName),
                    phpNames.findExtension(lowerName + "("),
                    phpNames.findExtensionOfConstant(name));
        }
    }

    /** Type declarations, catch clauses and instanceof work without the class, and so are not uses. */
    private void collectUses(Node node, ReceiverTypes types, List<Use> uses) {
        switch (node) {
            case Expr.Call call when call.callee() instanceof Name name -> checkFunction(name, uses);
            case Expr.ConstantFetch fetch -> checkConstant(fetch.name(), uses);
            case Expr.New creation -> checkClass(creation.type(), "class", uses);
            case Expr.MethodCall call -> checkMember(call.object(), call.name(), true, types, uses);
            case Expr.StaticCall call -> {
                checkClass(call.owner(), "class", uses);
                checkMember(call.owner(), call.name(), true, types, uses);
            }
            case Expr.ClassConstantFetch fetch -> {
                checkClass(fetch.owner(), "class", uses);
                checkMember(fetch.owner(), fetch.name(), false, types, uses);
            }
            case ClassDecl cls -> {
                checkClass(cls.parent(), "class", uses);
                for (Name name : cls.interfaces()) checkClass(name, "interface", uses);
            }
            default -> {}
        }
    }

    private void checkFunction(Name name, List<Use> uses) {
        String lowerName = Bytes.toLowerCase(getGlobalName(name));
        String extension = phpNames.findExtension(lowerName + "(");
        if (extension.isEmpty()
                || declared.contains(lowerName + "(")
                || declared.contains(Bytes.toLowerCase(name.resolved()) + "(")
                || builtins.findFunction(lowerName) != null) return;
        uses.add(new Use(name.span(), "function " + lowerName + "()", extension, lowerName, "function_exists"));
    }

    private void checkConstant(Name name, List<Use> uses) {
        String constant = getGlobalName(name);
        String extension = phpNames.findExtensionOfConstant(constant);
        if (extension.isEmpty()
                || declared.contains("=" + constant)
                || declared.contains("=" + name.resolved())
                || builtins.findConstant(constant) != null
                || builtins.findComputedConstant(constant) != null) return;
        uses.add(new Use(name.span(), "constant " + constant, extension, Bytes.toLowerCase(constant), "defined"));
    }

    /** {@code kind} is "class" or "interface". */
    private void checkClass(@Nullable Node reference, String kind, List<Use> uses) {
        if (!(reference instanceof Name name)) return;
        String lowerName = Bytes.toLowerCase(name.resolved());
        String extension = phpNames.findExtension(lowerName);
        if (extension.isEmpty() || declared.contains(lowerName) || builtins.findClass(lowerName) != null) return;
        uses.add(new Use(name.span(), kind + " " + name.resolved(), extension, lowerName, kind + "_exists"));
    }

    private void checkMember(Node receiver, MemberName member, boolean isMethod, ReceiverTypes types, List<Use> uses) {
        if (!(member instanceof Identifier name)) return;
        String key = isMethod ? Bytes.toLowerCase(name.text()) + "(" : name.text();
        for (ClassInfo cls : types.inferClasses(receiver)) {
            List<ClassInfo> ancestors = types.listAncestors(cls);
            if (ancestors.stream().noneMatch(owner -> phpNames.declaresMember(Bytes.toLowerCase(owner.name()), key))
                    || ancestors.stream().anyMatch(owner -> hasMember(owner, name.text(), isMethod))) continue;
            String qualifiedName = cls.name() + "::" + name.text();
            uses.add(new Use(
                    name.span(),
                    isMethod ? "method " + qualifiedName + "()" : "constant " + qualifiedName,
                    phpNames.findExtension(Bytes.toLowerCase(cls.name())),
                    Bytes.toLowerCase(isMethod ? name.text() : qualifiedName),
                    isMethod ? "method_exists" : "defined"));
            return;
        }
    }

    private static boolean hasMember(ClassInfo cls, String name, boolean isMethod) {
        if (!isMethod)
            return cls.constants().stream().anyMatch(constant -> constant.name().equals(name));
        // The linker adds these to every enum.
        return (cls.hasFlag(Flags.ENUM) && name.matches("(?i)cases|from|tryFrom"))
                || cls.methods().stream().anyMatch(method -> method.name().equalsIgnoreCase(name));
    }
}
