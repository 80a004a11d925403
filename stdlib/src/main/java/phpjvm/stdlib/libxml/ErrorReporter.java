package phpjvm.stdlib.libxml;

import java.util.function.Consumer;
import phpjvm.runtime.Context;
import phpjvm.runtime.builtin.BuiltinErrors;

/**
 * Delivers diagnostics to the list of {@code libxml_get_errors()} or, if that is disabled, as PHP warnings.
 *
 * @param options the parser options, of which LIBXML_NOERROR and LIBXML_NOWARNING suppress the PHP warnings
 */
public record ErrorReporter(Context context, Style style, long options) implements Consumer<XmlError> {
    /** The format of a PHP warning. */
    public enum Style {
        /** The message followed by its location, as DOM's parsers report it. */
        LOCATED,
        /** The location, the message and a source excerpt, as SimpleXML and XMLReader report it. */
        VERBOSE,
        /** The message alone. */
        PLAIN,
        /** No PHP warning. */
        SILENT
    }

    private static final int FIRST_NAMESPACE_CODE = 200;
    private static final int FIRST_VALIDITY_CODE = 500;

    public static ErrorReporter createPlain(Context context) {
        return new ErrorReporter(context, Style.PLAIN, 0);
    }

    @Override
    public void accept(XmlError error) {
        LibxmlState state = LibxmlState.of(context);
        state.lastError = error;
        if (state.usesInternalErrors) {
            state.errors.add(error);
            return;
        }
        boolean isWarning = error.level() == XmlError.Level.WARNING;
        long suppressing = LibxmlConstants.LIBXML_NOERROR | (isWarning ? LibxmlConstants.LIBXML_NOWARNING : 0);
        if (style == Style.SILENT || (options & suppressing) != 0) return;
        if (style == Style.PLAIN || error.line() == 0) {
            BuiltinErrors.raiseWarning(
                    error.code() == ResourceLoader.LOAD_FAILURE ? "I/O warning : " + error.message() : error.message());
        } else if (style == Style.LOCATED) {
            String message = error.message() + " in " + (error.file().isEmpty() ? "Entity" : error.file()) + ", line: "
                    + error.line();
            if (isWarning) BuiltinErrors.raiseNotice(message);
            else BuiltinErrors.raiseWarning(message);
        } else {
            raiseVerbose(error, isWarning);
        }
    }

    private static void raiseVerbose(XmlError error, boolean isWarning) {
        String domain = error.code() >= FIRST_VALIDITY_CODE
                ? "validity"
                : error.code() >= FIRST_NAMESPACE_CODE ? "namespace" : "parser";
        String location = !error.file().isEmpty()
                ? error.file() + ":" + error.line() + ": "
                : domain.equals("parser") ? "Entity: line " + error.line() + ": " : "";
        BuiltinErrors.raiseWarning(location + domain + (isWarning ? " warning : " : " error : ") + error.message());
        error.excerpt().forEach(BuiltinErrors::raiseWarning);
    }
}
