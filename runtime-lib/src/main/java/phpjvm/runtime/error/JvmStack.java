package phpjvm.runtime.error;

import java.lang.reflect.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;

/** The JVM frames at one point of execution. They are decoded on demand, which costs several times as much as capturing them. */
final class JvmStack {
    /** HotSpot's default {@code MaxJavaStackTraceDepth}, which a jar cannot change. */
    private static final int MAX_THROWABLE_DEPTH = 1024;

    /** Up to this many captures, decoding each is cheaper than initializing reflection. */
    private static final int CAPTURES_BEFORE_REFLECTION = 200;

    private final Throwable throwable;

    /** All frames if the Throwable is truncated, otherwise empty. */
    private final List<StackWalker.StackFrame> deepFrames;

    /** Reads a Throwable's frame count without decoding the frames, if {@code java.lang} is open to the runtime. */
    private static final class DepthReader {
        private static final @Nullable Field DEPTH = findDepthField();

        private static @Nullable Field findDepthField() {
            for (Field field : Throwable.class.getDeclaredFields())
                if (field.getName().equals("depth") && field.trySetAccessible()) return field;
            return null;
        }

        static int getDepth(Throwable throwable) {
            try {
                return DEPTH == null ? throwable.getStackTrace().length : DEPTH.getInt(throwable);
            } catch (IllegalAccessException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    private JvmStack(Throwable throwable, List<StackWalker.StackFrame> deepFrames) {
        this.throwable = throwable;
        this.deepFrames = deepFrames;
    }

    /** Returns the innermost frames, at most {@link #MAX_THROWABLE_DEPTH}, at the creation of {@code throwable}. */
    static JvmStack of(Throwable throwable) {
        return new JvmStack(throwable, List.of());
    }

    /** Captures the current stack at any depth. */
    static JvmStack captureAllFrames(Context context) {
        Throwable throwable = new Throwable();
        int depth = context.stackCaptureCount++ < CAPTURES_BEFORE_REFLECTION
                ? throwable.getStackTrace().length
                : DepthReader.getDepth(throwable);
        return depth < MAX_THROWABLE_DEPTH
                ? of(throwable)
                : new JvmStack(throwable, StackWalker.getInstance().walk(frames -> frames.toList()));
    }

    /** Returns the innermost frames, at most {@link #MAX_THROWABLE_DEPTH}. */
    StackTraceElement[] getInnermostElements() {
        return throwable.getStackTrace();
    }

    StackTraceElement[] getElements() {
        if (deepFrames.isEmpty()) return getInnermostElements();
        return deepFrames.stream()
                .map(StackWalker.StackFrame::toStackTraceElement)
                .toArray(StackTraceElement[]::new);
    }
}
