package phpjvm.stdlib.mbstring;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.Errors;
import phpjvm.stdlib.standard.string.Sizes;

/** The mb_ereg_search functions, which iterate over the matches in one subject. */
public final class EregSearchFunctions {
    private EregSearchFunctions() {}

    @Builtin("mb_ereg_search_init")
    public static boolean searchInit(
            String string, @Default("null") @Nullable String pattern, @Default("null") @Nullable String options) {
        if ("".equals(pattern)) throw BuiltinErrors.newArgumentValueError(2, "must not be empty");
        EregState state = EregState.getCurrent();
        if (!selectPattern(state, pattern, options)) return false;
        String subject = state.toUtf8(string);
        state.searchSubject = subject != null ? subject : "?".repeat(string.length());
        state.searchOffset = subject != null ? 0 : string.length();
        state.searchMatch = null;
        return subject != null;
    }

    /** Returns false if {@code pattern} is invalid. A null {@code pattern} keeps the previous one. */
    private static boolean selectPattern(EregState state, @Nullable String pattern, @Nullable String options) {
        EregOptions parsed = state.resolveOptions(options);
        if (pattern == null) return true;
        state.searchRegex = state.compilePattern(pattern, parsed);
        return state.searchRegex != null;
    }

    private static @Nullable EregMatch findNext(EregState state, @Nullable String pattern, @Nullable String options) {
        state.searchMatch = null;
        if (!selectPattern(state, pattern, options)) return null;
        if (state.searchRegex == null) throw Errors.newError("No pattern was provided");
        if (state.searchSubject == null) throw Errors.newError("No string was provided");
        EregMatch match = state.findMatch(state.searchRegex, state.searchSubject, state.searchOffset, 0);
        if (state.hasExceededLimit)
            BuiltinErrors.raiseWarning("mbregex search failure in mbregex_search(): retry-limit-in-match over");
        state.searchOffset = match == null ? state.searchSubject.length() : match.end;
        state.searchMatch = match;
        return match;
    }

    /** Converts an offset in the UTF-8 form of the subject to one in the regex encoding. */
    private static long toEncodedOffset(EregState state, int offset) {
        String subject = state.searchSubject;
        return subject == null || state.getEncoding().isUtf8()
                ? offset
                : state.fromUtf8(subject.substring(0, offset)).length();
    }

    @Builtin("mb_ereg_search")
    public static boolean search(@Default("null") @Nullable String pattern, @Default("null") @Nullable String options) {
        return findNext(EregState.getCurrent(), pattern, options) != null;
    }

    @Builtin("mb_ereg_search_pos")
    public static @PhpType("array|false") Object searchPos(
            @Default("null") @Nullable String pattern, @Default("null") @Nullable String options) {
        EregState state = EregState.getCurrent();
        EregMatch match = findNext(state, pattern, options);
        if (match == null) return false;
        long start = toEncodedOffset(state, match.start);
        return PhpArray.of(start, toEncodedOffset(state, match.end) - start);
    }

    @Builtin("mb_ereg_search_regs")
    public static @PhpType("array|false") Object searchRegs(
            @Default("null") @Nullable String pattern, @Default("null") @Nullable String options) {
        findNext(EregState.getCurrent(), pattern, options);
        return searchGetRegs();
    }

    @Builtin("mb_ereg_search_getregs")
    public static @PhpType("array|false") Object searchGetRegs() {
        EregState state = EregState.getCurrent();
        return state.searchMatch == null ? false : state.searchMatch.toArray(state, false, "");
    }

    @Builtin("mb_ereg_search_getpos")
    public static long searchGetPos() {
        EregState state = EregState.getCurrent();
        return toEncodedOffset(state, state.searchOffset);
    }

    @Builtin("mb_ereg_search_setpos")
    public static boolean searchSetPos(long offset) {
        EregState state = EregState.getCurrent();
        String encoded = state.searchSubject == null ? null : state.fromUtf8(state.searchSubject);
        long position = offset < 0 && encoded != null ? offset + encoded.length() : offset;
        if (position < 0 || (encoded != null && position > encoded.length()))
            throw BuiltinErrors.newArgumentValueError(1, "is out of range");
        if (encoded == null || state.getEncoding().isUtf8()) state.searchOffset = Sizes.clampToInt(position);
        else {
            String prefix =
                    Conversion.convertString(encoded.substring(0, (int) position), state.getEncoding(), Encoding.UTF_8);
            state.searchOffset = Math.min(
                    prefix.length(), Objects.requireNonNull(state.searchSubject).length());
        }
        return true;
    }
}
