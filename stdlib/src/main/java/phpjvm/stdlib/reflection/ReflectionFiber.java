package phpjvm.stdlib.reflection;

import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.CallStack;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.stdlib.core.fiber.Fiber;

/** Reflects a fiber and its current execution point. */
@BuiltinClass(value = "ReflectionFiber", flags = Flags.FINAL | Flags.NO_DYNAMIC_PROPERTIES | Reflection.REFLECTOR_FLAGS)
public final class ReflectionFiber extends PhpObject {
    private @Nullable Fiber fiber;

    public ReflectionFiber(PhpClass cls) {
        super(cls);
    }

    private List<CallStack.Frame> getFrames() {
        if (!getFiber().isStarted() || getFiber().isTerminated())
            throw Errors.newError("Cannot fetch information from a fiber that has not been started or is terminated");
        return CallStack.decodeFrames(getContext(), getFiber().getStackTrace());
    }

    private CallStack.@Nullable Location findLocation() {
        for (CallStack.Frame frame : getFrames())
            if (frame.unit() != null) return new CallStack.Location(frame.unit().path, frame.line());
        return null;
    }

    @Builtin("__construct")
    public void construct(Fiber fiber) {
        Fiber old = this.fiber;
        this.fiber = RefCounts.retainAndGet(fiber);
        RefCounts.release(old);
    }

    @Builtin("getFiber")
    public Fiber getFiber() {
        return Reflection.requireInitialized(fiber);
    }

    @Builtin("getExecutingFile")
    public @Nullable String getExecutingFile() {
        CallStack.Location location = findLocation();
        return location == null ? null : location.file();
    }

    @Builtin("getExecutingLine")
    public @Nullable Long getExecutingLine() {
        CallStack.Location location = findLocation();
        return location == null ? null : Long.valueOf(location.line());
    }

    @Builtin("getCallable")
    @PhpType("callable")
    public Object getCallable() {
        Callback callback = getFiber().getCallback();
        if (callback == null) throw Errors.newError("Cannot fetch the callable from a fiber that has terminated");
        return callback.value;
    }

    @Builtin("getTrace")
    public PhpArray getTrace(@Default("DEBUG_BACKTRACE_PROVIDE_OBJECT") long options) {
        return CallStack.buildTrace(getContext(), getFrames(), getFiber().frameRecords, options);
    }

    @Override
    protected void forEachOwnedInState(ReferenceVisitor visitor) {
        visitor.visit(fiber);
    }
}
