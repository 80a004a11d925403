package phpjvm.stdlib.pcre;

/** The error codes and messages of preg_last_error() and preg_last_error_msg(). */
enum PregError {
    NONE(PcreConstants.PREG_NO_ERROR, "No error"),
    INTERNAL(PcreConstants.PREG_INTERNAL_ERROR, "Internal error"),
    BACKTRACK_LIMIT(PcreConstants.PREG_BACKTRACK_LIMIT_ERROR, "Backtrack limit exhausted"),
    RECURSION_LIMIT(PcreConstants.PREG_RECURSION_LIMIT_ERROR, "Recursion limit exhausted"),
    BAD_UTF8(PcreConstants.PREG_BAD_UTF8_ERROR, "Malformed UTF-8 characters, possibly incorrectly encoded"),
    BAD_UTF8_OFFSET(
            PcreConstants.PREG_BAD_UTF8_OFFSET_ERROR,
            "The offset did not correspond to the beginning of a valid UTF-8 code point"),
    JIT_STACK_LIMIT(PcreConstants.PREG_JIT_STACKLIMIT_ERROR, "JIT stack limit exhausted");

    final long code;
    final String message;

    PregError(long code, String message) {
        this.code = code;
        this.message = message;
    }
}
