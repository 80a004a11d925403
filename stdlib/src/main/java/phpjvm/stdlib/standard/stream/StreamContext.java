package phpjvm.stdlib.standard.stream;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.RequestSnapshot;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.call.CallableResolver;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Resource;

/** The resource that stream_context_create() returns: options by wrapper, and a notification callback. */
public final class StreamContext extends Resource implements RequestSnapshot.Restorable {
    private PhpArray options = PhpArray.EMPTY;
    private @Nullable Object notification;

    StreamContext(Context context) {
        super(context);
    }

    @Override
    protected String getOpenTypeName() {
        return "stream-context";
    }

    @Override
    public Runnable captureState(RequestSnapshot checkpoint) {
        PhpArray saved = options;
        Object listener = notification;
        checkpoint.retainUntilClose(saved);
        checkpoint.retainUntilClose(listener);
        return () -> {
            checkpoint.transferOwnership(options, saved);
            checkpoint.transferOwnership(notification, listener);
            options = saved;
            notification = listener;
        };
    }

    PhpArray getOptions() {
        return options;
    }

    @Nullable
    Object getOption(String wrapper, String name) {
        return options.get(wrapper) instanceof PhpArray group ? group.get(name) : null;
    }

    public void setOption(String wrapper, String name, Object value) {
        options = options.separateIfShared();
        if (options.findPosition(wrapper) < 0) options.put(wrapper, new PhpArray());
        options.getWritableArrayAt(options.findPosition(wrapper)).put(name, value);
    }

    void setOptions(PhpArray groups) {
        for (int index = groups.getFirstPosition(); index >= 0; index = groups.getNextPosition(index)) {
            String wrapper = groups.getStringKeyAt(index);
            if (wrapper == null || !(groups.getValueAt(index) instanceof PhpArray group))
                throw Errors.newValueError("Options should have the form [\"wrappername\"][\"optionname\"] = $value");
            for (int i = group.getFirstPosition(); i >= 0; i = group.getNextPosition(i)) {
                String name = group.getStringKeyAt(i);
                if (name != null) setOption(wrapper, name, group.getValueAt(i));
            }
        }
    }

    public @Nullable Object getNotification() {
        return notification;
    }

    PhpArray getParameters() {
        PhpArray parameters = new PhpArray();
        if (notification != null) parameters.put("notification", notification);
        parameters.put("options", options);
        return parameters;
    }

    void setParameters(Context context, PhpArray parameters) {
        Object callback = parameters.get("notification");
        if (callback != null) {
            Object resolved = CallableResolver.resolveCallable(callback, Caller.fromStack(context));
            if (resolved instanceof String reason)
                throw BuiltinErrors.newArgumentTypeError(
                        1, "must be an array with valid callbacks as values, " + reason);
            RefCounts.freeContainerIfUnowned((Callback) resolved, callback);
            Object old = notification;
            notification = RefCounts.retainAndGet(callback);
            RefCounts.release(old);
        }
        Object groups = parameters.get("options");
        if (groups instanceof PhpArray array) setOptions(array);
        else if (groups != null) throw Errors.newTypeError("Invalid stream/context parameter");
    }

    @Override
    protected void onClose() {
        PhpArray oldOptions = options;
        Object callback = notification;
        options = PhpArray.EMPTY;
        notification = null;
        UnwindException.throwIfPending(RefCounts.release(RefCounts.release(null, oldOptions), callback));
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        visitor.visit(options);
        visitor.visit(notification);
    }
}
