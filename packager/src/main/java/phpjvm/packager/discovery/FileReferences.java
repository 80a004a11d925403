package phpjvm.packager.discovery;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Argument;
import phpjvm.frontend.ast.ArrayItem;
import phpjvm.frontend.ast.BinaryOperator;
import phpjvm.frontend.ast.Children;
import phpjvm.frontend.ast.Declarator;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.Identifier;
import phpjvm.frontend.ast.IncludeKind;
import phpjvm.frontend.ast.MagicKind;
import phpjvm.frontend.ast.Member;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.Names;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.Stmt;
import phpjvm.frontend.program.ParsedFile;
import phpjvm.frontend.source.Span;

/** The expressions in one file that may refer to PHP source, and the assignments that their values depend on. */
final class FileReferences {
    static final String CLASS_CONSTANT_PREFIX = "::";
    private static final String PROPERTY_PREFIX = "->";

    final ParsedFile file;
    final List<Expr> includes = new ArrayList<>();

    /** The calls of spl_autoload_register(), and the functions whose name or parameter suggests an autoloader. */
    private final List<Span> autoloaders = new ArrayList<>();

    /** All concatenations and interpolations, if the file uses {@code __DIR__} or {@code __FILE__}. */
    final List<Expr> concatenations = new ArrayList<>();

    /** String literals with a PHP file extension, as in a class map. */
    final List<String> sourceFileNames = new ArrayList<>();

    final List<Expr> includePaths = new ArrayList<>();

    /** Global constants, keyed by unqualified name. */
    final Map<String, Expr> constants = new LinkedHashMap<>();

    /** All values assigned to each {@linkplain #getVariableKey variable}, in any function or class. */
    final Map<String, List<Expr>> assignments = new HashMap<>();

    /** Likewise for the operands of {@code .=}. */
    final Map<String, List<Expr>> appends = new HashMap<>();

    boolean usesEval;
    boolean usesOwnPath;

    private final Set<Node> nestedParts = Collections.newSetFromMap(new IdentityHashMap<>());

    FileReferences(ParsedFile file) {
        this.file = file;
        Children.forEachDescendant(file.script(), this::visitNode);
        if (!usesOwnPath) concatenations.clear();
        nestedParts.clear();
    }

    String getPath() {
        return file.source().getPath();
    }

    boolean isInAutoloader(Expr operand) {
        int offset = operand.span().start();
        return autoloaders.stream().anyMatch(span -> span.start() <= offset && offset < span.end());
    }

    /** Returns the lower-case function name, or an empty string for a dynamic call. */
    static String getFunctionName(Expr.Call call) {
        return call.callee() instanceof Name name
                ? Names.toLowerCase(Objects.requireNonNullElse(name.fallback(), name.resolved()))
                : "";
    }

    /** Returns a key for a variable, property or class constant that ignores its scope, or null for other expressions. */
    static @Nullable String getVariableKey(Expr value) {
        if (value instanceof Expr.Variable variable) return "$" + variable.name();
        if (value instanceof Expr.PropertyFetch fetch && fetch.name() instanceof Identifier name)
            return PROPERTY_PREFIX + name.text();
        if (value instanceof Expr.StaticPropertyFetch fetch && fetch.name() instanceof Identifier name)
            return PROPERTY_PREFIX + name.text();
        if (value instanceof Expr.ClassConstantFetch fetch && fetch.name() instanceof Identifier name)
            return CLASS_CONSTANT_PREFIX + name.text();
        return null;
    }

    private void visitNode(Node node) {
        if (node instanceof Expr.StringLiteral literal) {
            if (PathNames.hasPhpExtension(literal.value())) sourceFileNames.add(literal.value());
        } else if (node instanceof Expr.Binary binary && binary.operator() == BinaryOperator.CONCAT) {
            if (!nestedParts.remove(binary)) concatenations.add(binary);
            nestedParts.add(binary.left());
        } else if (node instanceof Expr.Interpolation interpolation) {
            if (!nestedParts.remove(interpolation)) concatenations.add(interpolation);
        } else if (node instanceof Expr.Call call) {
            visitCall(call);
        } else if (node instanceof Expr.Assign assign) {
            addValue(assignments, getVariableKey(assign.target()), assign.value());
        } else if (node instanceof Expr.CompoundAssign assign) {
            boolean isAppend = assign.operator() == BinaryOperator.CONCAT;
            addValue(isAppend ? appends : assignments, getVariableKey(assign.target()), assign.value());
        } else if (node instanceof Stmt.Foreach loop && loop.subject() instanceof Expr.ArrayLiteral array) {
            for (ArrayItem item : array.items()) addValue(assignments, getVariableKey(loop.value()), item.value());
        } else if (node instanceof Expr.Include include) {
            if (include.kind() == IncludeKind.EVAL) usesEval = true;
            else includes.add(include.operand());
        } else if (node instanceof Expr.MagicConstant magic) {
            usesOwnPath |= magic.kind() == MagicKind.DIR || magic.kind() == MagicKind.FILE;
        } else {
            visitDeclaration(node);
        }
    }

    private void visitDeclaration(Node node) {
        if (node instanceof Stmt.Const declaration) {
            for (Declarator constant : declaration.constants())
                if (constant.value() != null) constants.put(Names.stripNamespace(constant.name()), constant.value());
        } else if (node instanceof Member.Constants declaration) {
            for (Declarator constant : declaration.constants())
                addValue(assignments, CLASS_CONSTANT_PREFIX + constant.name(), constant.value());
        } else if (node instanceof Member.Properties declaration) {
            for (Declarator property : declaration.properties())
                addValue(assignments, PROPERTY_PREFIX + property.name(), property.value());
        } else if (node instanceof FunctionDecl function) {
            String parameter = function.params().isEmpty()
                    ? ""
                    : function.params().getFirst().name();
            if (Names.toLowerCase(Names.stripNamespace(function.name())).contains("autoload")
                    || Names.toLowerCase(parameter).startsWith("class")) autoloaders.add(function.span());
        }
    }

    private void visitCall(Expr.Call call) {
        String function = getFunctionName(call);
        List<Argument> arguments = call.arguments().items();
        if (arguments.isEmpty()) return;
        Expr first = arguments.getFirst().value();
        if (function.equals("spl_autoload_register")) autoloaders.add(first.span());
        if (function.equals("set_include_path")) includePaths.add(first);
        if (arguments.size() < 2 || !(first instanceof Expr.StringLiteral name)) return;
        Expr second = arguments.get(1).value();
        if (function.equals("define")) constants.put(Names.stripNamespace(name.value()), second);
        if (function.equals("ini_set") && name.value().equals("include_path")) includePaths.add(second);
    }

    private static void addValue(Map<String, List<Expr>> values, @Nullable String key, @Nullable Expr value) {
        if (key != null && value != null)
            values.computeIfAbsent(key, _ -> new ArrayList<>()).add(value);
    }
}
