package phpjvm.stdlib.zlib;

import java.util.zip.DataFormatException;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.stdlib.zlib.codec.Compressor;
import phpjvm.stdlib.zlib.codec.Decompressor;
import phpjvm.stdlib.zlib.codec.Framing;

/** Compresses and uncompresses whole strings. */
public final class ZlibFunctions {
    @BuiltinConstant
    public static final long ZLIB_ENCODING_RAW = -15;

    @BuiltinConstant
    public static final long ZLIB_ENCODING_DEFLATE = 15;

    @BuiltinConstant
    public static final long ZLIB_ENCODING_GZIP = 31;

    @BuiltinConstant
    public static final long FORCE_DEFLATE = ZLIB_ENCODING_DEFLATE;

    @BuiltinConstant
    public static final long FORCE_GZIP = ZLIB_ENCODING_GZIP;

    /** The oldest zlib release whose behaviour the JDK's may have; the JDK does not report its version. */
    @BuiltinConstant
    public static final String ZLIB_VERSION = "1.2.11";

    @BuiltinConstant
    public static final long ZLIB_VERNUM = 0x12b0;

    private ZlibFunctions() {}

    static boolean isEncoding(long number) {
        return number == ZLIB_ENCODING_RAW || number == ZLIB_ENCODING_DEFLATE || number == ZLIB_ENCODING_GZIP;
    }

    private static String compressString(
            String data, long level, int levelArgument, long encoding, int encodingArgument) {
        if (!Compressor.isLevel(level))
            throw BuiltinErrors.newArgumentValueError(levelArgument, "must be between -1 and 9");
        if (!isEncoding(encoding)) {
            throw BuiltinErrors.newArgumentValueError(
                    encodingArgument, "must be one of ZLIB_ENCODING_RAW, ZLIB_ENCODING_GZIP, or ZLIB_ENCODING_DEFLATE");
        }
        Compressor compressor = new Compressor(Framing.ofWindow(encoding), (int) level);
        try {
            return compressor.compressAndFinish(data);
        } finally {
            compressor.close();
        }
    }

    private static Object decompressString(String data, long maxLength, Framing framing) {
        if (maxLength < 0) throw BuiltinErrors.newArgumentValueError(2, "must be greater than or equal to 0");
        long limit = maxLength == 0 ? Long.MAX_VALUE : maxLength;
        Decompressor decompressor = new Decompressor(framing);
        String message = "data error";
        try {
            String result = decompressor.decompressChunk(data, limit);
            if (result.length() > limit) message = "insufficient memory";
            else if (decompressor.isFinished()) return result;
        } catch (DataFormatException _) {
            if (framing == Framing.AUTO_DETECT) return decompressString(data, maxLength, Framing.RAW);
        } finally {
            decompressor.close();
        }
        BuiltinErrors.raiseWarning(message);
        return false;
    }

    @Builtin("zlib_encode")
    @PhpType("string|false")
    public static Object zlibEncode(String data, long encoding, @Default("-1") long level) {
        return compressString(data, level, 3, encoding, 2);
    }

    @Builtin("gzdeflate")
    @PhpType("string|false")
    public static Object gzdeflate(
            String data, @Default("-1") long level, @Default("ZLIB_ENCODING_RAW") long encoding) {
        return compressString(data, level, 2, encoding, 3);
    }

    @Builtin("gzencode")
    @PhpType("string|false")
    public static Object gzencode(
            String data, @Default("-1") long level, @Default("ZLIB_ENCODING_GZIP") long encoding) {
        return compressString(data, level, 2, encoding, 3);
    }

    @Builtin("gzcompress")
    @PhpType("string|false")
    public static Object gzcompress(
            String data, @Default("-1") long level, @Default("ZLIB_ENCODING_DEFLATE") long encoding) {
        return compressString(data, level, 2, encoding, 3);
    }

    @Builtin("zlib_decode")
    @PhpType("string|false")
    public static Object zlibDecode(String data, @Default("0") long maxLength) {
        return decompressString(data, maxLength, Framing.AUTO_DETECT);
    }

    @Builtin("gzinflate")
    @PhpType("string|false")
    public static Object gzinflate(String data, @Default("0") long maxLength) {
        return decompressString(data, maxLength, Framing.RAW);
    }

    @Builtin("gzdecode")
    @PhpType("string|false")
    public static Object gzdecode(String data, @Default("0") long maxLength) {
        return decompressString(data, maxLength, Framing.GZIP);
    }

    @Builtin("gzuncompress")
    @PhpType("string|false")
    public static Object gzuncompress(String data, @Default("0") long maxLength) {
        return decompressString(data, maxLength, Framing.ZLIB);
    }
}
