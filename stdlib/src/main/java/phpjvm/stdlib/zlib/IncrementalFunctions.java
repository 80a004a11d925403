package phpjvm.stdlib.zlib;

import java.util.Objects;
import java.util.zip.DataFormatException;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.core.OpaqueObject;
import phpjvm.stdlib.zlib.codec.Compressor;
import phpjvm.stdlib.zlib.codec.Decompressor;
import phpjvm.stdlib.zlib.codec.Framing;

/**
 * Incremental compression and decompression. The JDK fixes the window, memory level and strategy at zlib's defaults.
 */
public final class IncrementalFunctions {
    @BuiltinConstant
    public static final long ZLIB_NO_FLUSH = 0;

    @BuiltinConstant
    public static final long ZLIB_PARTIAL_FLUSH = 1;

    @BuiltinConstant
    public static final long ZLIB_SYNC_FLUSH = 2;

    @BuiltinConstant
    public static final long ZLIB_FULL_FLUSH = 3;

    @BuiltinConstant
    public static final long ZLIB_FINISH = 4;

    @BuiltinConstant
    public static final long ZLIB_BLOCK = 5;

    @BuiltinConstant
    public static final long ZLIB_DEFAULT_STRATEGY = 0;

    @BuiltinConstant
    public static final long ZLIB_FILTERED = 1;

    @BuiltinConstant
    public static final long ZLIB_HUFFMAN_ONLY = 2;

    @BuiltinConstant
    public static final long ZLIB_RLE = 3;

    @BuiltinConstant
    public static final long ZLIB_FIXED = 4;

    @BuiltinConstant
    public static final long ZLIB_OK = 0;

    @BuiltinConstant
    public static final long ZLIB_STREAM_END = 1;

    @BuiltinConstant
    public static final long ZLIB_NEED_DICT = 2;

    @BuiltinConstant
    public static final long ZLIB_ERRNO = -1;

    @BuiltinConstant
    public static final long ZLIB_STREAM_ERROR = -2;

    @BuiltinConstant
    public static final long ZLIB_DATA_ERROR = -3;

    @BuiltinConstant
    public static final long ZLIB_MEM_ERROR = -4;

    @BuiltinConstant
    public static final long ZLIB_BUF_ERROR = -5;

    @BuiltinConstant
    public static final long ZLIB_VERSION_ERROR = -6;

    private IncrementalFunctions() {}

    /** The object that deflate_init() returns. */
    @BuiltinClass(
            value = "DeflateContext",
            flags = OpaqueObject.CLASS_FLAGS,
            instantiationError = "Cannot directly construct DeflateContext, use deflate_init() instead")
    public static final class DeflateContext extends OpaqueObject {
        private @Nullable Compressor compressor;

        public DeflateContext(PhpClass cls) {
            super(cls);
        }
    }

    /** The object that inflate_init() returns. */
    @BuiltinClass(
            value = "InflateContext",
            flags = OpaqueObject.CLASS_FLAGS,
            instantiationError = "Cannot directly construct InflateContext, use inflate_init() instead")
    public static final class InflateContext extends OpaqueObject {
        private Framing framing = Framing.RAW;
        private String dictionary = "";
        private @Nullable Decompressor decompressor;
        private long status = ZLIB_OK;

        public InflateContext(PhpClass cls) {
            super(cls);
        }
    }

    private static @Nullable Object getOption(Object options, String name) {
        return options instanceof PhpArray array ? array.get(name) : ((PhpObject) options).getPropertyUnchecked(name);
    }

    private static String parseDictionary(Object options) {
        Object option = getOption(options, "dictionary");
        if (option == null) return "";
        if (option instanceof String bytes) return bytes;
        if (!(option instanceof PhpArray words))
            throw BuiltinErrors.newArgumentTypeError(2, "zero-terminated string or array", option);
        StringBuilder joined = new StringBuilder();
        for (int index = words.getFirstPosition(); index >= 0; index = words.getNextPosition(index)) {
            String word = Values.toStr(words.getValueAt(index));
            if (word.isEmpty()) throw BuiltinErrors.newArgumentValueError(2, "must not contain empty strings");
            if (word.indexOf('\0') >= 0)
                throw BuiltinErrors.newArgumentValueError(2, "must not contain strings with null bytes");
            joined.append(word).append('\0');
        }
        return joined.toString();
    }

    private static void checkFlushMode(long mode) {
        if (mode >= ZLIB_NO_FLUSH && mode <= ZLIB_BLOCK) return;
        throw BuiltinErrors.newArgumentValueError(
                3,
                "must be one of ZLIB_NO_FLUSH, ZLIB_PARTIAL_FLUSH, ZLIB_SYNC_FLUSH, ZLIB_FULL_FLUSH, ZLIB_BLOCK, or ZLIB_FINISH");
    }

    @Builtin("deflate_init")
    @PhpType("DeflateContext|false")
    public static Object deflateInit(
            Context context, long encoding, @PhpType("object|array") @Default("[]") Object options) {
        long level = Values.toInt(Objects.requireNonNullElse(getOption(options, "level"), -1L));
        if (!Compressor.isLevel(level))
            throw Errors.newValueError("deflate_init(): \"level\" option must be between -1 and 9");
        if (!ZlibFunctions.isEncoding(encoding))
            throw BuiltinErrors.newArgumentValueError(
                    1, "must be one of ZLIB_ENCODING_RAW, ZLIB_ENCODING_GZIP, or ZLIB_ENCODING_DEFLATE");
        Compressor compressor = new Compressor(Framing.ofWindow(encoding), (int) level);
        String dictionary = parseDictionary(options);
        if (!dictionary.isEmpty() && encoding != ZlibFunctions.ZLIB_ENCODING_GZIP) compressor.setDictionary(dictionary);
        DeflateContext state = new DeflateContext(context.prepareBuiltinClass("DeflateContext"));
        state.compressor = compressor;
        return state;
    }

    @Builtin("deflate_add")
    @PhpType("string|false")
    public static Object deflateAdd(DeflateContext context, String data, @Default("ZLIB_SYNC_FLUSH") long flushMode) {
        checkFlushMode(flushMode);
        Compressor compressor = Objects.requireNonNull(context.compressor);
        if (flushMode == ZLIB_FINISH) return compressor.compressAndFinish(data);
        if (data.isEmpty()) return "";
        return flushMode == ZLIB_NO_FLUSH
                ? compressor.compressChunk(data)
                : compressor.compressAndFlush(data, flushMode == ZLIB_FULL_FLUSH);
    }

    @Builtin("inflate_init")
    @PhpType("InflateContext|false")
    public static Object inflateInit(
            Context context, long encoding, @PhpType("object|array") @Default("[]") Object options) {
        if (!ZlibFunctions.isEncoding(encoding))
            throw Errors.newValueError(
                    "Encoding mode must be ZLIB_ENCODING_RAW, ZLIB_ENCODING_GZIP or ZLIB_ENCODING_DEFLATE");
        String dictionary = parseDictionary(options);
        InflateContext state = new InflateContext(context.prepareBuiltinClass("InflateContext"));
        state.framing = Framing.ofWindow(encoding);
        state.dictionary = dictionary;
        return state;
    }

    @Builtin("inflate_add")
    @PhpType("string|false")
    public static Object inflateAdd(InflateContext context, String data, @Default("ZLIB_SYNC_FLUSH") long flushMode) {
        checkFlushMode(flushMode);
        Decompressor decompressor = context.decompressor;
        if (decompressor == null || decompressor.isFinished()) {
            decompressor = new Decompressor(context.framing);
            decompressor.setDictionary(context.dictionary);
            context.decompressor = decompressor;
        }
        try {
            String result = decompressor.decompressChunk(data, Long.MAX_VALUE);
            context.status =
                    decompressor.isFinished() ? ZLIB_STREAM_END : flushMode == ZLIB_FINISH ? ZLIB_BUF_ERROR : ZLIB_OK;
            return result;
        } catch (DataFormatException e) {
            context.status = ZLIB_DATA_ERROR;
            BuiltinErrors.raiseWarning(
                    e instanceof Decompressor.DictionaryException ? String.valueOf(e.getMessage()) : "data error");
            return false;
        }
    }

    @Builtin("inflate_get_status")
    public static long inflateGetStatus(InflateContext context) {
        return context.status;
    }

    @Builtin("inflate_get_read_len")
    public static long inflateGetReadLen(InflateContext context) {
        return context.decompressor == null ? 0 : context.decompressor.getBytesRead();
    }
}
