package phpjvm.runtime.defer;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.call.Arguments;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.ops.Calls;
import phpjvm.runtime.ops.Exceptions;

/** The deferred calls of one loop in a function. */
public final class DeferStack extends RefCounted {
    private final Deque<DeferredCall> calls = new ArrayDeque<>();

    /** {@code selfOwner}, if not null, is the retained value that keeps {@code self} alive. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record DeferredCall(
            FunctionBody callee,
            @Nullable Object self,
            @Nullable Object selfOwner,
            @Nullable Object[] arguments,
            boolean silenced) {}

    /** Returns {@code existing}, or a new retained stack if it is null. */
    @Operation(effect = Operation.Effect.NONE, returns = Types.INTERNAL)
    public static DeferStack ensureDeferStack(@Nullable DeferStack existing) {
        return existing != null ? existing : RefCounts.retainAndGet(new DeferStack());
    }

    @Operation(effect = Operation.Effect.THROWS)
    public void pushDeferred(
            boolean silenced,
            FunctionBody callee,
            @Nullable Object self,
            @Nullable Object selfOwner,
            Arguments arguments) {
        calls.push(new DeferredCall(callee, self, selfOwner, arguments.takeArguments(), silenced));
        RefCounts.retain(selfOwner);
    }

    /** Runs all calls in LIFO order, even if some throw. Returns the exception that is pending afterwards, or null. */
    @Operation(effect = Operation.Effect.REENTERS)
    public static @Nullable UnwindException runDeferred(
            @Nullable DeferStack stack, @Nullable UnwindException initialPending) {
        UnwindException pending = initialPending;
        while (stack != null && !stack.calls.isEmpty()) {
            DeferredCall call = stack.calls.pop();
            long errorLevel = call.silenced ? Exceptions.beginSilence(call.callee.context) : 0;
            try {
                Calls.markResultUnused(call.callee.context, call.callee);
                RefCounts.release(call.callee.callN(call.self, call.arguments));
            } catch (UnwindException thrown) {
                pending = thrown.chainPending(pending);
            }
            pending = RefCounts.release(pending, call.selfOwner);
            if (call.silenced) Exceptions.endSilence(call.callee.context, (int) errorLevel);
        }
        return pending;
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        for (DeferredCall call : calls) {
            for (Object argument : call.arguments) visitor.visit(argument);
            visitor.visit(call.selfOwner);
        }
    }

    @Override
    public @Nullable UnwindException releaseContents(@Nullable UnwindException pending) {
        return RefCounts.releaseOwned(pending, this);
    }
}
