package phpjvm.extensions.java;

import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounted;

/** A template. {@link CallLinker} defines a hidden copy for each overload set, with its call site as class data. */
final class LinkedCall extends JavaCall {
    private static final MethodHandle SITE;

    static {
        try {
            SITE = MethodHandles.classData(MethodHandles.lookup(), ConstantDescs.DEFAULT_NAME, MethodHandle.class);
        } catch (IllegalAccessException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    LinkedCall(JavaBridge bridge, PhpFunction function, OverloadSet overloads) {
        super(bridge, function, overloads);
    }

    @Override
    public Object call0(@Nullable Object self) {
        return call3(self, null, 0, null, 0, null, 0, 0);
    }

    @Override
    public Object call1(@Nullable Object self, @Nullable Object a, long aBits, int borrowedMask) {
        return call3(self, a, aBits, null, 0, null, 0, borrowedMask);
    }

    @Override
    public Object call2(
            @Nullable Object self, @Nullable Object a, long aBits, @Nullable Object b, long bBits, int borrowedMask) {
        return call3(self, a, aBits, b, bBits, null, 0, borrowedMask);
    }

    @Override
    public Object call3(
            @Nullable Object self,
            @Nullable Object a,
            long aBits,
            @Nullable Object b,
            long bBits,
            @Nullable Object c,
            long cBits,
            int borrowedMask) {
        Object result;
        try {
            result = (Object) SITE.invokeExact((JavaCall) this, self, a, aBits, b, bBits, c, cBits);
        } catch (UnwindException thrown) {
            throw Objects.requireNonNull(releaseArguments(thrown, a, b, c, borrowedMask));
        } catch (Throwable e) {
            throw JavaBridge.rethrowUnchecked(e);
        }
        if (a instanceof RefCounted || b instanceof RefCounted || c instanceof RefCounted) {
            // A destructor could overwrite the result's payload.
            long bits = context.bits;
            UnwindException thrown = releaseArguments(null, a, b, c, borrowedMask);
            if (thrown != null) throw thrown.releaseDuringUnwind(result);
            context.bits = bits;
        }
        return result;
    }
}
