package phpjvm.stdlib.standard.stream;

import java.util.zip.DataFormatException;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.zlib.codec.Compressor;
import phpjvm.stdlib.zlib.codec.Decompressor;
import phpjvm.stdlib.zlib.codec.Framing;

/** The zlib.deflate and zlib.inflate filters. */
final class ZlibFilters {
    private ZlibFilters() {}

    static @Nullable Filter createFilter(String name, @Nullable Object parameters) {
        Object level = parameters instanceof PhpArray array ? array.get("level") : parameters;
        Object window = parameters instanceof PhpArray array ? array.get("window") : null;
        Framing framing = window == null ? Framing.RAW : Framing.ofWindow(Values.toInt(window));
        if (name.equals("zlib.inflate")) return new InflateFilter(name, new Decompressor(framing));
        if (!name.equals("zlib.deflate")) return null;
        long number = level == null || level == Null.NULL || level instanceof PhpObject ? -1 : Values.toInt(level);
        if (!Compressor.isLevel(number))
            BuiltinErrors.raiseWarning("Invalid compression level specified. (" + number + ")");
        return new DeflateFilter(name, new Compressor(framing, Compressor.isLevel(number) ? (int) number : -1));
    }

    private static final class DeflateFilter extends ConversionFilter {
        private final Compressor compressor;
        private boolean dirty;

        DeflateFilter(String name, Compressor compressor) {
            super(name);
            this.compressor = compressor;
        }

        @Override
        String convertChunk(String bytes, FlushMode flush) {
            dirty |= !bytes.isEmpty();
            if (flush == FlushMode.CLOSE) return compressor.compressAndFinish(bytes);
            if (flush == FlushMode.NONE || !dirty) return compressor.compressChunk(bytes);
            dirty = false;
            return compressor.compressAndFlush(bytes, false);
        }

        @Override
        void close() {
            compressor.close();
        }
    }

    private static final class InflateFilter extends ConversionFilter {
        private final Decompressor decompressor;

        InflateFilter(String name, Decompressor decompressor) {
            super(name);
            this.decompressor = decompressor;
        }

        @Override
        @Nullable
        String convertChunk(String bytes, FlushMode flush) {
            try {
                return decompressor.isFinished() ? "" : decompressor.decompressChunk(bytes, Long.MAX_VALUE);
            } catch (DataFormatException _) {
                return null;
            }
        }

        @Override
        void reportFailure() {
            BuiltinErrors.raiseNotice("zlib: data error");
        }

        @Override
        void close() {
            decompressor.close();
        }
    }
}
