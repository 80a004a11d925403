package phpjvm.stdlib.openssl;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.value.Ref;
import phpjvm.stdlib.random.RandomFunctions;

/** openssl_random_pseudo_bytes(), which reads the same source as random_bytes(). */
public final class RandomBytesFunctions {
    private RandomBytesFunctions() {}

    @Builtin("openssl_random_pseudo_bytes")
    public static String randomPseudoBytes(Context context, long length, @Default("null") @Nullable Ref strongResult) {
        String bytes = RandomFunctions.randomBytes(context, length);
        if (strongResult != null) strongResult.assign(true, 0, false);
        return bytes;
    }
}
