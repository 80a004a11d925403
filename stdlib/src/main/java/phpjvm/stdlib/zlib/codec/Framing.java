package phpjvm.stdlib.zlib.codec;

/** The container format around deflate data. */
public enum Framing {
    RAW,
    ZLIB,
    GZIP,
    /** For decompression: zlib or gzip, detected from the header. */
    AUTO_DETECT;

    static final String GZIP_MAGIC = "\u001f\u008b";

    /** Returns the framing that zlib's windowBits parameter selects. The ZLIB_ENCODING_* constants are such values. */
    public static Framing ofWindow(long bits) {
        return bits < 0 ? RAW : bits < 16 ? ZLIB : bits < 32 ? GZIP : AUTO_DETECT;
    }

    public static boolean hasGzipMagic(String bytes) {
        return bytes.startsWith(GZIP_MAGIC);
    }

    /** Returns the trailer of a gzip member: {@code checksum} and {@code length}, little-endian. */
    static String encodeGzipTrailer(long checksum, long length) {
        StringBuilder trailer = new StringBuilder();
        for (long bits = length << 32 | checksum; trailer.length() < 8; bits >>>= 8)
            trailer.append((char) (bits & 0xff));
        return trailer.toString();
    }
}
