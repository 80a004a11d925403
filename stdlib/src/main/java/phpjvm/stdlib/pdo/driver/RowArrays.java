package phpjvm.stdlib.pdo.driver;

import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;
import phpjvm.stdlib.standard.stream.MemoryBackend;
import phpjvm.stdlib.standard.stream.PhpStream;

/** Creates the arrays and streams that rows are fetched as. Results are unowned. */
public final class RowArrays {
    private RowArrays() {}

    /** Returns an array whose key table all rows can share, or null if a name repeats or is an integer. */
    public static @Nullable PhpArray createKeyTemplate(List<String> names) {
        PhpArray template = new PhpArray();
        for (String name : names) {
            int size = template.size();
            template.put(name, Null.NULL);
            if (template.size() == size || template.getStringKeyAt(template.getLastPosition()) == null) return null;
        }
        return template.isEmpty() ? null : template.makeLiteral();
    }

    /** Takes ownership of the Java array {@code values}. {@code keyTemplate} is from {@link #createKeyTemplate}. */
    public static PhpArray createWithNames(List<String> names, @Nullable PhpArray keyTemplate, Object[] values) {
        if (keyTemplate != null) {
            for (Object value : values) RefCounts.retain(value);
            return PhpArray.withKeysOf(keyTemplate, values);
        }
        PhpArray row = new PhpArray();
        for (int i = 0; i < values.length; i++) row.put(names.get(i), values[i]);
        return row;
    }

    /** Stores the {@code values} of the columns from {@code first} under their names and, if free, their indexes. */
    public static PhpArray createWithBothKeys(List<String> names, int first, Object[] values) {
        PhpArray row = new PhpArray();
        for (int column = first; column < names.size(); column++) {
            row.put(names.get(column), values[column - first]);
            if (row.get(column) == null) row.put(column, values[column - first]);
        }
        return row;
    }

    /** Creates a row as mysqli and SQLite3 do. In {@code mode}, bit 0 selects names as keys, and bit 1 indexes. */
    public static PhpArray createRow(List<String> names, @Nullable PhpArray keyTemplate, Object[] values, long mode) {
        if ((mode & 2) == 0) return createWithNames(names, keyTemplate, values);
        if ((mode & 1) == 0) return PhpArray.of(values);
        PhpArray row = new PhpArray();
        for (int i = 0; i < values.length; i++) {
            row.put(i, values[i]);
            row.put(names.get(i), values[i]);
        }
        return row;
    }

    public static PhpStream createStream(Context context, String contents) {
        return new PhpStream(context, new MemoryBackend(Bytes.toArray(contents), "rb"), "rb");
    }
}
