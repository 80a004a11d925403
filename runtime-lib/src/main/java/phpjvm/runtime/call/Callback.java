package phpjvm.runtime.call;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.RefCounts;

/**
 * A resolved {@code callable}. Arguments are borrowed, so the call frees an unowned one. The result is unowned: store
 * it, return it, or pass it to {@link RefCounts#freeIfUnowned}.
 */
public final class Callback extends RefCounted {
    public final FunctionBody code;
    public final @Nullable Object self;

    /** The PHP value from which this callback was resolved. */
    public final Object value;

    public Callback(FunctionBody code, @Nullable Object self, Object value) {
        this.code = code;
        this.self = self;
        this.value = RefCounts.retainAndGet(value);
        RefCounts.retain(self);
    }

    public Object call(Object... arguments) {
        return code.invoke(self, arguments);
    }

    /**
     * The fast path for loops, like {@link #call2}. The argument must not be a Ref, and the caller must own a reference
     * to this callback.
     */
    public Object call1(Object first) {
        if (!code.takesNoReferences()) return call(first);
        return code.toUnownedValue(code.call1(self, RefCounts.retainAndGet(first), 0, 0));
    }

    public Object call2(Object first, Object second) {
        if (!code.takesNoReferences()) return call(first, second);
        return code.toUnownedValue(
                code.call2(self, RefCounts.retainAndGet(first), 0, RefCounts.retainAndGet(second), 0, 0));
    }

    /** Calls with the entries of {@code arguments}. String keys are parameter names. */
    @Operation(effect = Operation.Effect.REENTERS)
    public Object callWith(PhpArray arguments) {
        if (arguments.isPacked() && !(code instanceof MagicCall)) {
            Object[] positional = new Object[arguments.size()];
            for (int i = 0; i < positional.length; i++)
                positional[i] = arguments.getValueOrRefAt(arguments.getListPosition(i));
            return call(positional);
        }
        Arguments list = RefCounts.retainAndGet(new Arguments(code));
        try {
            list.addAll(arguments);
            return code.invokeOwned(self, list.takeArguments());
        } finally {
            list.release();
        }
    }

    /** Calls like {@link #callWith}, then frees this callback if it is unowned. */
    public Object callOnce(PhpArray arguments) {
        retain();
        Object result;
        try {
            result = callWith(arguments);
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(this);
        }
        releaseWithoutFree();
        RefCounts.freeContainerIfUnowned(this, result);
        return result;
    }

    /** Returns true if {@code other} calls the same function on the same receiver. */
    public boolean hasSameTarget(Callback other) {
        boolean magic = code instanceof MagicCall
                && other.code instanceof MagicCall
                && code.function.name.equals(other.code.function.name);
        return self == other.self && (magic || code.function == other.code.function);
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        visitor.visit(value);
        visitor.visit(self);
    }

    @Override
    public @Nullable UnwindException releaseContents(@Nullable UnwindException pending) {
        return RefCounts.release(RefCounts.release(pending, value), self);
    }
}
