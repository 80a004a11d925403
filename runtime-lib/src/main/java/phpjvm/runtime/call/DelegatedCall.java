package phpjvm.runtime.call;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;

/** Forwards a call of an undefined method to the receiver's {@link PhpObject#getMethodDelegate}. */
final class DelegatedCall extends FunctionBody {
    /** Takes the signature from {@code first}, the method of the first delegate. */
    DelegatedCall(FunctionBody first) {
        super(first.function);
    }

    /** Call sites cache this body by the receiver's class, so it resolves the delegate's method on every call. */
    @Override
    public Object callN(@Nullable Object self, @Nullable Object[] arguments) {
        PhpObject receiver = (PhpObject) Objects.requireNonNull(self);
        PhpObject delegate = RefCounts.retainAndGet(Objects.requireNonNullElse(receiver.getMethodDelegate(), receiver));
        FunctionBody target;
        try {
            target = MethodResolver.resolveInstanceMethod(delegate, function.name, null);
        } catch (UnwindException thrown) {
            throw Objects.requireNonNull(
                    RefCounts.releaseAll(thrown.releaseDuringUnwind(delegate), arguments, 0, arguments.length));
        }
        return RefCounts.retainAndGet(target.invokeOwned(RefCounts.releaseWithoutFree(delegate), arguments));
    }
}
