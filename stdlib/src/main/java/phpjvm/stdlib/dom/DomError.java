package phpjvm.stdlib.dom;

import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.stdlib.libxml.tree.Node;

/** The codes and default messages of DOMException. */
public enum DomError {
    INDEX_SIZE(1, "Index Size Error"),
    STRING_SIZE(2, "DOM String Size Error"),
    HIERARCHY_REQUEST(3, "Hierarchy Request Error"),
    WRONG_DOCUMENT(4, "Wrong Document Error"),
    INVALID_CHARACTER(5, "Invalid Character Error"),
    NO_DATA_ALLOWED(6, "No Data Allowed Error"),
    NO_MODIFICATION_ALLOWED(7, "No Modification Allowed Error"),
    NOT_FOUND(8, "Not Found Error"),
    NOT_SUPPORTED(9, "Not Supported Error"),
    INUSE_ATTRIBUTE(10, "Inuse Attribute Error"),
    INVALID_STATE(11, "Invalid State Error"),
    SYNTAX(12, "Syntax Error"),
    INVALID_MODIFICATION(13, "Invalid Modification Error"),
    NAMESPACE(14, "Namespace Error"),
    INVALID_ACCESS(15, "Invalid Access Error"),
    VALIDATION(16, "Validation Error");

    final long code;
    private final String message;

    DomError(long code, String message) {
        this.code = code;
        this.message = message;
    }

    @BuiltinClass(
            value = "DOMException",
            aliases = "Dom\\DOMException",
            parent = "Exception",
            flags = Flags.FINAL,
            properties = @BuiltinClass.Prop(name = "code", value = "0"))
    public static final class ExceptionClass {}

    public ThrownException toException() {
        return toException(message);
    }

    public ThrownException toException(String text) {
        return Errors.newException("DOMException", text, code);
    }

    /** Throws this error or, if the document of {@code node} has strictErrorChecking off, raises a warning and returns false. */
    public boolean raise(Node node) {
        if (node.document.settings.strictErrorChecking) throw toException();
        BuiltinErrors.raiseWarning(message);
        return false;
    }
}
