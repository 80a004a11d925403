package phpjvm.stdlib.openssl;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import javax.crypto.BadPaddingException;
import phpjvm.runtime.Context;
import phpjvm.runtime.RequestSnapshot;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.value.Bytes;

/** The messages that openssl_error_string() returns, oldest first. */
public final class ErrorQueue implements RequestSnapshot.Restorable {
    private static final int CAPACITY = 16;

    private final Deque<String> messages = new ArrayDeque<>();

    public ErrorQueue(Context context) {}

    @Override
    public Runnable captureState(RequestSnapshot snapshot) {
        return messages::clear;
    }

    /** Records {@code failure} and returns false. */
    static boolean recordFailure(Context context, Exception failure) {
        Deque<String> messages = context.getState(ErrorQueue.class).messages;
        if (messages.size() == CAPACITY) messages.removeFirst();
        String message = Objects.requireNonNullElse(
                failure.getMessage(), failure.getClass().getSimpleName());
        if (failure instanceof BadPaddingException) message = "error:1C800064:Provider routines::bad decrypt";
        messages.add(
                message.startsWith("error:") ? message : "error:00000000:JDK routines::" + Bytes.fromJava(message));
        return false;
    }

    @Builtin("openssl_error_string")
    @PhpType("string|false")
    public static Object takeErrorString(Context context) {
        return Objects.<Object>requireNonNullElse(
                context.getState(ErrorQueue.class).messages.poll(), false);
    }
}
