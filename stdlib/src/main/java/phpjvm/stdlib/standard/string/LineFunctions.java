package phpjvm.stdlib.standard.string;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.text.Ascii;

/** The functions that split text into lines and words. */
public final class LineFunctions {
    private LineFunctions() {}

    @Builtin("wordwrap")
    public static String wordwrap(
            String string,
            @Default("75") long width,
            @Default("\"\\n\"") @Named("break") String lineBreak,
            @Default("false") boolean cutLongWords) {
        if (string.isEmpty()) return string;
        if (lineBreak.isEmpty()) throw BuiltinErrors.newArgumentValueError(3, "must not be empty");
        if (width == 0 && cutLongWords)
            throw BuiltinErrors.newArgumentValueError(4, "cannot be true when argument #2 ($width) is 0");
        // PHP ignores a line break at the end of the string, unless it is one byte long and words are not cut.
        int lastBreak = string.length() - lineBreak.length() - (lineBreak.length() == 1 && !cutLongWords ? 0 : 1);
        ByteBuilder out = new ByteBuilder(string.length() + 16);
        int start = 0;
        while (start < string.length()) {
            int existingBreak = string.indexOf(lineBreak, start);
            boolean hasBreak = existingBreak >= 0 && existingBreak <= lastBreak;
            int end = hasBreak ? existingBreak : string.length();
            wrapParagraph(out, string.substring(start, end), width, lineBreak, cutLongWords);
            if (hasBreak) out.append(lineBreak);
            start = end + lineBreak.length();
        }
        return out.toString();
    }

    /** Appends {@code text}, which has no line break, with one in place of the last space that fits on each line. */
    private static void wrapParagraph(ByteBuilder out, String text, long width, String lineBreak, boolean cutsWords) {
        int start = 0;
        // A cut must make progress even if the width is negative.
        int minLength = 0;
        while (Math.max(width, minLength) < text.length() - start) {
            int limit = start + (int) Math.max(width, minLength);
            int end = limit;
            while (end > start && text.charAt(end) != ' ') end--;
            boolean hasSpace = text.charAt(end) == ' ' && (end > start || end == limit);
            if (!hasSpace) end = cutsWords ? limit : text.indexOf(' ', limit);
            if (end < 0) break;
            out.append(text, start, end).append(lineBreak);
            minLength = hasSpace || !cutsWords ? 0 : 1;
            start = end + 1 - minLength;
        }
        out.append(text, start, text.length());
    }

    @Builtin("chunk_split")
    public static String chunkSplit(
            String string, @Default("76") long length, @Default("\"\\r\\n\"") String separator) {
        if (length < 1) throw BuiltinErrors.newArgumentValueError(2, "must be greater than 0");
        long chunks = (string.length() - 1) / length + 1;
        ByteBuilder out = new ByteBuilder(Sizes.checkLength(string.length() + chunks * separator.length()));
        int start = 0;
        do {
            int end = start + (int) Math.min(length, string.length() - start);
            out.append(string, start, end).append(separator);
            start = end;
        } while (start < string.length());
        return out.toString();
    }

    @Builtin("nl2br")
    public static String nl2br(String string, @Default("true") boolean useXhtml) {
        if (string.indexOf('\n') < 0 && string.indexOf('\r') < 0) return string;
        ByteBuilder out = new ByteBuilder(string.length() + 16);
        for (int i = 0; i < string.length(); i++) {
            char c = string.charAt(i);
            if (c == '\r' || c == '\n') {
                out.append(useXhtml ? "<br />" : "<br>").append(c);
                if (Ascii.getCharOrNul(string, i + 1) == (c == '\r' ? '\n' : '\r')) out.append(string.charAt(++i));
            } else {
                out.append(c);
            }
        }
        return out.toString();
    }

    @Builtin("str_word_count")
    public static @PhpType("array|int") Object strWordCount(
            String string, @Default("0") long format, @Default("null") @Nullable String characters) {
        if (format < 0 || format > 2) throw BuiltinErrors.newArgumentValueError(2, "must be a valid format value");
        ByteMask inWord = ByteMask.parseWithRanges(characters == null || string.isEmpty() ? "" : characters);
        char first = Ascii.getCharOrNul(string, 0);
        int index = (first == '\'' || first == '-') && !inWord.contains(first) ? 1 : 0;
        int end = string.length() - (string.endsWith("-") && !inWord.contains('-') ? 1 : 0);
        for (int c = 0; c <= 'z'; c++) if (Ascii.isLetter(c) || c == '\'' || c == '-') inWord.add(c);
        PhpArray words = new PhpArray();
        long count = 0;
        while ((index = SearchFunctions.skipRun(string, index, end, inWord, false)) < end) {
            int start = index;
            index = SearchFunctions.skipRun(string, start, end, inWord, true);
            if (format != 0) words.put(format == 1 ? count : start, string.substring(start, index));
            count++;
        }
        return format == 0 ? (Object) count : words;
    }
}
