package phpjvm.frontend.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.source.Span;

/** A {@code case}, or {@code default} without a test; {@code semicolon} marks the deprecated {@code case 1;}. */
public record SwitchCase(@Nullable Expr test, List<Stmt> body, boolean semicolon, Span span) implements Node {}
