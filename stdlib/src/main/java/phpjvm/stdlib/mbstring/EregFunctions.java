package phpjvm.stdlib.mbstring;

import org.jspecify.annotations.Nullable;
import phpjvm.regex.Matcher;
import phpjvm.regex.Regex;
import phpjvm.regex.syntax.Flags;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.text.Utf8;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.pcre.Replacer;
import phpjvm.stdlib.standard.string.ByteBuilder;
import phpjvm.stdlib.standard.string.Warnings;

/** The mb_ereg functions that match, replace and split, and their settings. */
public final class EregFunctions {
    private static final String RESULT = "string|false|null";

    private EregFunctions() {}

    @Builtin("mb_regex_encoding")
    public static @PhpType("string|bool") Object regexEncoding(@Default("null") @Nullable String encoding) {
        EregState state = EregState.getCurrent();
        if (encoding == null) return state.getEncoding().name();
        state.explicitEncoding = MbSettings.getCurrent().requireEncoding(encoding, 1);
        return true;
    }

    @Builtin("mb_regex_set_options")
    public static String regexSetOptions(@Default("null") @Nullable String options) {
        EregState state = EregState.getCurrent();
        EregOptions previous = state.defaultOptions;
        state.defaultOptions = state.resolveOptions(options);
        return previous.formatLetters();
    }

    @Builtin("mb_ereg")
    public static boolean ereg(String pattern, String string, @Default("null") @Nullable Ref matches) {
        return matchWithGroups(pattern, string, matches, 0);
    }

    @Builtin("mb_eregi")
    public static boolean eregi(String pattern, String string, @Default("null") @Nullable Ref matches) {
        return matchWithGroups(pattern, string, matches, Flags.CASELESS);
    }

    private static boolean matchWithGroups(String pattern, String string, @Nullable Ref matches, int flags) {
        if (pattern.isEmpty()) throw BuiltinErrors.newArgumentValueError(1, "must not be empty");
        if (matches != null) matches.set(PhpArray.EMPTY);
        EregState state = EregState.getCurrent();
        String subject = state.toUtf8(string);
        Regex regex = subject == null ? null : state.compilePattern(pattern, state.defaultOptions.withFlags(flags));
        EregMatch match = subject == null || regex == null ? null : state.findMatch(regex, subject, 0, 0);
        if (match != null && matches != null) matches.set(match.toArray(state, false, false));
        return match != null;
    }

    @Builtin("mb_ereg_match")
    public static boolean eregMatch(String pattern, String string, @Default("null") @Nullable String options) {
        EregState state = EregState.getCurrent();
        Regex regex = state.compilePattern(pattern, state.resolveOptions(options));
        String subject = state.toUtf8(string);
        return regex != null && subject != null && state.findMatch(regex, subject, 0, Matcher.ANCHORED) != null;
    }

    @Builtin("mb_ereg_replace")
    public static @PhpType(RESULT) Object eregReplace(
            String pattern, String replacement, String string, @Default("null") @Nullable String options) {
        return replaceAll(pattern, replacement, string, EregState.getCurrent().resolveOptions(options));
    }

    @Builtin("mb_eregi_replace")
    public static @PhpType(RESULT) Object eregiReplace(
            String pattern, String replacement, String string, @Default("null") @Nullable String options) {
        return replaceAll(
                pattern,
                replacement,
                string,
                EregState.getCurrent().resolveOptions(options).withFlags(Flags.CASELESS));
    }

    @Builtin("mb_ereg_replace_callback")
    public static @PhpType(RESULT) Object eregReplaceCallback(
            String pattern, Callback callback, String string, @Default("null") @Nullable String options) {
        return replaceAll(pattern, callback, string, EregState.getCurrent().resolveOptions(options));
    }

    /** {@code replacement} is a template string or a Callback. */
    private static Object replaceAll(String pattern, Object replacement, String string, EregOptions options) {
        EregState state = EregState.getCurrent();
        String subject = state.toUtf8(string);
        if (subject == null) return Null.NULL;
        Regex regex = state.compilePattern(pattern, options);
        if (regex == null) return false;
        ByteBuilder out = new ByteBuilder(subject.length());
        int copiedEnd = 0;
        for (int offset = 0; offset <= subject.length(); ) {
            EregMatch match = state.findMatch(regex, subject, offset, 0);
            if (match == null) break;
            out.append(state.fromUtf8(subject.substring(copiedEnd, Math.max(copiedEnd, match.start))));
            if (replacement instanceof Callback callback)
                out.append(Replacer.convertResultToString(callback.call1(match.toArray(state, "", ""))));
            else expandTemplate((String) replacement, match, state, out);
            copiedEnd = match.end;
            offset = match.end > offset
                    ? match.end
                    : offset + Utf8.getSequenceLength(Ascii.getCharOrNul(subject, offset));
        }
        if (state.hasExceededLimit) return reportLimit("php_mbereg_replace_exec()");
        return out.append(state.fromUtf8(subject.substring(copiedEnd))).toString();
    }

    private static Object reportLimit(String operation) {
        return Warnings.warnAndReturnFalse("mbregex search failure in " + operation + ": retry-limit-in-match over");
    }

    /** Expands backslash references by number, and by name in the forms {@code \k<name>} and {@code \k'name'}. */
    private static void expandTemplate(String encodedTemplate, EregMatch match, EregState state, ByteBuilder out) {
        String template = state.toUtf8(encodedTemplate);
        if (template == null) {
            out.append(encodedTemplate);
            return;
        }
        StringBuilder expanded = new StringBuilder();
        for (int index = 0; index < template.length(); ) {
            char c = template.charAt(index++);
            char next = Ascii.getCharOrNul(template, index);
            int end = index + 1;
            String name = Ascii.isDigit(next) ? String.valueOf(next) : null;
            char opener = Ascii.getCharOrNul(template, index + 1);
            if (c == '\\' && next == 'k' && (opener == '<' || opener == '\'')) {
                end = template.indexOf(opener == '<' ? '>' : opener, index + 2) + 1;
                if (end > 0) name = template.substring(index + 2, end - 1);
            }
            String text = c == '\\' && name != null ? findGroupText(match, name) : null;
            if (text == null) expanded.append(c);
            else {
                expanded.append(text);
                index = end;
            }
        }
        out.append(state.fromUtf8(expanded.toString()));
    }

    /** Returns null if the group does not exist. A pattern with named groups allows only the number 0. */
    private static @Nullable String findGroupText(EregMatch match, String name) {
        if (!Ascii.isDigit(Ascii.getCharOrNul(name, 0))) return match.getText(match.findGroup(name));
        long group = Values.toInt(name);
        return group != 0 && match.hasNamedGroups() ? null : match.getText(group);
    }

    @Builtin("mb_split")
    public static @PhpType("array|false") Object split(String pattern, String string, @Default("-1") long limit) {
        EregState state = EregState.getCurrent();
        String subject = state.toUtf8(string);
        Regex regex =
                subject == null ? null : state.compilePattern(pattern, state.defaultOptions.withFlags(Flags.NOT_EMPTY));
        if (subject == null || regex == null) return false;
        PhpArray pieces = new PhpArray();
        int start = 0;
        while (limit < 0 || pieces.size() + 1 < limit) {
            EregMatch match = state.findMatch(regex, subject, start, 0);
            if (state.hasExceededLimit) return reportLimit("mbsplit()");
            if (match == null || match.end <= start) break;
            pieces.append(state.fromUtf8(subject.substring(start, Math.max(start, match.start))));
            start = match.end;
        }
        pieces.append(state.fromUtf8(subject.substring(start)));
        return pieces;
    }
}
