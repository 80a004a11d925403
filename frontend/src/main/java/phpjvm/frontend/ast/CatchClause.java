package phpjvm.frontend.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.source.Span;

/** {@code catch (A|B $e) {...}}. */
public record CatchClause(List<Name> types, Expr.@Nullable Variable variable, Stmt.Block body, Span span)
        implements Node {}
