package phpjvm.stdlib.pcre;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.regex.Matcher;
import phpjvm.regex.Regex;
import phpjvm.runtime.Context;
import phpjvm.runtime.Ini;
import phpjvm.runtime.RequestSnapshot;
import phpjvm.runtime.Watchdog;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.text.Utf8;
import phpjvm.stdlib.standard.string.Sizes;

/** A context's pattern cache, its matcher, and the error of its last search. */
public final class Patterns implements RequestSnapshot.Restorable {
    private static final int MAX_CACHED_PATTERNS = 4096;

    /** Revalidating a shorter subject is faster than caching its validity. */
    private static final int MIN_CACHED_SUBJECT_LENGTH = 128;

    private static final int RECENT_CACHE_SIZE = 256;

    final Matcher matcher = new Matcher();
    PregError error = PregError.NONE;

    private final Ini ini;
    private final Map<String, CompiledPattern> compiled = new LinkedHashMap<>();
    /**
     * Recently used pattern strings, compared by identity, because comparing a long pattern costs more than most
     * matches.
     */
    private final @Nullable String[] recentSources = new String[RECENT_CACHE_SIZE];

    private final @Nullable CompiledPattern[] recent = new CompiledPattern[RECENT_CACHE_SIZE];
    private int iniChanges = -1;
    private boolean jit;

    /** Subjects known to be valid UTF-8, so that a lexer does not revalidate its input for each token. */
    private final @Nullable String[] validSubjects = new String[4];

    private int nextValidSlot;

    public Patterns(Context context) {
        matcher.setInterruptCheck(new Runnable() {
            @Override
            public void run() {
                Watchdog.poll(context);
            }
        });
        ini = context.ini;
    }

    @Override
    public Runnable captureState(RequestSnapshot checkpoint) {
        return () -> error = PregError.NONE;
    }

    static Patterns getCurrent() {
        return Context.getCurrent().getState(Patterns.class);
    }

    /** Returns the cached or newly compiled {@code pattern}. Raises a warning and returns null if it is invalid. */
    @Nullable
    CompiledPattern compilePattern(String pattern) {
        if (iniChanges != ini.changeCount) readSettings();
        int slot = pattern.hashCode() & (RECENT_CACHE_SIZE - 1);
        if (recentSources[slot] == pattern) return recent[slot];
        CompiledPattern cached = compiled.get(pattern);
        if (cached == null) return compileAndCache(pattern);
        recentSources[slot] = pattern;
        recent[slot] = cached;
        return cached;
    }

    private @Nullable CompiledPattern compileAndCache(String pattern) {
        Regex regex = Delimiters.compilePattern(pattern);
        if (regex == null) {
            error = PregError.INTERNAL;
            return null;
        }
        if (compiled.size() == MAX_CACHED_PATTERNS) {
            Iterator<String> oldest = compiled.keySet().iterator();
            oldest.next();
            oldest.remove();
        }
        CompiledPattern added = new CompiledPattern(regex);
        compiled.put(pattern, added);
        return added;
    }

    private void readSettings() {
        iniChanges = ini.changeCount;
        jit = ini.getBoolean("pcre.jit");
        matcher.setBacktrackLimit(readLimit("pcre.backtrack_limit"));
        matcher.setDepthLimit(jit ? Matcher.DEFAULT_DEPTH_LIMIT : readLimit("pcre.recursion_limit"));
    }

    private int readLimit(String setting) {
        long limit = ini.getInt(setting);
        return limit < 0 ? Integer.MAX_VALUE : Sizes.clampToInt(limit);
    }

    /** Records the error for the limit that {@code result} reports. */
    void recordLimitError(int result) {
        if (result == Matcher.BACKTRACK_LIMIT) error = PregError.BACKTRACK_LIMIT;
        else error = jit ? PregError.JIT_STACK_LIMIT : PregError.RECURSION_LIMIT;
    }

    /** Returns NONE if {@code subject} is valid UTF-8 from {@code offset} on, otherwise the error. */
    PregError checkUtf8(String subject, int offset) {
        if (offset > 0 && Utf8.isContinuation(Ascii.getCharOrNul(subject, offset))) return PregError.BAD_UTF8_OFFSET;
        if (subject.length() >= MIN_CACHED_SUBJECT_LENGTH && isValidUtf8(subject)) return PregError.NONE;
        return Utf8.isValid(subject, offset) ? PregError.NONE : PregError.BAD_UTF8;
    }

    /** Caches valid subjects by identity, because comparing their bytes would cost as much as validating them. */
    private boolean isValidUtf8(String subject) {
        for (String cached : validSubjects) if (cached == subject) return true;
        if (!Utf8.isValid(subject, 0)) return false;
        validSubjects[nextValidSlot] = subject;
        nextValidSlot = (nextValidSlot + 1) % validSubjects.length;
        return true;
    }
}
