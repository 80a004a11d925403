package phpjvm.packager.discovery;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Classifies PHP source without parsing it. A match in a comment or a string counts too. */
public final class SourcePatterns {
    private static final Pattern CLASS = Pattern.compile("(?i)\\b(?:class|interface|trait|enum)\\s++[\\w\\x80-\\xff]++"
            + "\\s*+(?:[{:#]|/[/*]|extends\\b|implements\\b)|\\bclass_alias\\s*+\\(");
    private static final Pattern FUNCTION = Pattern.compile("(?i)\\bfunction\\s++&?[\\w\\x80-\\xff]++\\s*+\\(");

    private SourcePatterns() {}

    /** {@code source} is null for a file that cannot be read. */
    public static boolean declaresClass(@Nullable String source) {
        return source != null && CLASS.matcher(source).find();
    }

    public static boolean declaresFunction(String source) {
        return FUNCTION.matcher(source).find();
    }
}
