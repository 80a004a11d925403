package phpjvm.runtime.lazy;

import java.lang.invoke.CallSite;
import java.lang.invoke.ConstantCallSite;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.call.OperandList;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.CycleCollector;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.TaggedValue;

/**
 * An unevaluated lazy argument. It evaluates its body once, caches the value, and releases its captures.
 *
 * <p>Most thunks are freed when their call returns, so each body caches one for reuse. Fields are written only if they
 * change, to avoid the GC write barrier.
 */
public final class Thunk extends RefCounted implements Supplier<Object> {
    /** The number of captures stored as {@link TaggedValue}s. Further captures are boxed in an array. */
    public static final int TAGGED_CAPTURE_COUNT = 3;

    private static final int SUSPENDED = 0;
    private static final int EVALUATING = 1;
    private static final int EVALUATED = 2;
    private static final int RELEASED = 3;

    private final FunctionBody body;
    private @Nullable Object receiver;
    private @Nullable Object first;
    private long firstBits;
    private @Nullable Object second;
    private long secondBits;
    private @Nullable Object third;
    private long thirdBits;
    private @Nullable Object @Nullable [] others;

    /** True if there is a receiver, or a capture other than an unboxed number. */
    private boolean ownsCaptures;

    private Object value = TaggedValue.INT;
    private long bits;
    private int state;

    private @Nullable TypeConstraint constraint;

    /** The declared type of the parameter that receives a thunk. */
    public interface TypeConstraint {
        /**
         * Consumes {@code value}, the result of {@code argument}, and returns it coerced to the type.
         *
         * @throws UnwindException a TypeError, if that is impossible under the strict_types of the argument's file
         */
        Object coerceLazyValue(Object value, PhpFunction argument);
    }

    private Thunk(FunctionBody body) {
        this.body = body;
    }

    /**
     * Links an {@code invokedynamic} site that creates a Supplier. All sites share this class, so none generates its
     * own.
     */
    public static CallSite bootstrap(MethodHandles.Lookup caller, String name, MethodType type)
            throws ReflectiveOperationException {
        return new ConstantCallSite(MethodHandles.lookup().findStatic(Thunk.class, "of", type));
    }

    static Supplier<Object> of(
            FunctionBody body,
            @Nullable Object receiver,
            @Nullable Object first,
            long firstBits,
            @Nullable Object second,
            long secondBits,
            @Nullable Object third,
            long thirdBits,
            @Nullable Object @Nullable [] others) {
        Thunk thunk = body.cachedThunk;
        if (thunk == null || thunk.state != RELEASED || !thunk.isFreed()) thunk = allocateThunk(body);
        thunk.refCount = 0;
        thunk.gcMark = CycleCollector.UNBUFFERED;
        thunk.state = SUSPENDED;
        if (thunk.constraint != null) thunk.constraint = null;
        if (thunk.first != first) thunk.first = first;
        if (thunk.second != second) thunk.second = second;
        if (thunk.third != third) thunk.third = third;
        thunk.firstBits = firstBits;
        thunk.secondBits = secondBits;
        thunk.thirdBits = thirdBits;
        if (receiver != null || others != null || isHeapValue(first) || isHeapValue(second) || isHeapValue(third))
            thunk.retainCaptures(receiver, others);
        return thunk;
    }

    private static boolean isHeapValue(@Nullable Object capture) {
        return capture != null && !(capture instanceof TaggedValue);
    }

    @OutOfLine
    private static Thunk allocateThunk(FunctionBody body) {
        Thunk thunk = new Thunk(body);
        if (body.cachedThunk == null) body.cachedThunk = thunk;
        return thunk;
    }

    @OutOfLine
    private void retainCaptures(@Nullable Object newReceiver, @Nullable Object @Nullable [] newOthers) {
        ownsCaptures = true;
        receiver = newReceiver;
        others = newOthers == null ? null : OperandList.unpackOperands(newOthers);
        RefCounts.retain(receiver);
        RefCounts.retain(first);
        RefCounts.retain(second);
        RefCounts.retain(third);
        if (others != null) for (Object other : others) RefCounts.retain(other);
    }

    @OutOfLine
    private @Nullable UnwindException releaseCaptures(@Nullable UnwindException pending) {
        ownsCaptures = false;
        UnwindException result = RefCounts.release(RefCounts.release(RefCounts.release(pending, first), second), third);
        if (others != null) result = RefCounts.releaseAll(result, others, 0, others.length);
        result = RefCounts.release(result, receiver);
        receiver = first = second = third = null;
        others = null;
        return result;
    }

    /** Sets the type that evaluation checks. A call passes a typed parameter only a new thunk. */
    public void setConstraint(TypeConstraint constraint) {
        this.constraint = constraint;
    }

    @Override
    public Object get() {
        return TaggedValue.box(force(body.context), bits);
    }

    /** Evaluates the body if necessary, and returns the borrowed {@link TaggedValue}. */
    public Object force(Context context) {
        if (state != EVALUATED) evaluateBody(context);
        context.bits = bits;
        return value;
    }

    private void evaluateBody(Context context) {
        if (state == EVALUATING) throw Errors.newError("Lazy argument depends on its own value");
        state = EVALUATING;
        try {
            Object result =
                    body.evaluateLazyArgument(receiver, first, firstBits, second, secondBits, third, thirdBits, others);
            if (constraint != null)
                result = constraint.coerceLazyValue(TaggedValue.box(result, context.bits), body.function);
            if (value != result) value = result;
        } catch (RuntimeException | Error thrown) {
            state = SUSPENDED;
            throw thrown;
        }
        bits = context.bits;
        state = EVALUATED;
        if (ownsCaptures) UnwindException.throwIfPending(releaseCaptures(null));
    }

    /** Releases a lazy parameter, where {@code stored} is a Thunk or an ordinary value. */
    public static void releaseParameter(@Nullable Object stored) {
        if (stored instanceof Thunk thunk
                && thunk.refCount == 1
                && !thunk.ownsCaptures
                && (thunk.state == SUSPENDED || thunk.value instanceof TaggedValue)) {
            thunk.markFreed();
            thunk.state = RELEASED;
        } else {
            RefCounts.release(stored);
        }
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        if (ownsCaptures) {
            visitor.visit(first);
            visitor.visit(second);
            visitor.visit(third);
            if (others != null) for (Object other : others) visitor.visit(other);
            visitor.visit(receiver);
        }
        visitor.visit(value);
    }

    @Override
    public @Nullable UnwindException releaseContents(@Nullable UnwindException pending) {
        UnwindException result = RefCounts.release(ownsCaptures ? releaseCaptures(pending) : pending, value);
        if (isHeapValue(value)) value = TaggedValue.INT;
        state = RELEASED;
        return result;
    }
}
