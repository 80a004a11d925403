package phpjvm.frontend.desugar;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import phpjvm.frontend.check.Checks;
import phpjvm.frontend.parser.ParseResult;
import phpjvm.frontend.parser.Parser;
import phpjvm.frontend.resolve.CalleeResolver;
import phpjvm.frontend.resolve.DeclarationIndex;
import phpjvm.frontend.source.Diagnostic;
import phpjvm.frontend.source.SourceFile;
import phpjvm.frontend.source.SourceOptions;

/**
 * Rewrites a program that uses {@code defer} and {@code lazy} as plain PHP by editing its text. Unedited text keeps its
 * bytes, and every line keeps its number.
 *
 * <p>It shares only the parser and the checks with the compiler, so the two are independent implementations. Like the
 * parser it is recursive, so deeply nested code needs a thread with a large stack.
 */
public final class Desugarer {
    private final DeclarationIndex index;
    private final CalleeResolver resolver;
    private final LazyTypes lazyTypes;
    private final SourceOptions options;

    /**
     * The result of desugaring one file.
     *
     * @param text the file as plain PHP, or unchanged if there are errors
     * @param usesSupport whether {@code text} needs the support classes
     */
    public record Result(String text, boolean usesSupport, List<Diagnostic> diagnostics) {
        public boolean hasErrors() {
            return diagnostics.stream().anyMatch(Diagnostic::isError);
        }
    }

    /**
     * @param program every file whose lazy declarations count
     * @param sameFileCalls whether only positional arguments to functions declared earlier in a file are lazy
     */
    public Desugarer(List<SourceFile> program, SourceOptions options, boolean sameFileCalls) {
        this.index = new DeclarationIndex(program.stream()
                .map(file -> Parser.parse(file, options).script())
                .toList());
        this.options = options;
        this.resolver = new CalleeResolver(index, sameFileCalls);
        this.lazyTypes = new LazyTypes(index);
    }

    /** Returns the text of the support file that desugared files share. */
    public static String getSupportFileText() {
        return "<?php\n\n// The classes with which phpjvm desugar implements defer and lazy.\n"
                + Arrays.stream(SupportClass.values())
                        .map(SupportClass::readDeclaration)
                        .collect(Collectors.joining("\n\n", "", "\n"));
    }

    /** Desugars {@code file} and embeds the support classes that it needs. */
    public Result desugarSelfContained(SourceFile file) {
        return desugarFile(
                file,
                used -> used.stream()
                        .map(support -> LineFlattener.flattenStatements(support.readDeclaration())
                                .strip())
                        .collect(Collectors.joining(" ")));
    }

    /**
     * Desugars {@code file} so that it loads the {@link #getSupportFileText support file} from {@code supportPath},
     * relative to its directory.
     */
    public Result desugarWithSupportFile(String supportPath, SourceFile file) {
        return desugarFile(
                file, used -> "require_once __DIR__ . " + LineFlattener.quoteString("/" + supportPath) + ";");
    }

    private Result desugarFile(SourceFile file, Function<Set<SupportClass>, String> loadSupport) {
        ParseResult parsed = Parser.parse(file, options);
        List<Diagnostic> errors = parsed.hasErrors() ? parsed.diagnostics() : Checks.checkScript(parsed.script());
        errors = errors.stream().filter(Diagnostic::isError).toList();
        if (!errors.isEmpty()) return new Result(file.getText(), false, errors);
        FileState state = new FileState(
                new TokenIndex(file, options),
                resolver,
                lazyTypes,
                new CaptureAnalysis(parsed.script(), index, resolver));
        Rewriter rewriter = new Rewriter(state);
        new TopLevelRewriter(rewriter, parsed.script())
                .rewriteScript(() -> loadSupport.apply(state.usedSupportClasses));
        List<Diagnostic> diagnostics = List.copyOf(state.diagnostics);
        if (diagnostics.stream().anyMatch(Diagnostic::isError)) return new Result(file.getText(), false, diagnostics);
        return new Result(
                rewriter.edits.applyTo(parsed.script().span()), !state.usedSupportClasses.isEmpty(), diagnostics);
    }
}
