package phpjvm.stdlib.standard.stream;

import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.iconv.IconvFunctions;
import phpjvm.stdlib.mbstring.codec.Codec;

/** The filter convert.iconv.FROM/TO, or convert.iconv.FROM.TO. */
final class IconvFilter extends ConversionFilter {
    static final String PREFIX = "convert.iconv.";

    private final String from;
    private final String to;
    private final Codec source;
    /** True if chunks cannot be converted independently, because of shift states or a byte order mark. */
    private final boolean buffersAllInput;

    private final StringBuilder pending = new StringBuilder();

    private IconvFilter(String name, String from, String to, Codec source, Codec target) {
        super(name);
        this.from = from;
        this.to = to;
        this.source = source;
        buffersAllInput =
                source.isStateful() || target.isStateful() || usesByteOrderMark(from) || usesByteOrderMark(to);
    }

    private static boolean usesByteOrderMark(String charset) {
        return List.of("UTF-16", "UTF-32", "UCS-2", "UCS-4")
                .contains(Bytes.toUpperCase(charset).split("//", -1)[0]);
    }

    static @Nullable Filter createFilter(String name) {
        int separator = PREFIX.length();
        while (separator < name.length() && name.charAt(separator) != '/' && name.charAt(separator) != '.') separator++;
        if (separator == name.length()) return null;
        String from = name.substring(PREFIX.length(), separator);
        String to = name.substring(separator + 1);
        Codec source = IconvFunctions.findCodec(from);
        Codec target = IconvFunctions.findCodec(to);
        return source == null || target == null ? null : new IconvFilter(name, from, to, source, target);
    }

    @Override
    @Nullable
    String convertChunk(String bytes, FlushMode flush) {
        pending.append(bytes);
        int end = flush == FlushMode.CLOSE ? pending.length() : buffersAllInput ? 0 : findCompletePrefixEnd();
        String chunk = pending.substring(0, end);
        pending.delete(0, end);
        return IconvFunctions.iconv(from, to, chunk) instanceof String converted ? converted : null;
    }

    private int findCompletePrefixEnd() {
        for (int end = pending.length(); end > 0; end--) {
            int[] text = source.decode(pending.substring(0, end));
            if (text.length == 0 || text[text.length - 1] != Codec.TRUNCATED) return end;
        }
        return 0;
    }

    @Override
    void reportFailure() {
        BuiltinErrors.raiseWarning(
                "iconv stream filter (\"" + from + "\"=>\"" + to + "\"): invalid multibyte sequence");
    }
}
