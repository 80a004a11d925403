package phpjvm.stdlib.date;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import phpjvm.runtime.value.Bytes;

/** A resource with one row per line and tab-separated fields, indexed by the first field ignoring case. */
final class ResourceTable {
    private final Map<String, String> rowsByKey = new LinkedHashMap<>();

    ResourceTable(String resource) {
        try (InputStream bytes = Objects.requireNonNull(ResourceTable.class.getResourceAsStream(resource))) {
            for (String row : Bytes.of(bytes.readAllBytes()).split("\n", 0))
                rowsByKey.put(Bytes.toLowerCase(row.substring(0, row.indexOf('\t'))), row);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the lower-case keys in file order, except those of metadata rows, which start with "#". */
    List<String> getKeys() {
        List<String> keys = new ArrayList<>();
        for (String key : rowsByKey.keySet()) if (!key.startsWith("#")) keys.add(key);
        return keys;
    }

    /** Returns the fields of the row with {@code key}, or an empty list. */
    List<String> findRow(String key) {
        return key.startsWith("#") ? List.of() : splitRow(Bytes.toLowerCase(key));
    }

    List<String> getMetadataRow(String name) {
        return splitRow("#".concat(name));
    }

    private List<String> splitRow(String key) {
        String row = rowsByKey.get(key);
        return row == null ? List.of() : Arrays.asList(row.split("\t", -1));
    }
}
