package phpjvm.extensions.intl;

import com.ibm.icu.text.IDNA;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Ref;

/** Converts internationalized domain names by UTS #46. */
public final class IdnFunctions {
    @BuiltinConstant
    public static final long IDNA_DEFAULT = 0;

    @BuiltinConstant
    public static final long IDNA_ALLOW_UNASSIGNED = 1;

    @BuiltinConstant
    public static final long IDNA_USE_STD3_RULES = 2;

    @BuiltinConstant
    public static final long IDNA_CHECK_BIDI = 4;

    @BuiltinConstant
    public static final long IDNA_CHECK_CONTEXTJ = 8;

    @BuiltinConstant
    public static final long IDNA_NONTRANSITIONAL_TO_ASCII = 16;

    @BuiltinConstant
    public static final long IDNA_NONTRANSITIONAL_TO_UNICODE = 32;

    @BuiltinConstant
    public static final long INTL_IDNA_VARIANT_UTS46 = 1;

    @BuiltinConstant
    public static final long IDNA_ERROR_EMPTY_LABEL = 1;

    @BuiltinConstant
    public static final long IDNA_ERROR_LABEL_TOO_LONG = 2;

    @BuiltinConstant
    public static final long IDNA_ERROR_DOMAIN_NAME_TOO_LONG = 4;

    @BuiltinConstant
    public static final long IDNA_ERROR_LEADING_HYPHEN = 8;

    @BuiltinConstant
    public static final long IDNA_ERROR_TRAILING_HYPHEN = 16;

    @BuiltinConstant
    public static final long IDNA_ERROR_HYPHEN_3_4 = 32;

    @BuiltinConstant
    public static final long IDNA_ERROR_LEADING_COMBINING_MARK = 64;

    @BuiltinConstant
    public static final long IDNA_ERROR_DISALLOWED = 128;

    @BuiltinConstant
    public static final long IDNA_ERROR_PUNYCODE = 256;

    @BuiltinConstant
    public static final long IDNA_ERROR_LABEL_HAS_DOT = 512;

    @BuiltinConstant
    public static final long IDNA_ERROR_INVALID_ACE_LABEL = 1024;

    @BuiltinConstant
    public static final long IDNA_ERROR_BIDI = 2048;

    @BuiltinConstant
    public static final long IDNA_ERROR_CONTEXTJ = 4096;

    private static final int MAX_ASCII_LENGTH = 255;

    /** In the order of the bits of the IDNA_ERROR_ constants. */
    private static final List<IDNA.Error> ERRORS = List.of(
            IDNA.Error.EMPTY_LABEL,
            IDNA.Error.LABEL_TOO_LONG,
            IDNA.Error.DOMAIN_NAME_TOO_LONG,
            IDNA.Error.LEADING_HYPHEN,
            IDNA.Error.TRAILING_HYPHEN,
            IDNA.Error.HYPHEN_3_4,
            IDNA.Error.LEADING_COMBINING_MARK,
            IDNA.Error.DISALLOWED,
            IDNA.Error.PUNYCODE,
            IDNA.Error.LABEL_HAS_DOT,
            IDNA.Error.INVALID_ACE_LABEL,
            IDNA.Error.BIDI,
            IDNA.Error.CONTEXTJ,
            IDNA.Error.CONTEXTO_PUNCTUATION,
            IDNA.Error.CONTEXTO_DIGITS);

    private IdnFunctions() {}

    @Builtin("idn_to_ascii")
    public static @PhpType("string|false") Object convertToAscii(
            Context context,
            String domain,
            @Default("IDNA_DEFAULT") long flags,
            @Default("INTL_IDNA_VARIANT_UTS46") long variant,
            @Default("null") @Nullable Ref idnaInfo) {
        return IntlErrors.runOrFalse(context, () -> convertDomain(domain, flags, variant, idnaInfo, true));
    }

    @Builtin("idn_to_utf8")
    public static @PhpType("string|false") Object convertToUtf8(
            Context context,
            String domain,
            @Default("IDNA_DEFAULT") long flags,
            @Default("INTL_IDNA_VARIANT_UTS46") long variant,
            @Default("null") @Nullable Ref idnaInfo) {
        return IntlErrors.runOrFalse(context, () -> convertDomain(domain, flags, variant, idnaInfo, false));
    }

    private static Object convertDomain(
            String domain, long flags, long variant, @Nullable Ref details, boolean toAscii) {
        if (domain.isEmpty()) throw BuiltinErrors.newArgumentValueError(1, "must not be empty");
        // PHP reports this error for the second argument.
        if (variant != INTL_IDNA_VARIANT_UTS46)
            throw BuiltinErrors.newArgumentValueError(2, "must be INTL_IDNA_VARIANT_UTS46");
        if (details != null) details.set(PhpArray.EMPTY);
        IDNA idna = IDNA.getUTS46Instance((int) flags);
        IDNA.Info info = new IDNA.Info();
        String name = Bytes.toJava(domain);
        String result = Bytes.fromJava(IntlFailure.translateIcuErrors(
                        "error converting name",
                        () -> toAscii
                                ? idna.nameToASCII(name, new StringBuilder(), info)
                                : idna.nameToUnicode(name, new StringBuilder(), info))
                .toString());
        if (toAscii && result.length() >= MAX_ASCII_LENGTH)
            throw new IntlFailure("U_BUFFER_OVERFLOW_ERROR", "error converting name");
        if (details != null) {
            PhpArray array = new PhpArray();
            array.put("result", result);
            array.put("isTransitionalDifferent", info.isTransitionalDifferent());
            array.put("errors", (Object) info.getErrors().stream()
                    .mapToLong(error -> 1L << ERRORS.indexOf(error))
                    .sum());
            details.set(array);
        }
        return info.hasErrors() ? false : result;
    }
}
