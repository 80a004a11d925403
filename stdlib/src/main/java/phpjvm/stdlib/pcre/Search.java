package phpjvm.stdlib.pcre;

import static phpjvm.stdlib.pcre.PcreConstants.PREG_OFFSET_CAPTURE;
import static phpjvm.stdlib.pcre.PcreConstants.PREG_UNMATCHED_AS_NULL;

import org.jspecify.annotations.Nullable;
import phpjvm.regex.Matcher;
import phpjvm.regex.Regex;
import phpjvm.runtime.Watchdog;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.text.Utf8;
import phpjvm.runtime.value.Null;
import phpjvm.stdlib.standard.string.ByteBuilder;
import phpjvm.stdlib.standard.string.SliceFunctions;

/** The successive matches of a pattern in a subject. Read a match's groups before running any PHP code. */
final class Search {
    private final Patterns patterns;
    private final Matcher matcher;
    private final CompiledPattern pattern;
    private final Regex regex;
    private final String subject;
    private boolean lastMatchWasEmpty;
    private boolean failed;

    /** One more than the number of the last group that participated in the match. */
    int groupCount;

    int start;
    int end;

    Search(Patterns patterns, CompiledPattern pattern, String subject, long offset) {
        this.patterns = patterns;
        this.matcher = patterns.matcher;
        this.pattern = pattern;
        this.regex = pattern.regex;
        this.subject = subject;
        end = (int) offset;
        PregError error = offset > subject.length()
                ? PregError.INTERNAL
                : regex.isUtf8() ? patterns.checkUtf8(subject, end) : PregError.NONE;
        if (patterns.error != error) patterns.error = error;
        failed = error != PregError.NONE;
    }

    /** Returns true if the search ended with an error, which preg_last_error() reports. */
    boolean hasFailed() {
        return failed;
    }

    boolean findNext() {
        if (failed) return false;
        Watchdog.pollCurrent();
        int result = lastMatchWasEmpty ? findAfterEmpty() : matcher.find(regex, subject, end, 0);
        if (result < 0) {
            failed = result != Matcher.NO_MATCH;
            if (failed) patterns.recordLimitError(result);
            return false;
        }
        groupCount = result;
        start = matcher.start(0);
        end = matcher.end(0);
        lastMatchWasEmpty = start == end;
        if (start <= end) return true;
        // Only \K in a lookahead can put the start after the end.
        patterns.error = PregError.INTERNAL;
        failed = true;
        return false;
    }

    /** As in Perl, tries a non-empty match at the same offset, and then any match from the next character on. */
    private int findAfterEmpty() {
        int result = matcher.find(regex, subject, end, Matcher.ANCHORED | Matcher.NOT_EMPTY_AT_START);
        if (result != Matcher.NO_MATCH || end == subject.length()) return result;
        int next = end + 1;
        while (regex.isUtf8() && Utf8.isContinuation(Ascii.getCharOrNul(subject, next))) next++;
        return matcher.find(regex, subject, next, 0);
    }

    /** Returns the start offset of {@code group}, or -1 if it did not participate. */
    int getGroupStart(int group) {
        return group < groupCount ? matcher.start(group) : -1;
    }

    String getGroupText(int group) {
        int from = getGroupStart(group);
        return from < 0 ? "" : SliceFunctions.getSubstring(subject, from, matcher.end(group));
    }

    void appendText(int group, ByteBuilder out) {
        int from = getGroupStart(group);
        if (from >= 0) out.append(subject, from, matcher.end(group));
    }

    @Nullable
    String getMark() {
        return matcher.getMark();
    }

    /**
     * Returns {@code group} in the form that PREG_OFFSET_CAPTURE and PREG_UNMATCHED_AS_NULL in {@code flags} select.
     */
    Object getCapture(int group, long flags) {
        Object text =
                (flags & PREG_UNMATCHED_AS_NULL) != 0 && getGroupStart(group) < 0 ? Null.NULL : getGroupText(group);
        return (flags & PREG_OFFSET_CAPTURE) == 0 ? text : withOffset(text, getGroupStart(group));
    }

    static PhpArray withOffset(Object text, long offset) {
        PhpArray pair = new PhpArray(2);
        pair.append(text);
        pair.appendInt(offset);
        return pair;
    }

    /** Returns the match array of preg_match(). */
    PhpArray getCaptures(long flags) {
        int count = (flags & PREG_UNMATCHED_AS_NULL) != 0 ? regex.getGroupCount() + 1 : groupCount;
        PhpArray captures =
                regex.hasNamedGroups() ? buildNamedCaptures(count, flags) : buildNumberedCaptures(count, flags);
        String mark = getMark();
        if (mark != null) captures.putStringKey("MARK", mark);
        return captures;
    }

    private PhpArray buildNumberedCaptures(int count, long flags) {
        Object[] captures = new Object[count];
        for (int group = 0; group < count; group++) captures[group] = RefCounts.retainAndGet(getCapture(group, flags));
        return PhpArray.adoptValues(captures);
    }

    private PhpArray buildNamedCaptures(int count, long flags) {
        PhpArray layout = pattern.getLayout(count);
        if (layout.isPacked()) return buildNumberedCaptures(count, flags);
        Object[] captures = new Object[layout.size()];
        for (int group = 0, position = 0; group < count; group++) {
            Object capture = getCapture(group, flags);
            String name = regex.getGroupName(group);
            if (layout.getStringKeyAt(position) != null) captures[position++] = capture;
            // Of the groups with the same name, the last one that participated takes precedence.
            else if (name != null && getGroupStart(group) >= 0) captures[layout.findStringKey(name)] = capture;
            captures[position++] = capture;
        }
        return PhpArray.withKeysOf(layout, captures);
    }
}
