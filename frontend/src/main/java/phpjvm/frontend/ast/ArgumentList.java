package phpjvm.frontend.ast;

import java.util.List;
import phpjvm.frontend.source.Span;

/** Arguments with their parentheses, or {@code (...)}. The span is empty for {@code new A} and a bare {@code exit}. */
public record ArgumentList(List<Argument> items, boolean firstClassCallable, Span span) implements Node {}
