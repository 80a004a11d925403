package phpjvm.stdlib.standard.stream;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Resource;

/** The stream_context_* functions. */
public final class ContextFunctions {
    private ContextFunctions() {}

    /**
     * Returns {@code resource} if it is a stream context; for a stream, returns its context and creates one if
     * necessary.
     */
    private static StreamContext resolveStreamContext(Context context, Resource resource) {
        if (resource instanceof StreamContext options) return options;
        if (!(resource instanceof PhpStream stream) || stream.isClosed())
            throw BuiltinErrors.newArgumentTypeError(1, "must be a valid stream/context");
        if (stream.getStreamContext() == null) stream.setStreamContext(new StreamContext(context));
        return Objects.requireNonNull(stream.getStreamContext());
    }

    @Builtin("stream_context_create")
    @PhpType("")
    public static Object contextCreate(
            Context context, @Default("null") @Nullable PhpArray options, @Default("null") @Nullable PhpArray params) {
        StreamContext created = new StreamContext(context);
        try {
            if (options != null) created.setOptions(options);
            if (params != null) created.setParameters(context, params);
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(RefCounts.retainAndGet(created));
        }
        return created;
    }

    @Builtin("stream_context_get_default")
    @PhpType("")
    public static Object getDefault(Context context, @Default("null") @Nullable PhpArray options) {
        StreamContext defaults = Streams.of(context).resolveStreamContext(null);
        if (options != null) defaults.setOptions(options);
        return defaults;
    }

    @Builtin("stream_context_set_default")
    @PhpType("")
    public static Object setDefault(Context context, PhpArray options) {
        return getDefault(context, options);
    }

    @Builtin("stream_context_get_options")
    public static PhpArray getOptions(Context context, Resource streamOrContext) {
        return resolveStreamContext(context, streamOrContext).getOptions();
    }

    @Builtin("stream_context_set_options")
    @PhpType("true")
    public static boolean setOptions(Context phpContext, Resource context, PhpArray options) {
        resolveStreamContext(phpContext, context).setOptions(options);
        return true;
    }

    @Builtin("stream_context_set_option")
    @PhpType("true")
    public static boolean setOption(
            Context phpContext,
            Resource context,
            @PhpType("array|string") Object wrapperOrOptions,
            @Default("null") @Nullable String optionName,
            @Default("") @Nullable Object value) {
        if (optionName == null && value == null) {
            Errors.raiseDeprecation(
                    "Calling stream_context_set_option() with 2 arguments is deprecated, use stream_context_set_options() instead");
        }
        StreamContext options = resolveStreamContext(phpContext, context);
        String when = " when argument #2 ($wrapper_or_options) is ";
        if (wrapperOrOptions instanceof PhpArray groups) {
            if (optionName != null) throw BuiltinErrors.newArgumentValueError(3, "must be null" + when + "an array");
            if (value != null) throw BuiltinErrors.newArgumentValueError(4, "cannot be provided" + when + "an array");
            options.setOptions(groups);
        } else {
            if (optionName == null) throw BuiltinErrors.newArgumentValueError(3, "cannot be null" + when + "a string");
            if (value == null) throw BuiltinErrors.newArgumentValueError(4, "must be provided" + when + "a string");
            options.setOption((String) wrapperOrOptions, optionName, value);
        }
        return true;
    }

    @Builtin("stream_context_get_params")
    public static PhpArray getParams(Context phpContext, Resource context) {
        return resolveStreamContext(phpContext, context).getParameters();
    }

    @Builtin("stream_context_set_params")
    @PhpType("true")
    public static boolean setParams(Context phpContext, Resource context, PhpArray params) {
        resolveStreamContext(phpContext, context).setParameters(phpContext, params);
        return true;
    }
}
