package phpjvm.stdlib.standard.serialize;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.RequestSnapshot;
import phpjvm.runtime.object.PhpObject;

/**
 * The active serializer and unserializer. A nested call from a Serializable method shares their back-reference
 * numbering; a call from a magic method or an autoloader does not.
 */
public final class SerializationState implements RequestSnapshot.Restorable {
    @Nullable
    Serializer serializer;

    @Nullable
    Unserializer unserializer;

    public SerializationState(Context context) {}

    /** A fiber that stays suspended inside a call must not share its back references with a later request. */
    @Override
    public Runnable captureState(RequestSnapshot snapshot) {
        return () -> {
            serializer = null;
            unserializer = null;
        };
    }

    <T extends @Nullable Object> T runIsolated(Supplier<T> code) {
        Serializer outerSerializer = serializer;
        Unserializer outerUnserializer = unserializer;
        serializer = null;
        unserializer = null;
        try {
            return code.get();
        } finally {
            serializer = outerSerializer;
            unserializer = outerUnserializer;
        }
    }

    Object callIsolated(PhpObject object, String lowerName, Object... arguments) {
        return runIsolated(new Supplier<Object>() {
            @Override
            public Object get() {
                return object.callMethod(lowerName, arguments);
            }
        });
    }
}
