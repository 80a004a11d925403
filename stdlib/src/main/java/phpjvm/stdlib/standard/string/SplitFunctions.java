package phpjvm.stdlib.standard.string;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.MemoryLimit;
import phpjvm.runtime.RequestSnapshot;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.value.Values;

/** The functions that split and join strings. */
public final class SplitFunctions {
    private SplitFunctions() {}

    /** The per-context state of strtok(). */
    public static final class TokenizerState implements RequestSnapshot.Restorable {
        private String string = "";
        private int index;
        private boolean started;

        public TokenizerState(Context context) {}

        @Override
        public Runnable captureState(RequestSnapshot checkpoint) {
            return () -> {
                string = "";
                index = 0;
                started = false;
            };
        }
    }

    @Builtin("implode")
    public static String implode(@PhpType("array|string") Object separator, @Default("null") @Nullable PhpArray array) {
        if (array != null) {
            if (separator instanceof String delimiter) return joinValues(delimiter, array);
            throw BuiltinErrors.newArgumentTypeError(1, "string", separator);
        }
        if (separator instanceof PhpArray pieces) return joinValues("", pieces);
        throw Errors.newTypeError(BuiltinErrors.getFunctionName()
                + "(): If argument #1 ($separator) is of type string, argument #2 ($array) must be of type array,"
                + " null given");
    }

    @Builtin("join")
    public static String join(@PhpType("array|string") Object separator, @Default("null") @Nullable PhpArray array) {
        return implode(separator, array);
    }

    private static String joinValues(String delimiter, PhpArray array) {
        if (array.size() == 1) return Values.toStr(array.getValueAt(array.getFirstPosition()));
        String[] pieces = new String[array.size()];
        int count = 0;
        long length = (array.size() - 1L) * delimiter.length();
        for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position)) {
            Object value = array.getValueAt(position);
            String piece = value instanceof String string ? string : Values.toStr(value);
            pieces[count++] = piece;
            length += piece.length();
        }
        MemoryLimit.checkGrowth(length);
        return String.join(delimiter, pieces);
    }

    @Builtin("explode")
    public static PhpArray explode(String separator, String string, @Default("PHP_INT_MAX") long limit) {
        if (separator.isEmpty()) throw BuiltinErrors.newArgumentValueError(1, "must not be empty");
        PhpArray pieces = new PhpArray();
        long remainingSplits = limit >= 0 ? limit - 1 : SearchFunctions.countOccurrences(string, separator) + 1 + limit;
        int start = 0;
        for (; remainingSplits > 0; remainingSplits--) {
            int end = SearchFunctions.findSubstring(string, separator, start);
            if (end < 0) break;
            pieces.append(SliceFunctions.getSubstring(string, start, end));
            start = end + separator.length();
        }
        if (limit >= 0) pieces.append(string.substring(start));
        return pieces;
    }

    @Builtin("str_split")
    public static PhpArray strSplit(String string, @Default("1") long length) {
        if (length < 1) throw BuiltinErrors.newArgumentValueError(2, "must be greater than 0");
        int step = Sizes.clampToInt(length);
        PhpArray pieces = new PhpArray(string.length() / step + 1);
        for (int start = 0, end; start < string.length(); start = end) {
            end = start + Math.min(step, string.length() - start);
            pieces.append(SliceFunctions.getSubstring(string, start, end));
        }
        return pieces;
    }

    @Builtin("strtok")
    public static @PhpType("string|false") Object strtok(
            Context context, String string, @Default("null") @Nullable String token) {
        TokenizerState tokens = context.getState(TokenizerState.class);
        if (token != null) {
            tokens.string = string;
            tokens.index = 0;
            tokens.started = true;
        } else if (!tokens.started) {
            BuiltinErrors.raiseWarning("Both arguments must be provided when starting tokenization");
            return false;
        }
        String text = tokens.string;
        if (tokens.index >= text.length()) return false;
        ByteMask delimiters = ByteMask.of(token != null ? token : string);
        int start = SearchFunctions.skipRun(text, tokens.index, text.length(), delimiters, true);
        int end = SearchFunctions.skipRun(text, start, text.length(), delimiters, false);
        tokens.index = end + 1;
        if (start < end) return text.substring(start, end);
        tokens.started = false;
        return false;
    }
}
