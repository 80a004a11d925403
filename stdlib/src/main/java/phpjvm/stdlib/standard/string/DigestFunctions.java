package phpjvm.stdlib.standard.string;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.value.Bytes;

/** crc32(), md5() and sha1(). */
public final class DigestFunctions {
    private DigestFunctions() {}

    /** Per-context digest instances, cached because a provider lookup costs more than hashing a short string. */
    public static final class Digests {
        private @Nullable MessageDigest md5;
        private @Nullable MessageDigest sha1;

        public Digests(Context context) {}
    }

    /** Returns a new instance of a digest algorithm that every JDK provides. */
    public static MessageDigest createDigest(String name) {
        try {
            return MessageDigest.getInstance(name);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    public static String formatDigest(byte[] digest, boolean binary) {
        return binary ? Bytes.of(digest) : ByteFunctions.bin2hex(Bytes.of(digest));
    }

    @Builtin("crc32")
    public static long crc32(String string) {
        CRC32 checksum = new CRC32();
        checksum.update(Bytes.toArray(string));
        return checksum.getValue();
    }

    @Builtin("md5")
    public static String md5(String string, @Default("false") boolean binary) {
        Digests digests = Context.getCurrent().getState(Digests.class);
        if (digests.md5 == null) digests.md5 = createDigest("MD5");
        return formatDigest(digests.md5.digest(Bytes.toArray(string)), binary);
    }

    @Builtin("sha1")
    public static String sha1(String string, @Default("false") boolean binary) {
        Digests digests = Context.getCurrent().getState(Digests.class);
        if (digests.sha1 == null) digests.sha1 = createDigest("SHA-1");
        return formatDigest(digests.sha1.digest(Bytes.toArray(string)), binary);
    }
}
