package phpjvm.stdlib.mbstring;

import phpjvm.regex.syntax.Flags;
import phpjvm.runtime.error.Errors;

/**
 * The option letters of the mb_ereg functions.
 *
 * @param flags the equivalent {@link Flags}
 * @param syntax 'r' for Ruby, 'z' for Perl or 'j' for Java
 */
record EregOptions(int flags, char syntax) {
    static final EregOptions DEFAULT = new EregOptions(Flags.DOT_ALL, 'r');

    static EregOptions parse(String letters) {
        int flags = Flags.MULTILINE;
        char syntax = 'r';
        for (int i = 0; i < letters.length(); i++) {
            char letter = letters.charAt(i);
            switch (letter) {
                case 'i' -> flags |= Flags.CASELESS;
                case 'x' -> flags |= Flags.EXTENDED;
                case 'n' -> flags |= Flags.NOT_EMPTY;
                case 'm' -> flags |= Flags.DOT_ALL;
                case 's' -> flags &= ~Flags.MULTILINE;
                case 'p' -> flags = (flags | Flags.DOT_ALL) & ~Flags.MULTILINE;
                case 'r', 'z', 'j' -> syntax = letter;
                default -> throw Errors.newValueError("Option \"" + letter + "\" is not supported");
            }
        }
        return new EregOptions(flags, syntax);
    }

    EregOptions withFlags(int added) {
        return new EregOptions(flags | added, syntax);
    }

    /** Returns the letters in the order of mb_regex_set_options(). */
    String formatLetters() {
        boolean isSingleLine = !hasFlag(Flags.MULTILINE);
        String lineMode = hasFlag(Flags.DOT_ALL) ? (isSingleLine ? "p" : "m") : (isSingleLine ? "s" : "");
        return (hasFlag(Flags.CASELESS) ? "i" : "")
                + (hasFlag(Flags.EXTENDED) ? "x" : "")
                + lineMode
                + (hasFlag(Flags.NOT_EMPTY) ? "n" : "")
                + syntax;
    }

    private boolean hasFlag(int flag) {
        return (flags & flag) != 0;
    }
}
