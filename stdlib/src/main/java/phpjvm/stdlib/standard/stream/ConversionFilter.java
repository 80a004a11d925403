package phpjvm.stdlib.standard.stream;

import java.util.Deque;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.builtin.BuiltinErrors;

/** A built-in filter that converts each input chunk to an output chunk. */
abstract class ConversionFilter extends Filter {
    private final String name;

    ConversionFilter(String name) {
        this.name = name;
    }

    /** Returns the converted {@code bytes}, or null if they are malformed. */
    abstract @Nullable String convertChunk(String bytes, FlushMode flush);

    void reportFailure() {
        BuiltinErrors.raiseWarning("Stream filter (" + name + "): invalid byte sequence");
    }

    @Override
    final long applyFilter(PhpStream stream, Deque<String> input, Deque<String> output, FlushMode flush) {
        String bytes = String.join("", input);
        consumed = bytes.length();
        String converted = convertChunk(bytes, flush);
        if (converted == null) {
            reportFailure();
            return StreamConstants.PSFS_ERR_FATAL;
        }
        if (!converted.isEmpty()) output.add(converted);
        return StreamConstants.PSFS_PASS_ON;
    }
}
