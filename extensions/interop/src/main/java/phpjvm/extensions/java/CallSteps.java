package phpjvm.extensions.java;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.TaggedValue;

/** The pieces that {@link CallLinker} finds by name and composes. */
final class CallSteps {
    private CallSteps() {}

    static Object callUnlinked(
            JavaCall call,
            Object self,
            @Nullable Object a,
            long aBits,
            @Nullable Object b,
            long bBits,
            @Nullable Object c,
            long cBits) {
        List<Object> arguments = new ArrayList<>();
        if (a != null) arguments.add(TaggedValue.box(a, aBits));
        if (b != null) arguments.add(TaggedValue.box(b, bBits));
        if (c != null) arguments.add(TaggedValue.box(c, cBits));
        return call.callReflectively(self, arguments.toArray());
    }

    static boolean hasKinds(
            Object aKind,
            Object bKind,
            Object cKind,
            JavaCall call,
            Object self,
            @Nullable Object a,
            long aBits,
            @Nullable Object b,
            long bBits,
            @Nullable Object c,
            long cBits) {
        return ArgumentKind.findKind(a, aBits) == aKind
                && ArgumentKind.findKind(b, bBits) == bKind
                && ArgumentKind.findKind(c, cBits) == cKind;
    }

    static @Nullable Object unwrapReceiver(Object self) {
        return self instanceof JavaObject object ? object.getJavaValue() : ((JavaWrapper) self).getJavaValue();
    }

    static long readInt(Object value, long bits) {
        return TaggedValue.toInt(value, bits);
    }

    static double readFloat(Object value, long bits) {
        return TaggedValue.toFloat(value, bits);
    }

    /** Bools and ASCII strings are the same in PHP and Java. */
    static @Nullable Object readObject(Object value, long unusedBits) {
        return value instanceof JavaObject object ? object.getJavaValue() : value == Null.NULL ? null : value;
    }

    static void enterJava(JavaCall call) {
        call.lock.releaseForJava();
    }

    @SuppressWarnings("DoNotCallSuggester") // A method handle calls it.
    static Object throwInPhp(Throwable failure, JavaCall call) {
        call.lock.reacquireAfterJava();
        throw call.bridge.toPhpException(failure);
    }

    static Object returnToPhp(long result, JavaCall call) {
        call.lock.reacquireAfterJava();
        call.context.bits = result;
        return TaggedValue.INT;
    }

    static Object returnToPhp(double result, JavaCall call) {
        call.lock.reacquireAfterJava();
        call.context.bits = Double.doubleToRawLongBits(result);
        return TaggedValue.FLOAT;
    }

    static Object returnToPhp(@Nullable Object result, JavaCall call) {
        call.lock.reacquireAfterJava();
        if (result == null) return Null.NULL;
        if (result instanceof Boolean flag) return flag ? Boolean.TRUE : Boolean.FALSE;
        return result instanceof Long ? result : RefCounts.retainAndGet(call.bridge.toPhp(result));
    }
}
