package phpjvm.stdlib.pcre;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.call.CallableResolver;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.string.BroadcastArgument;
import phpjvm.stdlib.standard.string.ByteBuilder;

/** The preg functions that replace. An instance holds the state of one call. */
public final class Replacer {
    private final Patterns patterns = Patterns.getCurrent();
    private final long limit;
    private final long flags;
    private final boolean dropsUnmatched;
    private long replacementCount;

    private Replacer(long limit, long flags, boolean dropsUnmatched) {
        this.limit = limit < 0 ? Long.MAX_VALUE : limit;
        this.flags = flags;
        this.dropsUnmatched = dropsUnmatched;
    }

    @Builtin("preg_replace")
    public static @PhpType("array|string|null") Object pregReplace(
            @PhpType("array|string") Object pattern,
            @PhpType("array|string") Object replacement,
            @PhpType("array|string") Object subject,
            @Default("-1") long limit,
            @Default("null") @Nullable Ref count) {
        return new Replacer(limit, 0, false).replaceInSubject(pattern, replacement, subject, count);
    }

    @Builtin("preg_filter")
    public static @PhpType("array|string|null") Object pregFilter(
            @PhpType("array|string") Object pattern,
            @PhpType("array|string") Object replacement,
            @PhpType("array|string") Object subject,
            @Default("-1") long limit,
            @Default("null") @Nullable Ref count) {
        return new Replacer(limit, 0, true).replaceInSubject(pattern, replacement, subject, count);
    }

    @Builtin("preg_replace_callback")
    public static @PhpType("array|string|null") Object pregReplaceCallback(
            @PhpType("array|string") Object pattern,
            Callback callback,
            @PhpType("array|string") Object subject,
            @Default("-1") long limit,
            @Default("null") @Nullable Ref count,
            @Default("0") long flags) {
        return new Replacer(limit, flags, false).replaceInSubject(pattern, callback, subject, count);
    }

    @Builtin(value = "preg_replace_callback_array", flags = Flags.RESOLVES_NAMES)
    public static @PhpType("array|string|null") Object pregReplaceCallbackArray(
            Caller caller,
            PhpArray pattern,
            @PhpType("array|string") Object subject,
            @Default("-1") long limit,
            @Default("null") @Nullable Ref count,
            @Default("0") long flags) {
        Replacer replacer = new Replacer(limit, flags, false);
        Object result = subject;
        for (int position = pattern.getFirstPosition(); position >= 0; position = pattern.getNextPosition(position)) {
            String regex = pattern.getStringKeyAt(position);
            if (regex == null)
                throw BuiltinErrors.newArgumentValueError(1, "must contain only string patterns as keys");
            if (!(CallableResolver.resolveCallable(pattern.getValueAt(position), caller)
                    instanceof Callback callback)) {
                throw BuiltinErrors.newArgumentTypeError(1, "must contain only valid callbacks");
            }
            RefCounts.retain(callback);
            try {
                result = replacer.replaceInSubject(regex, callback, result, null);
            } finally {
                RefCounts.release(callback);
            }
            if (result == Null.NULL) return result;
        }
        if (count != null) count.set(replacer.replacementCount);
        return result;
    }

    /** {@code replacement} is a string, an array of strings, or a Callback. */
    private Object replaceInSubject(Object pattern, Object replacement, Object subject, @Nullable Ref count) {
        if (replacement instanceof PhpArray && pattern instanceof String) {
            throw BuiltinErrors.newArgumentTypeError(
                    1, "must be of type array when argument #2 ($replacement) is an array, string given");
        }
        Object result = subject instanceof String single
                ? replaceInString(pattern, replacement, single)
                : replaceInArray(pattern, replacement, (PhpArray) subject);
        if (count != null) count.set(replacementCount);
        return result == null ? Null.NULL : result;
    }

    private PhpArray replaceInArray(Object pattern, Object replacement, PhpArray subjects) {
        PhpArray results = new PhpArray();
        for (int position = subjects.getFirstPosition(); position >= 0; position = subjects.getNextPosition(position)) {
            String result = replaceInString(pattern, replacement, Values.toStr(subjects.getValueAt(position)));
            if (result != null) results.put(subjects.getKeyAt(position), result);
        }
        return results;
    }

    private @Nullable String replaceInString(Object pattern, Object replacement, String subject) {
        long before = replacementCount;
        String result = pattern instanceof String single
                ? replaceAll(single, replacement, subject)
                : replaceEachPattern((PhpArray) pattern, replacement, subject);
        return dropsUnmatched && replacementCount == before ? null : result;
    }

    private @Nullable String replaceEachPattern(PhpArray patternList, Object replacement, String subject) {
        BroadcastArgument replacements = new BroadcastArgument(replacement, "");
        String result = subject;
        for (int position = patternList.getFirstPosition();
                position >= 0 && result != null;
                position = patternList.getNextPosition(position)) {
            String pattern = Values.toStr(patternList.getValueAt(position));
            result = replaceAll(
                    pattern,
                    replacement instanceof Callback ? replacement : Values.toStr(replacements.getNextValue()),
                    result);
        }
        return result;
    }

    private @Nullable String replaceAll(String pattern, Object replacement, String subject) {
        CompiledPattern compiled = patterns.compilePattern(pattern);
        if (compiled == null) return null;
        Search search = new Search(patterns, compiled, subject, 0);
        ByteBuilder out = null;
        int copied = 0;
        for (long remaining = limit; remaining > 0 && search.findNext(); remaining--) {
            if (out == null) out = new ByteBuilder(subject.length() + 16);
            replacementCount++;
            out.append(subject, copied, Math.max(copied, search.start));
            if (replacement instanceof String template) Replacement.expandTemplate(template, search, out);
            else out.append(convertResultToString(((Callback) replacement).call1(search.getCaptures(flags))));
            copied = search.end;
        }
        if (search.hasFailed()) return null;
        return out == null
                ? subject
                : out.append(subject, copied, subject.length()).toString();
    }

    /** Converts a callback's result to a string, and frees it if it is unowned. */
    public static String convertResultToString(Object result) {
        if (result instanceof String string) return string;
        RefCounts.retain(result);
        try {
            return Values.toStr(result);
        } finally {
            RefCounts.release(result);
        }
    }
}
