package phpjvm.frontend.ast;

import java.util.Locale;

/** The include keywords and {@code eval}. */
public enum IncludeKind {
    INCLUDE,
    INCLUDE_ONCE,
    REQUIRE,
    REQUIRE_ONCE,
    EVAL;

    public String getKeyword() {
        return name().toLowerCase(Locale.ROOT);
    }
}
