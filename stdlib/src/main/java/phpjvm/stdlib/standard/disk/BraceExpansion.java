package phpjvm.stdlib.standard.disk;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Expands the {a,b} alternatives of a glob pattern. */
public final class BraceExpansion {
    private BraceExpansion() {}

    /** Passes each expansion to {@code consumer}, in order. If {@code escapes}, a backslash makes a brace or comma literal. */
    public static void forEachExpansion(String pattern, boolean escapes, Consumer<String> consumer) {
        List<Integer> separators = new ArrayList<>();
        int depth = 0;
        for (int i = 0; !pattern.equals("{}") && i < pattern.length(); i++) {
            char c = pattern.charAt(i);
            if (escapes && c == '\\') {
                i++;
            } else if ((c == '{' && depth++ == 0) || (c == ',' && depth == 1)) {
                separators.add(i);
            } else if (c == '}' && depth > 0 && --depth == 0) {
                separators.add(i);
                for (int n = 1; n < separators.size(); n++) {
                    String alternative = pattern.substring(separators.get(n - 1) + 1, separators.get(n));
                    forEachExpansion(
                            pattern.substring(0, separators.getFirst()) + alternative + pattern.substring(i + 1),
                            escapes,
                            consumer);
                }
                return;
            }
        }
        consumer.accept(pattern);
    }
}
