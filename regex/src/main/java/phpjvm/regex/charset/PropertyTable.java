package phpjvm.regex.charset;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The Unicode properties that the JDK lacks, loaded on first use from properties.tsv, which
 * tools/unicode-properties.php generates from the Unicode Character Database (copyright Unicode, Inc.).
 *
 * <p>A row has the property's names, each between spaces, then a tab and the bounds of its ranges as differences in
 * base 36. The row "scx=NAME" lists only the characters that Script_Extensions adds to that script.
 */
final class PropertyTable {
    private static final String ROWS = readRows();

    /** @param bounds the alternating starts and exclusive ends of the ranges */
    @SuppressWarnings("ArrayRecordComponent") // The array is never modified or compared.
    private record Ranges(int[] bounds) implements CodePointPredicate {
        @Override
        public boolean contains(int c) {
            int index = Arrays.binarySearch(bounds, c);
            return (index >= 0 ? index : -index - 2) % 2 == 0;
        }
    }

    private PropertyTable() {}

    private static String readRows() {
        try (InputStream bytes = Objects.requireNonNull(PropertyTable.class.getResourceAsStream("properties.tsv"))) {
            return "\n".concat(new String(bytes.readAllBytes(), StandardCharsets.ISO_8859_1));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns null if no row has the normalized {@code name}. */
    static @Nullable CharClass findByName(String name) {
        for (int start = 0, tab; (tab = ROWS.indexOf('\t', start)) >= 0; start = ROWS.indexOf('\n', tab)) {
            if (!ROWS.substring(start, tab).contains(" " + name + " ")) continue;
            String[] deltas = ROWS.substring(tab + 1, ROWS.indexOf('\n', tab)).split(" ", 0);
            int[] bounds = new int[deltas.length];
            for (int i = 0; i < bounds.length; i++)
                bounds[i] = (i == 0 ? 0 : bounds[i - 1]) + Integer.parseInt(deltas[i], 36);
            return CharClass.ofPredicate(new Ranges(bounds));
        }
        return null;
    }
}
