package phpjvm.packager.discovery;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Argument;
import phpjvm.frontend.ast.ArgumentList;
import phpjvm.frontend.ast.ArrayItem;
import phpjvm.frontend.ast.Children;
import phpjvm.frontend.ast.Declarator;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.MatchArm;
import phpjvm.frontend.ast.Member;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.Names;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.Param;
import phpjvm.frontend.ast.Stmt;
import phpjvm.frontend.program.ParsedFile;

/** The expressions of one file whose value may be used as a path, by the kind of use. */
final class DataReferences {
    private static final Set<String> READ_FUNCTIONS = Set.of(
            "file_get_contents",
            "file",
            "readfile",
            "readgzfile",
            "gzfile",
            "parse_ini_file",
            "glob",
            "scandir",
            "opendir",
            "dir",
            "copy",
            "simplexml_load_file",
            "md5_file",
            "sha1_file",
            "getimagesize");
    private static final Set<String> OPEN_FUNCTIONS = Set.of("fopen", "gzopen");
    private static final Set<String> READ_CLASSES =
            Set.of("directoryiterator", "filesystemiterator", "recursivedirectoryiterator", "globiterator");

    /** These modify every path among their arguments. */
    private static final Set<String> WRITE_FUNCTIONS = Set.of(
            "file_put_contents",
            "unlink",
            "mkdir",
            "rmdir",
            "touch",
            "chmod",
            "rename",
            "move_uploaded_file",
            "tempnam",
            "error_log",
            "ini_set",
            "session_save_path",
            "is_writable");

    /** These access no file contents. {@link PathEvaluator} evaluates those that return a path. */
    private static final Set<String> STRING_FUNCTIONS = Set.of(
            "define",
            "dirname",
            "basename",
            "realpath",
            "rtrim",
            "sprintf",
            "printf",
            "implode",
            "join",
            "is_dir",
            "strlen",
            "strpos",
            "str_starts_with",
            "str_replace",
            "substr",
            "set_include_path");

    final List<Expr> reads = new ArrayList<>();
    final List<Expr> writes = new ArrayList<>();

    /** Values that reach other code: arguments, return values, array elements and default values. */
    final List<Expr> escapes = new ArrayList<>();

    /** The arguments of chdir(). */
    final List<Expr> workingDirectories = new ArrayList<>();

    private final Set<Node> joinedItems = Collections.newSetFromMap(new IdentityHashMap<>());

    DataReferences(ParsedFile file) {
        Children.forEachDescendant(file.script(), this::visitNode);
    }

    private void visitNode(Node node) {
        switch (node) {
            case Expr.Call call -> visitCall(FileReferences.getFunctionName(call), call.arguments());
            case Expr.New creation ->
                visitCall(
                        creation.type() instanceof Name name ? Names.toLowerCase(name.resolved()) : "",
                        creation.arguments());
            case Expr.MethodCall call -> visitCall("", call.arguments());
            case Expr.StaticCall call -> visitCall("", call.arguments());
            case Expr.Assign assign when !(assign.target() instanceof Expr.Variable) -> addEscape(assign.value());
            case ArrayItem item when !joinedItems.contains(item) -> addEscape(item.value());
            case Stmt.Return statement -> addEscape(statement.value());
            case MatchArm arm -> addEscape(arm.result());
            case Param parameter -> addEscape(parameter.defaultValue());
            case Member.Properties declaration -> {
                for (Declarator property : declaration.properties()) addEscape(property.value());
            }
            default -> {}
        }
    }

    private void addEscape(@Nullable Expr value) {
        if (value != null && !(value instanceof Expr.StringLiteral)) escapes.add(value);
    }

    /** {@code name} is the lower-case name of a function or an instantiated class, or empty. */
    private void visitCall(String name, ArgumentList argumentList) {
        List<Expr> arguments =
                argumentList.items().stream().map(Argument::value).toList();
        if (arguments.isEmpty()) return;
        Expr first = arguments.getFirst();
        if (READ_FUNCTIONS.contains(name) || READ_CLASSES.contains(name)) {
            reads.add(first);
            if (name.equals("copy")) writes.add(arguments.getLast());
        } else if (OPEN_FUNCTIONS.contains(name) || name.equals("splfileobject")) {
            boolean discardsContents = arguments.size() > 1
                    && arguments.get(1) instanceof Expr.StringLiteral mode
                    && mode.value().matches("[wx].*|[ac][bt]?");
            (discardsContents ? writes : reads).add(first);
        } else if (WRITE_FUNCTIONS.contains(name)) {
            writes.addAll(arguments);
        } else if (name.equals("chdir")) {
            workingDirectories.add(first);
        } else if (!STRING_FUNCTIONS.contains(name)) {
            arguments.forEach(this::addEscape);
        } else if (arguments.getLast() instanceof Expr.ArrayLiteral parts && !name.equals("define")) {
            joinedItems.addAll(parts.items());
        }
    }
}
