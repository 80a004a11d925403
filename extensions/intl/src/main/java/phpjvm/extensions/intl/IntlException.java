package phpjvm.extensions.intl;

import phpjvm.runtime.annotation.BuiltinClass;

/** Thrown by intl's constructors, and by every operation if intl.use_exceptions is set. */
@BuiltinClass(value = "IntlException", parent = "Exception")
public final class IntlException {
    private IntlException() {}
}
