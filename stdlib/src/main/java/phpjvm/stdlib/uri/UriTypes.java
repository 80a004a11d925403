package phpjvm.stdlib.uri;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrowableObject;
import phpjvm.runtime.object.PhpObject;

/** The exceptions, enums and value classes of the uri extension. */
public final class UriTypes {
    static final String INVALID_URI = "Uri\\InvalidUriException";
    static final String INVALID_URL = "Uri\\WhatWg\\InvalidUrlException";
    static final String VALIDATION_ERROR = "Uri\\WhatWg\\UrlValidationError";
    static final String VALIDATION_ERROR_TYPE = "Uri\\WhatWg\\UrlValidationErrorType";
    static final String COMPARISON_MODE = "Uri\\UriComparisonMode";
    private static final int READONLY_PROPERTY = Flags.PUBLIC | Flags.READONLY | Flags.PROTECTED_SET;

    private UriTypes() {}

    @BuiltinClass(
            value = COMPARISON_MODE,
            flags = Flags.ENUM,
            cases = {"IncludeFragment", "ExcludeFragment"})
    public static final class ComparisonMode {}

    @BuiltinClass(value = "Uri\\UriException", parent = "Exception", flags = Flags.NO_DYNAMIC_PROPERTIES)
    public static final class UriException {}

    @BuiltinClass(value = "Uri\\UriError", parent = "Error", flags = Flags.NO_DYNAMIC_PROPERTIES)
    public static final class UriError {}

    @BuiltinClass(value = INVALID_URI, parent = "Uri\\UriException", flags = Flags.NO_DYNAMIC_PROPERTIES)
    public static final class InvalidUriException {}

    @BuiltinClass(
            value = INVALID_URL,
            parent = INVALID_URI,
            flags = Flags.NO_DYNAMIC_PROPERTIES,
            properties = @BuiltinClass.Prop(name = "errors", type = "array", flags = READONLY_PROPERTY))
    public static final class InvalidUrlException {
        private InvalidUrlException() {}

        @Builtin("__construct")
        public static void construct(
                @This PhpObject self,
                @Default("\"\"") String message,
                @Default("[]") PhpArray errors,
                @Default("0") long code,
                @Default("null") @Nullable ThrowableObject previous) {
            self.setPropertyUnchecked("message", message);
            if (code != 0) self.setPropertyUnchecked("code", code);
            if (previous != null) self.setPropertyUnchecked("previous", previous);
            boolean isValid = errors.isList();
            for (int position = errors.getFirstPosition(); position >= 0; position = errors.getNextPosition(position))
                isValid &= errors.getValueAt(position) instanceof PhpObject error
                        && error.cls.isSubtypeOf(VALIDATION_ERROR);
            if (!isValid) throw BuiltinErrors.newArgumentValueError(2, "must be a list of " + VALIDATION_ERROR);
            initializeProperty(self, "errors", errors);
        }
    }

    @BuiltinClass(
            value = VALIDATION_ERROR,
            flags = AbstractUri.FLAGS,
            properties = {
                @BuiltinClass.Prop(name = "context", type = "string", flags = READONLY_PROPERTY),
                @BuiltinClass.Prop(name = "type", type = VALIDATION_ERROR_TYPE, flags = READONLY_PROPERTY),
                @BuiltinClass.Prop(name = "failure", type = "bool", flags = READONLY_PROPERTY)
            })
    public static final class ValidationError {
        private ValidationError() {}

        @Builtin("__construct")
        public static void construct(
                @This PhpObject self, String context, @PhpType(VALIDATION_ERROR_TYPE) Object type, boolean failure) {
            initializeProperty(self, "context", context);
            initializeProperty(self, "type", type);
            initializeProperty(self, "failure", failure);
        }
    }

    @BuiltinClass(
            value = VALIDATION_ERROR_TYPE,
            flags = Flags.ENUM,
            cases = {
                "DomainToAscii",
                "DomainToUnicode",
                "DomainInvalidCodePoint",
                "HostInvalidCodePoint",
                "Ipv4EmptyPart",
                "Ipv4TooManyParts",
                "Ipv4NonNumericPart",
                "Ipv4NonDecimalPart",
                "Ipv4OutOfRangePart",
                "Ipv6Unclosed",
                "Ipv6InvalidCompression",
                "Ipv6TooManyPieces",
                "Ipv6MultipleCompression",
                "Ipv6InvalidCodePoint",
                "Ipv6TooFewPieces",
                "Ipv4InIpv6TooManyPieces",
                "Ipv4InIpv6InvalidCodePoint",
                "Ipv4InIpv6OutOfRangePart",
                "Ipv4InIpv6TooFewParts",
                "InvalidUrlUnit",
                "SpecialSchemeMissingFollowingSolidus",
                "MissingSchemeNonRelativeUrl",
                "InvalidReverseSoldius",
                "InvalidCredentials",
                "HostMissing",
                "PortOutOfRange",
                "PortInvalid",
                "FileInvalidWindowsDriveLetter",
                "FileInvalidWindowsDriveLetterHost"
            })
    public static final class ValidationErrorType {}

    private static void initializeProperty(PhpObject object, String name, Object value) {
        if (object.getPropertyUnchecked(name) != null)
            throw Errors.newError("Cannot modify readonly property " + object.cls.name + "::$" + name);
        object.setPropertyUnchecked(name, value);
    }
}
