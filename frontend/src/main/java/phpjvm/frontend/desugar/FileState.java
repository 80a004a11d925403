package phpjvm.frontend.desugar;

import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.Set;
import phpjvm.frontend.resolve.CalleeResolver;
import phpjvm.frontend.source.Diagnostic;
import phpjvm.frontend.source.Span;

/** The state shared by all rewriters of one file. */
final class FileState {
    final TokenIndex tokens;
    final CalleeResolver resolver;
    final LazyTypes lazyTypes;
    final CaptureAnalysis captures;
    final Set<SupportClass> usedSupportClasses = EnumSet.noneOf(SupportClass.class);

    /** A set, because a duplicated argument is traversed twice. */
    final Set<Diagnostic> diagnostics = new LinkedHashSet<>();

    /** The number of duplicated arguments that enclose the current node. */
    int copyDepth;

    private int variableCount;

    FileState(TokenIndex tokens, CalleeResolver resolver, LazyTypes lazyTypes, CaptureAnalysis captures) {
        this.tokens = tokens;
        this.resolver = resolver;
        this.lazyTypes = lazyTypes;
        this.captures = captures;
    }

    /** Records that the file needs {@code support}, and returns its class name. */
    String useSupportClass(SupportClass support) {
        usedSupportClasses.add(support);
        return support.getClassName();
    }

    String createVariable() {
        return "$" + SupportClass.VARIABLE_PREFIX + ++variableCount;
    }

    void reportUnsupported(Span span, String construct, String hint) {
        diagnostics.add(new Diagnostic(
                Diagnostic.Severity.COMPILE_ERROR, span, span.getLine(), "Cannot desugar " + construct, hint));
    }

    void reportWarning(Span span, String message, String hint) {
        diagnostics.add(new Diagnostic(Diagnostic.Severity.WARNING, span, span.getLine(), message, hint));
    }
}
