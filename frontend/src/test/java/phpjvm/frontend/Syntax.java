package phpjvm.frontend;

import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Script;
import phpjvm.frontend.ast.Stmt;
import phpjvm.frontend.check.Checks;
import phpjvm.frontend.parser.ParseResult;
import phpjvm.frontend.parser.Parser;
import phpjvm.frontend.source.Diagnostic;
import phpjvm.frontend.source.SourceFile;
import phpjvm.frontend.source.SourceOptions;

/** Test helpers that parse and check code. */
public final class Syntax {
    private static final long COMPILER_STACK_BYTES = 256L << 20;

    private Syntax() {}

    public static ParseResult parseFile(String file) {
        return Parser.parse(new SourceFile("test.php", file), SourceOptions.ofFile(false));
    }

    /** Parses {@code file} and asserts that it has no errors. */
    public static Script parseScript(String file) {
        ParseResult result = parseFile(file);
        assertFalse(result.hasErrors(), () -> result.diagnostics().toString());
        return result.script();
    }

    public static Expr parseExpression(String code) {
        return ((Stmt.Expression)
                        parseScript("<?php " + code + ";").statements().get(0))
                .expression();
    }

    /** Returns all diagnostics of the parser and the checks for {@code file}. */
    public static List<Diagnostic> collectDiagnostics(String file) {
        ParseResult result = parseFile(file);
        List<Diagnostic> all = new ArrayList<>(result.diagnostics());
        all.addAll(Checks.checkScript(result.script()));
        return all;
    }

    /** Returns the diagnostics up to the first error, as {@code php -l} reports them. */
    public static String lintCode(String code) {
        StringJoiner lines = new StringJoiner("\n");
        for (Diagnostic diagnostic : collectDiagnostics("<?php " + code)) {
            String level = switch (diagnostic.severity()) {
                case PARSE_ERROR -> "Parse error";
                case COMPILE_ERROR, THROWN_COMPILE_ERROR -> "Fatal error";
                case WARNING -> "Warning";
                case DEPRECATED -> "Deprecated";
            };
            lines.add(level + ": " + diagnostic.message() + " @" + diagnostic.line());
            if (diagnostic.isError()) {
                break;
            }
        }
        return lines.toString();
    }

    public static <T> T callOnLargeStack(Callable<T> callable) throws Exception {
        FutureTask<T> task = new FutureTask<>(callable);
        new Thread(null, task, "compiler", COMPILER_STACK_BYTES).start();
        return task.get();
    }
}
