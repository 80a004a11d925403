package phpjvm.stdlib.spl;

import phpjvm.runtime.Context;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.stdlib.standard.serialize.Serializer;

/** Writes the format that {@link LegacyReader} parses. */
public final class LegacyWriter implements AutoCloseable {
    private final Serializer serializer;
    private final StringBuilder text = new StringBuilder();

    public LegacyWriter(Context context) {
        serializer = Serializer.open(context);
    }

    /** Appends {@code delimiter} and the serialized {@code value}, which is freed if it is unowned. */
    public void writeValue(String delimiter, Object value) {
        RefCounts.retain(value);
        try {
            text.append(delimiter).append(serializer.serialize(value));
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(value);
        }
        RefCounts.release(value);
    }

    public void writeText(String delimiter) {
        text.append(delimiter);
    }

    public String getText() {
        return text.toString();
    }

    @Override
    public void close() {
        serializer.close();
    }
}
