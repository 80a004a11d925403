package phpjvm.runtime.call;

import org.jspecify.annotations.Nullable;

/**
 * A function that is too large for one JVM method. Each part is a separate class, and the frame's state selects the
 * next part.
 */
public abstract class SplitFunctionBody extends FunctionBody {
    /** A state is the part number shifted left by this amount, plus the index of an entry point in that part. */
    public static final int PART_SHIFT = 12;

    private final @Nullable FunctionBody[] parts;

    protected SplitFunctionBody(PhpFunction function, int partCount) {
        super(function);
        parts = new FunctionBody[partCount];
    }

    protected abstract Object newPart(int number, PhpFunction function);

    /** A part returns null to continue in another part. */
    @Override
    public final Object resumeFrame(HeapFrame frame) {
        while (true) {
            Object result = getPart(frame.state).resumeFrame(frame);
            if (result != null) return result;
        }
    }

    @Override
    public final String getOwnedTempSlots(int state) {
        return getPart(state).getOwnedTempSlots(state);
    }

    private FunctionBody getPart(int state) {
        int number = state >>> PART_SHIFT;
        FunctionBody part = parts[number];
        if (part == null) {
            part = (FunctionBody) newPart(number, function);
            parts[number] = part;
        }
        return part;
    }
}
