package phpjvm.stdlib.pcre;

import static phpjvm.stdlib.pcre.PcreConstants.PREG_GREP_INVERT;
import static phpjvm.stdlib.pcre.PcreConstants.PREG_SET_ORDER;
import static phpjvm.stdlib.pcre.PcreConstants.PREG_SPLIT_DELIM_CAPTURE;
import static phpjvm.stdlib.pcre.PcreConstants.PREG_SPLIT_NO_EMPTY;
import static phpjvm.stdlib.pcre.PcreConstants.PREG_SPLIT_OFFSET_CAPTURE;

import org.jspecify.annotations.Nullable;
import phpjvm.regex.Regex;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.string.ByteBuilder;
import phpjvm.stdlib.standard.string.SliceFunctions;

/** The preg functions that search without replacing. */
public final class MatchFunctions {
    private static final long ORDER_BITS = 0xff;

    private MatchFunctions() {}

    @Builtin("preg_match")
    public static @PhpType("int|false") Object pregMatch(
            String pattern,
            String subject,
            @Default("null") @Nullable Ref matches,
            @Default("0") long flags,
            @Default("0") long offset) {
        Patterns patterns = Patterns.getCurrent();
        CompiledPattern compiled = patterns.compilePattern(pattern);
        if (compiled == null) return false;
        Search search = new Search(patterns, compiled, subject, checkOffset(subject, offset, flags, 0));
        boolean found = search.findNext();
        if (matches != null) matches.set(found ? search.getCaptures(flags) : PhpArray.EMPTY);
        return search.hasFailed() ? (Object) false : (Object) (found ? 1L : 0L);
    }

    private static long checkOffset(String subject, long offset, long flags, long lastOrder) {
        if (offset == Long.MIN_VALUE)
            throw BuiltinErrors.newArgumentValueError(5, "must be greater than " + Long.MIN_VALUE);
        if ((flags & ORDER_BITS) > lastOrder) throw BuiltinErrors.newArgumentValueError(4, "must be a PREG_* constant");
        return offset < 0 ? Math.max(subject.length() + offset, 0) : offset;
    }

    @Builtin("preg_match_all")
    public static @PhpType("int|false") Object pregMatchAll(
            String pattern,
            String subject,
            @Default("null") @Nullable Ref matches,
            @Default("0") long flags,
            @Default("0") long offset) {
        Patterns patterns = Patterns.getCurrent();
        CompiledPattern compiled = patterns.compilePattern(pattern);
        if (compiled == null) return false;
        Search search = new Search(patterns, compiled, subject, checkOffset(subject, offset, flags, PREG_SET_ORDER));
        long count = 0;
        if (matches == null) {
            while (search.findNext()) count++;
        } else if ((flags & ORDER_BITS) == PREG_SET_ORDER || offset > subject.length()) {
            PhpArray sets = new PhpArray();
            for (; search.findNext(); count++) sets.append(search.getCaptures(flags));
            matches.set(sets);
        } else {
            count = collectByGroup(search, compiled.regex, flags, matches);
        }
        return search.hasFailed() ? (Object) false : (Object) count;
    }

    private static long collectByGroup(Search search, Regex regex, long flags, Ref matches) {
        PhpArray[] columns = new PhpArray[regex.getGroupCount() + 1];
        for (int group = 0; group < columns.length; group++) columns[group] = new PhpArray();
        PhpArray marks = new PhpArray();
        long count = 0;
        for (; search.findNext(); count++) {
            for (int group = 0; group < columns.length; group++) columns[group].append(search.getCapture(group, flags));
            String mark = search.getMark();
            if (mark != null) marks.put(count, mark);
        }
        PhpArray table = new PhpArray(columns.length);
        for (int group = 0; group < columns.length; group++) {
            String name = regex.getGroupName(group);
            if (name != null) table.putStringKey(name, columns[group]);
            table.append(columns[group]);
        }
        if (!marks.isEmpty()) table.putStringKey("MARK", marks);
        matches.set(table);
        return count;
    }

    @Builtin("preg_split")
    public static @PhpType("array|false") Object pregSplit(
            String pattern, String subject, @Default("-1") long limit, @Default("0") long flags) {
        Patterns patterns = Patterns.getCurrent();
        CompiledPattern compiled = patterns.compilePattern(pattern);
        if (compiled == null) return false;
        PhpArray pieces = new PhpArray();
        long remainingPieces = limit == 0 || limit == -1 ? Long.MAX_VALUE : limit;
        int start = 0;
        patterns.error = PregError.NONE;
        if (remainingPieces > 1) {
            Search search = new Search(patterns, compiled, subject, 0);
            while (remainingPieces > 1 && search.findNext()) {
                if (addPiece(pieces, SliceFunctions.getSubstring(subject, start, search.start), start, flags))
                    remainingPieces--;
                for (int group = 1; (flags & PREG_SPLIT_DELIM_CAPTURE) != 0 && group < search.groupCount; group++) {
                    addPiece(pieces, search.getGroupText(group), search.getGroupStart(group), flags);
                }
                start = search.end;
            }
            if (search.hasFailed()) return releaseAndFail(pieces);
        }
        addPiece(pieces, subject.substring(start), start, flags);
        return pieces;
    }

    private static boolean addPiece(PhpArray pieces, String piece, int offset, long flags) {
        if (piece.isEmpty() && (flags & PREG_SPLIT_NO_EMPTY) != 0) return false;
        pieces.append((flags & PREG_SPLIT_OFFSET_CAPTURE) == 0 ? piece : Search.withOffset(piece, offset));
        return true;
    }

    private static Object releaseAndFail(PhpArray partialResult) {
        RefCounts.freeIfUnowned(partialResult);
        return false;
    }

    @Builtin("preg_grep")
    public static @PhpType("array|false") Object pregGrep(String pattern, PhpArray array, @Default("0") long flags) {
        Patterns patterns = Patterns.getCurrent();
        CompiledPattern compiled = patterns.compilePattern(pattern);
        if (compiled == null) return false;
        patterns.error = PregError.NONE;
        PhpArray kept = new PhpArray();
        try {
            for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position)) {
                Search search = new Search(patterns, compiled, Values.toStr(array.getValueAt(position)), 0);
                boolean found = search.findNext();
                if (search.hasFailed()) return releaseAndFail(kept);
                if (found == ((flags & PREG_GREP_INVERT) == 0))
                    kept.put(array.getKeyAt(position), array.getValueOrRefAt(position));
            }
        } catch (UnwindException thrown) {
            RefCounts.freeIfUnowned(kept);
            throw thrown;
        }
        return kept;
    }

    @Builtin("preg_quote")
    public static String pregQuote(String str, @Default("null") @Nullable String delimiter) {
        char extra = delimiter == null ? 0 : Ascii.getCharOrNul(delimiter, 0);
        ByteBuilder out = new ByteBuilder(str.length() + 8);
        for (int i = 0; i < str.length(); i++) {
            char c = str.charAt(i);
            if (c == 0) out.append("\\000");
            else if (c == extra || isSpecial(c)) out.append('\\').append(c);
            else out.append(c);
        }
        return out.length() == str.length() ? str : out.toString();
    }

    private static boolean isSpecial(char c) {
        return switch (c) {
            case '.',
                    '\\',
                    '+',
                    '*',
                    '?',
                    '[',
                    '^',
                    ']',
                    '$',
                    '(',
                    ')',
                    '{',
                    '}',
                    '=',
                    '!',
                    '>',
                    '<',
                    '|',
                    ':',
                    '-',
                    '#' -> true;
            default -> false;
        };
    }

    @Builtin("preg_last_error")
    public static long pregLastError() {
        return Patterns.getCurrent().error.code;
    }

    @Builtin("preg_last_error_msg")
    public static String pregLastErrorMsg() {
        return Patterns.getCurrent().error.message;
    }
}
