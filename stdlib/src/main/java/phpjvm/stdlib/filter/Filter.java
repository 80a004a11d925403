package phpjvm.stdlib.filter;

import static phpjvm.stdlib.filter.FilterConstants.FILTER_CALLBACK;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_FLAG_ALLOW_FRACTION;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_FLAG_ALLOW_SCIENTIFIC;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_FLAG_ALLOW_THOUSAND;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_FLAG_EMAIL_UNICODE;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_FLAG_HOSTNAME;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_SANITIZE_ADD_SLASHES;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_SANITIZE_EMAIL;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_SANITIZE_ENCODED;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_SANITIZE_FULL_SPECIAL_CHARS;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_SANITIZE_NUMBER_FLOAT;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_SANITIZE_NUMBER_INT;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_SANITIZE_SPECIAL_CHARS;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_SANITIZE_STRING;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_SANITIZE_STRIPPED;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_SANITIZE_URL;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_UNSAFE_RAW;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_VALIDATE_BOOL;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_VALIDATE_DOMAIN;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_VALIDATE_EMAIL;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_VALIDATE_FLOAT;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_VALIDATE_INT;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_VALIDATE_IP;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_VALIDATE_MAC;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_VALIDATE_REGEXP;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_VALIDATE_URL;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.standard.string.EscapeFunctions;

/** The filters. Each constant's name is the upper-case form of its name in filter_list(). */
enum Filter {
    INT(FILTER_VALIDATE_INT),
    BOOLEAN(FILTER_VALIDATE_BOOL),
    FLOAT(FILTER_VALIDATE_FLOAT),
    VALIDATE_REGEXP(FILTER_VALIDATE_REGEXP),
    VALIDATE_DOMAIN(FILTER_VALIDATE_DOMAIN),
    VALIDATE_URL(FILTER_VALIDATE_URL),
    VALIDATE_EMAIL(FILTER_VALIDATE_EMAIL),
    VALIDATE_IP(FILTER_VALIDATE_IP),
    VALIDATE_MAC(FILTER_VALIDATE_MAC),
    STRING(FILTER_SANITIZE_STRING),
    STRIPPED(FILTER_SANITIZE_STRIPPED),
    ENCODED(FILTER_SANITIZE_ENCODED),
    SPECIAL_CHARS(FILTER_SANITIZE_SPECIAL_CHARS),
    FULL_SPECIAL_CHARS(FILTER_SANITIZE_FULL_SPECIAL_CHARS),
    UNSAFE_RAW(FILTER_UNSAFE_RAW),
    EMAIL(FILTER_SANITIZE_EMAIL),
    URL(FILTER_SANITIZE_URL),
    NUMBER_INT(FILTER_SANITIZE_NUMBER_INT),
    NUMBER_FLOAT(FILTER_SANITIZE_NUMBER_FLOAT),
    ADD_SLASHES(FILTER_SANITIZE_ADD_SLASHES),
    CALLBACK(FILTER_CALLBACK);

    final long id;

    Filter(long id) {
        this.id = id;
    }

    static Filter findById(long id) {
        for (Filter filter : values()) if (filter.id == id) return filter;
        return UNSAFE_RAW;
    }

    String getLabel() {
        return Bytes.toLowerCase(name());
    }

    /** Returns the filtered value, or null if {@code text} fails validation. */
    @Nullable
    Object applyFilter(String text, FilterRequest request) {
        return switch (this) {
            case INT -> ScalarValidation.validateInt(text, request);
            case BOOLEAN -> ScalarValidation.validateBool(text);
            case FLOAT -> ScalarValidation.validateFloat(text, request);
            case VALIDATE_REGEXP -> ScalarValidation.matchesRegexp(text, request) ? text : null;
            case VALIDATE_DOMAIN ->
                AddressValidation.isDomain(text, request.hasFlag(FILTER_FLAG_HOSTNAME)) ? text : null;
            case VALIDATE_URL -> AddressValidation.isUrl(text, request) ? text : null;
            case VALIDATE_EMAIL ->
                EmailValidation.isValid(text, request.hasFlag(FILTER_FLAG_EMAIL_UNICODE)) ? text : null;
            case VALIDATE_IP -> AddressValidation.isIp(text, request) ? text : null;
            case VALIDATE_MAC -> AddressValidation.isMac(text, request) ? text : null;
            case STRING, STRIPPED -> Sanitizing.stripTags(text, request);
            case ENCODED -> Sanitizing.percentEncode(text, request);
            case SPECIAL_CHARS -> Sanitizing.encodeSpecialCharacters(text, request);
            case FULL_SPECIAL_CHARS -> Sanitizing.encodeEntities(text, request);
            case UNSAFE_RAW -> Sanitizing.sanitizeRaw(text, request);
            case EMAIL -> Sanitizing.keepAllowed(text, true, EmailValidation.ATOM_SYMBOLS.replace("/", "") + "@.[]");
            case URL -> Sanitizing.keepAllowed(text, true, Sanitizing.URL_SYMBOLS);
            case NUMBER_INT -> Sanitizing.keepAllowed(text, false, "+-");
            case NUMBER_FLOAT ->
                Sanitizing.keepAllowed(
                        text,
                        false,
                        "+-" + (request.hasFlag(FILTER_FLAG_ALLOW_FRACTION) ? "." : "")
                                + (request.hasFlag(FILTER_FLAG_ALLOW_THOUSAND) ? "," : "")
                                + (request.hasFlag(FILTER_FLAG_ALLOW_SCIENTIFIC) ? "eE" : ""));
            case ADD_SLASHES -> EscapeFunctions.addslashes(text);
            case CALLBACK -> request.invokeCallback(text);
        };
    }
}
