package phpjvm.stdlib.hash;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.Sensitive;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Resource;
import phpjvm.stdlib.standard.stream.PhpStream;
import phpjvm.stdlib.standard.stream.Streams;
import phpjvm.stdlib.standard.string.DigestFunctions;

/** Hashes of files and streams. */
public final class FileHashFunctions {
    private FileHashFunctions() {}

    /** Hashes the file {@code filename}, the built-in's argument 2. Returns false if it cannot be read. */
    private static boolean updateFromFile(Context context, Hasher hasher, String filename, @Nullable Resource options) {
        Streams streams = Streams.of(context);
        PhpStream stream = streams.openRetained(
                Streams.checkPath(filename, 2),
                "rb",
                false,
                options == null ? null : streams.resolveStreamContext(options));
        if (stream == null) return false;
        try {
            return hasher.update(stream, Long.MAX_VALUE) >= 0;
        } finally {
            stream.release();
        }
    }

    private static Object digestFile(Context context, Hasher hasher, String filename, boolean binary) {
        return updateFromFile(context, hasher, filename, null)
                ? DigestFunctions.formatDigest(hasher.finishDigest(), binary)
                : (Object) false;
    }

    @Builtin("hash_file")
    public static @PhpType("string|false") Object hashFile(
            Context context,
            String algo,
            String filename,
            @Default("false") boolean binary,
            @Default("[]") PhpArray options) {
        return digestFile(context, Algorithms.createHasher(algo, options), filename, binary);
    }

    @Builtin("hash_hmac_file")
    public static @PhpType("string|false") Object hashHmacFile(
            Context context, String algo, String filename, @Sensitive String key, @Default("false") boolean binary) {
        return digestFile(
                context, Hmac.of(Algorithms.createCryptographicHasher(algo), Bytes.toArray(key)), filename, binary);
    }

    @Builtin("hash_update_file")
    public static boolean updateFile(
            Context phpContext,
            HashContext context,
            String filename,
            @Default("null") @Nullable Resource streamContext) {
        return updateFromFile(phpContext, context.getHasher(), filename, streamContext);
    }

    @Builtin("hash_update_stream")
    public static long updateStream(
            Context phpContext, HashContext context, Resource stream, @Default("-1") long length) {
        return Math.max(0, context.getHasher().update(PhpStream.of(stream, 2), length < 0 ? Long.MAX_VALUE : length));
    }
}
