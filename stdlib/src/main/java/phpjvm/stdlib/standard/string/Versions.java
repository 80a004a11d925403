package phpjvm.stdlib.standard.string;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Values;

/** Implements version_compare(). */
public final class Versions {
    /** The placeholder that ranks a numeric part among the non-numeric parts. */
    private static final String NUMBER = "#";

    private Versions() {}

    @Builtin("version_compare")
    public static @PhpType("int|bool") Object versionCompare(
            String version1, String version2, @Default("null") @Nullable String operator) {
        long order = compare(Ascii.truncateAtNul(version1), Ascii.truncateAtNul(version2));
        if (operator == null) return order;
        return switch (operator) {
            case "<", "lt" -> order < 0;
            case "<=", "le" -> order <= 0;
            case ">", "gt" -> order > 0;
            case ">=", "ge" -> order >= 0;
            case "==", "=", "eq" -> order == 0;
            case "!=", "<>", "ne" -> order != 0;
            default -> throw BuiltinErrors.newArgumentValueError(3, "must be a valid comparison operator");
        };
    }

    private static int compare(String left, String right) {
        if (left.isEmpty() || right.isEmpty()) return Boolean.compare(!left.isEmpty(), !right.isEmpty());
        String[] a = splitParts(left);
        String[] b = splitParts(right);
        int common = Math.min(a.length, b.length);
        for (int i = 0; i < common; i++) {
            int order = isNumber(a[i]) && isNumber(b[i])
                    ? Long.compare(Values.toInt(a[i]), Values.toInt(b[i]))
                    : Integer.compare(getRank(a[i]), getRank(b[i]));
            if (order != 0) return order;
        }
        if (a.length == b.length) return 0;
        return a.length > common ? compareExtraPart(a[common]) : -compareExtraPart(b[common]);
    }

    /** Returns the sign that the extra trailing {@code part} contributes to the comparison. */
    private static int compareExtraPart(String part) {
        return isNumber(part) ? 1 : Integer.compare(getRank(part), getRank(NUMBER));
    }

    private static boolean isNumber(String part) {
        return Ascii.isDigit(Ascii.getCharOrNul(part, 0));
    }

    private static int getRank(String part) {
        if (part.startsWith("dev")) return 1;
        if (part.startsWith("a")) return 2;
        if (part.startsWith("b")) return 3;
        if (part.startsWith("RC") || part.startsWith("rc")) return 4;
        if (part.startsWith(NUMBER) || isNumber(part)) return 5;
        return part.startsWith("p") ? 6 : 0;
    }

    /** Splits {@code version} at punctuation and at boundaries between digits and non-digits. */
    private static String[] splitParts(String version) {
        if (version.startsWith(NUMBER)) return version.split("\\.", -1);
        StringBuilder dotted = new StringBuilder().append(version.charAt(0));
        for (int i = 1; i < version.length(); i++) {
            char c = version.charAt(i);
            char previous = version.charAt(i - 1);
            boolean isBoundary =
                    "-_+.".indexOf(c) < 0 && previous != '.' && Ascii.isDigit(c) != Ascii.isDigit(previous);
            boolean kept = isBoundary || Ascii.isLetterOrDigit(c);
            if ((isBoundary || !kept) && dotted.charAt(dotted.length() - 1) != '.') dotted.append('.');
            if (kept) dotted.append(c);
        }
        if (dotted.charAt(dotted.length() - 1) == '.') dotted.setLength(dotted.length() - 1);
        return dotted.toString().split("\\.", -1);
    }
}
