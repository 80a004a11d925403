package phpjvm.stdlib.standard.string;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Values;

/** Implements str_replace() and str_ireplace(). An instance holds the state of one call. */
public final class ReplaceFunctions {
    private final boolean ignoresCase;
    private long replacementCount;

    private ReplaceFunctions(boolean ignoresCase) {
        this.ignoresCase = ignoresCase;
    }

    @Builtin("str_replace")
    public static @PhpType("array|string") Object strReplace(
            @PhpType("array|string") Object search,
            @PhpType("array|string") Object replace,
            @PhpType("array|string") Object subject,
            @Default("null") @Nullable Ref count) {
        return new ReplaceFunctions(false).replaceInSubject(search, replace, subject, count);
    }

    @Builtin("str_ireplace")
    public static @PhpType("array|string") Object strIreplace(
            @PhpType("array|string") Object search,
            @PhpType("array|string") Object replace,
            @PhpType("array|string") Object subject,
            @Default("null") @Nullable Ref count) {
        return new ReplaceFunctions(true).replaceInSubject(search, replace, subject, count);
    }

    private Object replaceInSubject(Object search, Object replace, Object subject, @Nullable Ref count) {
        if (search instanceof String && replace instanceof PhpArray) {
            throw BuiltinErrors.newArgumentTypeError(
                    2, "must be of type string when argument #1 ($search) is a string");
        }
        Object result = subject instanceof String single
                ? replaceInString(search, replace, single)
                : replaceInArray(search, replace, (PhpArray) subject);
        if (count != null) count.set(replacementCount);
        return result;
    }

    private PhpArray replaceInArray(Object search, Object replace, PhpArray subjects) {
        PhpArray results = new PhpArray();
        for (int position = subjects.getFirstPosition(); position >= 0; position = subjects.getNextPosition(position)) {
            results.put(
                    subjects.getKeyAt(position),
                    replaceInString(search, replace, Values.toStr(subjects.getValueAt(position))));
        }
        return results;
    }

    private String replaceInString(Object search, Object replace, String subject) {
        if (search instanceof String needle) return replaceAll(subject, needle, (String) replace);
        PhpArray needles = (PhpArray) search;
        BroadcastArgument replacements = new BroadcastArgument(replace, "");
        String result = subject;
        for (int position = needles.getFirstPosition();
                position >= 0 && !result.isEmpty();
                position = needles.getNextPosition(position)) {
            result = replaceAll(
                    result, Values.toStr(needles.getValueAt(position)), Values.toStr(replacements.getNextValue()));
        }
        return result;
    }

    private int findNeedle(String subject, String needle, int from) {
        return ignoresCase
                ? SearchFunctions.findIgnoringCase(subject, needle, from)
                : SearchFunctions.findSubstring(subject, needle, from);
    }

    private String replaceAll(String subject, String needle, String replacement) {
        int found = needle.isEmpty() ? -1 : findNeedle(subject, needle, 0);
        if (found < 0) return subject;
        ByteBuilder out = new ByteBuilder(subject.length() + replacement.length());
        int copied = 0;
        for (; found >= 0; found = findNeedle(subject, needle, copied)) {
            out.append(subject, copied, found).append(replacement);
            copied = found + needle.length();
            replacementCount++;
        }
        return out.append(subject, copied, subject.length()).toString();
    }
}
