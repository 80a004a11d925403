package phpjvm.stdlib.standard.string;

import java.time.Instant;
import java.util.concurrent.ThreadLocalRandom;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.text.Ascii;

/** Implements uniqid(). An instance holds the context's last timestamp. */
public final class UniqueIds {
    private Instant last = Instant.EPOCH;

    public UniqueIds(Context context) {}

    @Builtin("uniqid")
    public static String uniqid(
            Context context, @Default("\"\"") String prefix, @Default("false") boolean moreEntropy) {
        UniqueIds ids = context.getState(UniqueIds.class);
        Instant now;
        do {
            now = Instant.now().truncatedTo(java.time.temporal.ChronoUnit.MICROS);
        } while (now.equals(ids.last));
        ids.last = now;
        Object[] parts = {Ascii.truncateAtNul(prefix), now.getEpochSecond(), now.getNano() / 1000L};
        String id = Printf.format("%s%08x%05x", parts, 0);
        return moreEntropy
                ? id + FloatFormats.formatFixed(ThreadLocalRandom.current().nextInt(1_000_000_000) / 1e8, 8)
                : id;
    }
}
