package phpjvm.stdlib.standard.stream;

import java.util.Deque;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.call.MethodResolver;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.object.PropertyAccess;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Values;

/** A filter that calls the methods of a php_user_filter object. */
final class UserFilter extends Filter {
    private final PhpObject object;

    private UserFilter(PhpObject object) {
        this.object = object;
    }

    /** Instantiates {@code cls}. Returns null if onCreate() returns false. */
    static @Nullable UserFilter createFilter(PhpClass cls, String name, @Nullable Object parameters) {
        PhpObject object = RefCounts.retainAndGet(cls.instantiate());
        try {
            PropertyAccess.of(object, "filtername", cls).writeValue(name, false);
            PropertyAccess.of(object, "params", cls).writeValue(parameters == null ? Null.NULL : parameters, false);
            Object result = cls.findMethod("oncreate") == null ? true : object.callMethod("oncreate");
            RefCounts.freeIfUnowned(result);
            if (!Boolean.FALSE.equals(result)) return new UserFilter(object);
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(object);
        }
        object.release();
        return null;
    }

    @Override
    long applyFilter(PhpStream stream, Deque<String> input, Deque<String> output, FlushMode flush) {
        Context context = object.getContext();
        boolean wasCloseForbidden = stream.isCloseForbidden;
        boolean hasStreamProperty = object.getPropertyUnchecked("stream") != null && !stream.isFreed();
        Brigade in = RefCounts.retainAndGet(new Brigade(context, input));
        Brigade out = RefCounts.retainAndGet(new Brigade(context, output));
        Ref count = RefCounts.retainAndGet(new Ref(0L));
        stream.isCloseForbidden = true;
        if (hasStreamProperty) object.setPropertyUnchecked("stream", stream);
        try {
            Object status = MethodResolver.resolveInstanceMethod(object, "filter", null)
                    .invoke(object, in, out, count, flush == FlushMode.CLOSE);
            consumed = Values.toInt(count.get());
            long number = Values.toInt(status);
            RefCounts.freeIfUnowned(status);
            if (!input.isEmpty()) BuiltinErrors.raiseWarning("Unprocessed filter buckets remaining on input brigade");
            return number;
        } finally {
            stream.isCloseForbidden = wasCloseForbidden;
            // The property would form a cycle that prevents the stream from closing.
            if (hasStreamProperty) object.setPropertyUnchecked("stream", Null.NULL);
            in.release();
            out.release();
            count.release();
        }
    }

    @Override
    void close() {
        if (object.cls.findMethod("onclose") != null) RefCounts.freeIfUnowned(object.callMethod("onclose"));
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        visitor.visit(object);
    }
}
