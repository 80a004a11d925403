package phpjvm.stdlib.json;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.RequestSnapshot;
import phpjvm.runtime.gc.RefCounted;

/** The per-context state of the json functions. */
public final class JsonState implements RequestSnapshot.Restorable {
    long lastError;

    /** The objects currently being encoded, including those of outer calls. */
    final Set<RefCounted> activeObjects = Collections.newSetFromMap(new IdentityHashMap<>());

    /** Recently decoded keys, indexed by a hash of their bytes. Reusing a String also reuses its cached hash code. */
    final @Nullable String[] keyCache = new String[512];

    public JsonState(Context context) {}

    @Override
    public Runnable captureState(RequestSnapshot checkpoint) {
        return () -> lastError = 0;
    }
}
