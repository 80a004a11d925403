package phpjvm.frontend.ast;

import java.util.Locale;

/** The target type of a cast. {@code (void)} discards its operand, and the checks reject {@code (unset)}. */
public enum CastType {
    INT,
    FLOAT,
    STRING,
    BOOL,
    ARRAY,
    OBJECT,
    VOID,
    UNSET;

    public String getKeyword() {
        return name().toLowerCase(Locale.ROOT);
    }
}
