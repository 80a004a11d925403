package phpjvm.stdlib.uri;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import phpjvm.runtime.Context;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.ClassConstant;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.object.PhpObject;

/** The validation errors of one run of the WHATWG parser. */
final class UrlErrorLog {
    private final List<Entry> entries = new ArrayList<>();

    /** An error of the enum case {@code type}. Its context is {@code text} from {@code offset} on. */
    private record Entry(String type, String text, int offset, boolean isFailure) {}

    /** Aborts parsing. The reason, if there is one, is the last entry of the log. */
    @SuppressWarnings("serial") // Never serialized.
    static final class ParseFailure extends RuntimeException {
        ParseFailure() {
            super(null, null, false, false);
        }
    }

    void recordError(String type, String text, int offset) {
        entries.add(new Entry(type, text, offset, false));
    }

    /** Records a fatal error, and returns the exception to throw. */
    ParseFailure recordFailure(String type, String text, int offset) {
        entries.add(new Entry(type, text, offset, true));
        return new ParseFailure();
    }

    /** Returns the errors as UrlValidationError objects, last one first, as PHP lists them. */
    PhpArray toArray(Context context) {
        PhpArray errors = new PhpArray();
        for (Entry entry : entries.reversed()) {
            PhpObject error =
                    context.classes.requireClass(UriTypes.VALIDATION_ERROR).instantiate();
            ClassConstant type = context.classes
                    .requireClass(UriTypes.VALIDATION_ERROR_TYPE)
                    .constants
                    .get(entry.type);
            UriTypes.ValidationError.construct(
                    error,
                    entry.text.substring(entry.offset),
                    Objects.requireNonNull(type).getValue(),
                    entry.isFailure);
            errors.append(error);
        }
        return errors;
    }

    ThrownException toException(Context context, String componentName) {
        String reason = !entries.isEmpty() && entries.getLast().isFailure ? " (" + entries.getLast().type + ")" : "";
        PhpArray errors = toArray(context);
        ThrownException thrown =
                Errors.newException(UriTypes.INVALID_URL, "The specified " + componentName + " is malformed" + reason);
        thrown.getException().setPropertyUnchecked("errors", errors);
        return thrown;
    }
}
