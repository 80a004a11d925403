package phpjvm.stdlib.libxml;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Resource;
import phpjvm.stdlib.standard.stream.Streams;

/** The {@code libxml_*} functions and LibXMLError. */
public final class LibxmlFunctions {
    private LibxmlFunctions() {}

    @BuiltinClass(
            value = "LibXMLError",
            properties = {
                @BuiltinClass.Prop(name = "level", type = "int"),
                @BuiltinClass.Prop(name = "code", type = "int"),
                @BuiltinClass.Prop(name = "column", type = "int"),
                @BuiltinClass.Prop(name = "message", type = "string"),
                @BuiltinClass.Prop(name = "file", type = "string"),
                @BuiltinClass.Prop(name = "line", type = "int")
            })
    public static final class ErrorClass {}

    @Builtin("libxml_set_streams_context")
    public static void setStreamsContext(Context context, @Named("context") Resource streamContext) {
        Streams.of(context).resolveStreamContext(streamContext);
        LibxmlState state = LibxmlState.of(context);
        Resource previous = state.streamContext;
        state.streamContext = RefCounts.retainAndGet(streamContext);
        RefCounts.release(previous);
    }

    @Builtin("libxml_use_internal_errors")
    public static boolean useInternalErrors(Context context, @Default("null") @Nullable Boolean useErrors) {
        LibxmlState state = LibxmlState.of(context);
        boolean previous = state.usesInternalErrors;
        if (useErrors != null) state.usesInternalErrors = useErrors;
        if (!state.usesInternalErrors) state.errors.clear();
        return previous;
    }

    @Builtin("libxml_get_last_error")
    @PhpType("LibXMLError|false")
    public static Object getLastError(Context context) {
        XmlError error = LibxmlState.of(context).lastError;
        return error == null ? false : createErrorObject(context, error);
    }

    @Builtin("libxml_get_errors")
    public static PhpArray getErrors(Context context) {
        PhpArray errors = new PhpArray();
        for (XmlError error : LibxmlState.of(context).errors) errors.append(createErrorObject(context, error));
        return errors;
    }

    @Builtin("libxml_clear_errors")
    public static void clearErrors(Context context) {
        LibxmlState state = LibxmlState.of(context);
        state.errors.clear();
        state.lastError = null;
    }

    @Builtin(
            value = "libxml_disable_entity_loader",
            deprecated = "since 8.0, as external entity loading is disabled by default")
    public static boolean disableEntityLoader(Context context, @Default("true") boolean disable) {
        LibxmlState state = LibxmlState.of(context);
        boolean previous = state.entityLoaderDisabled;
        state.entityLoaderDisabled = disable;
        return previous;
    }

    @Builtin("libxml_set_external_entity_loader")
    @PhpType("true")
    public static boolean setExternalEntityLoader(Context context, @Nullable Callback resolverFunction) {
        LibxmlState state = LibxmlState.of(context);
        Callback previous = state.entityLoader;
        RefCounts.retain(resolverFunction);
        state.entityLoader = resolverFunction;
        RefCounts.release(previous);
        return true;
    }

    @Builtin("libxml_get_external_entity_loader")
    @PhpType("?callable")
    public static Object getExternalEntityLoader(Context context) {
        Callback loader = LibxmlState.of(context).entityLoader;
        return loader == null ? Null.NULL : loader.value;
    }

    private static PhpObject createErrorObject(Context context, XmlError error) {
        PhpObject object = context.classes.requireClass("LibXMLError").instantiate();
        object.setPropertyUnchecked(
                "level",
                switch (error.level()) {
                    case NONE -> LibxmlConstants.LIBXML_ERR_NONE;
                    case WARNING -> LibxmlConstants.LIBXML_ERR_WARNING;
                    case ERROR -> LibxmlConstants.LIBXML_ERR_ERROR;
                    case FATAL -> LibxmlConstants.LIBXML_ERR_FATAL;
                });
        object.setPropertyUnchecked("code", (long) error.code());
        object.setPropertyUnchecked("column", (long) error.column());
        // Code 1 marks a message from PHP itself, which has no line terminator.
        object.setPropertyUnchecked("message", error.code() == 1 ? error.message() : error.message() + "\n");
        object.setPropertyUnchecked("file", error.file());
        object.setPropertyUnchecked("line", (long) error.line());
        return object;
    }
}
