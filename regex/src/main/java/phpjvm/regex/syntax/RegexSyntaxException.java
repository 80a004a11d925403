package phpjvm.regex.syntax;

/** A pattern that does not compile. The message is PCRE2's, as PHP prints it after "Compilation failed: ". */
public final class RegexSyntaxException extends Exception {
    private static final long serialVersionUID = 1;

    public RegexSyntaxException(String reason, int offset) {
        super(reason + " at offset " + offset, null, false, false);
    }
}
