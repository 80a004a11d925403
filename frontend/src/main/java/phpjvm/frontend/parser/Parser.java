package phpjvm.frontend.parser;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import phpjvm.frontend.ast.Script;
import phpjvm.frontend.ast.Stmt;
import phpjvm.frontend.source.Diagnostic;
import phpjvm.frontend.source.Diagnostic.Severity;
import phpjvm.frontend.source.SourceFile;
import phpjvm.frontend.source.SourceOptions;
import phpjvm.frontend.source.Span;
import phpjvm.runtime.launch.DiskSources;

/**
 * Parses PHP by recursive descent and resolves names. Like PHP, it stops at the first syntax error. A tree without
 * parse errors may still fail the compile-time checks.
 */
public final class Parser {
    /** Maximum nesting depth of statements and expressions. */
    public static final int MAX_NESTING = 5_000;

    /** Maximum nesting depth of loops. Compile time is cubic in this depth. */
    public static final int MAX_LOOP_DEPTH = 100;

    /** Maximum number of consecutive operators, calls or subscripts, as in {@code $a . $b . $c}. */
    public static final int MAX_CHAIN_LENGTH = 100_000;

    final TokenStream tokens;
    final NameResolver names = new NameResolver();
    final StatementParser statements;
    final ControlFlowParser controlFlow;
    final DeferParser defers;
    final NamespaceParser namespaces;
    final ClassParser classes;
    final FunctionParser functions;
    final ModifierParser modifiers;
    final TypeParser types;
    final ExpressionParser expressions;
    final PrimaryParser primaries;
    final AccessParser accesses;
    final StringParser strings;

    /** The offsets of the tokens parsed as identifiers in contexts that allow keywords. */
    final BitSet identifiers;

    private Parser(TokenStream tokens, BitSet identifiers) {
        this.identifiers = identifiers;
        this.tokens = tokens;
        statements = new StatementParser(this);
        controlFlow = new ControlFlowParser(this);
        defers = new DeferParser(this);
        namespaces = new NamespaceParser(this);
        classes = new ClassParser(this);
        functions = new FunctionParser(this);
        modifiers = new ModifierParser(this);
        types = new TypeParser(this);
        expressions = new ExpressionParser(this);
        primaries = new PrimaryParser(this);
        accesses = new AccessParser(this);
        strings = new StringParser(this);
    }

    public static ParseResult parse(SourceFile file, SourceOptions options) {
        return parse(file, options, new BitSet());
    }

    /**
     * Parses {@code file}, and records in {@code identifiers} the offsets of the tokens parsed as identifiers in
     * contexts that allow keywords.
     */
    public static ParseResult parse(SourceFile file, SourceOptions options, BitSet identifiers) {
        List<Diagnostic> diagnostics = new ArrayList<>();
        List<Stmt> statements = List.of();
        try {
            checkSize(file);
            statements = new Parser(new TokenStream(file, options, diagnostics), identifiers).statements.parseScript();
        } catch (SyntaxError e) {
            diagnostics.add(e.getDiagnostic());
        }
        Span fileSpan = new Span(file, 0, file.getText().length());
        return new ParseResult(new Script(statements, fileSpan), List.copyOf(diagnostics));
    }

    private static void checkSize(SourceFile file) {
        if (file.getText().length() <= DiskSources.MAX_SOURCE_BYTES) return;
        String message = "Source file is larger than " + (DiskSources.MAX_SOURCE_BYTES >> 20) + " MB";
        String hint = "split it, or move its data into a file that the program reads";
        throw new SyntaxError(new Diagnostic(Severity.THROWN_COMPILE_ERROR, new Span(file, 0, 0), 1, message, hint));
    }
}
