package phpjvm.stdlib.mbstring.unicode;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.text.Utf8;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.stdlib.standard.string.SearchFunctions;
import phpjvm.stdlib.standard.string.SliceFunctions;

/** The string functions whose offsets and lengths are in grapheme clusters. */
public final class GraphemeFunctions {
    @BuiltinConstant
    public static final long GRAPHEME_EXTR_COUNT = 0;

    @BuiltinConstant
    public static final long GRAPHEME_EXTR_MAXBYTES = 1;

    @BuiltinConstant
    public static final long GRAPHEME_EXTR_MAXCHARS = 2;

    private static final int MAX_CHUNK_LENGTH = Integer.MAX_VALUE / 2;

    private GraphemeFunctions() {}

    @Builtin("grapheme_strlen")
    public static @PhpType("int|false|null") Object strlen(String string) {
        List<String> clusters = GraphemeClusters.splitText(string);
        return clusters == null ? Null.NULL : (Object) (long) clusters.size();
    }

    @Builtin("grapheme_substr")
    public static @PhpType("string|false") Object substr(
            String string, long offset, @Default("null") @Nullable Long length) {
        List<String> clusters = GraphemeClusters.splitText(string);
        if (clusters == null) return false;
        int start = SliceFunctions.resolveStart(clusters.size(), offset);
        return String.join("", clusters.subList(start, SliceFunctions.resolveEnd(clusters.size(), start, length)));
    }

    @Builtin("grapheme_str_split")
    public static @PhpType("array|false") Object strSplit(String string, @Default("1") long length) {
        if (length < 1 || length > MAX_CHUNK_LENGTH) {
            throw BuiltinErrors.newArgumentValueError(
                    2, "must be greater than 0 and less than or equal to " + MAX_CHUNK_LENGTH);
        }
        List<String> clusters = GraphemeClusters.splitText(string);
        if (clusters == null) return false;
        PhpArray chunks = new PhpArray();
        for (int start = 0; start < clusters.size(); start += (int) length) {
            chunks.append(String.join(
                    "", clusters.subList(start, SliceFunctions.resolveEnd(clusters.size(), start, length))));
        }
        return chunks;
    }

    private static int findClusterIndex(
            String haystack, String needle, long offset, boolean ignoreCase, boolean backwards) {
        List<String> text = GraphemeClusters.splitText(haystack);
        List<String> needleClusters = GraphemeClusters.splitText(needle);
        if (text == null || needleClusters == null) return -1;
        int position = SearchFunctions.resolveOffset(text.size(), offset);
        int start = backwards && offset < 0 ? 0 : position;
        int end = backwards && offset < 0 ? Math.min(text.size(), position + needleClusters.size()) : text.size();
        List<String> searched = GraphemeClusters.toComparisonKeys(text.subList(start, end), ignoreCase);
        List<String> keys = GraphemeClusters.toComparisonKeys(needleClusters, ignoreCase);
        int found =
                backwards ? Collections.lastIndexOfSubList(searched, keys) : Collections.indexOfSubList(searched, keys);
        return found < 0 ? found : start + found;
    }

    @Builtin("grapheme_strpos")
    public static @PhpType("int|false") Object strpos(String haystack, String needle, @Default("0") long offset) {
        return SearchFunctions.toIntOrFalse(findClusterIndex(haystack, needle, offset, false, false));
    }

    @Builtin("grapheme_stripos")
    public static @PhpType("int|false") Object stripos(String haystack, String needle, @Default("0") long offset) {
        return SearchFunctions.toIntOrFalse(findClusterIndex(haystack, needle, offset, true, false));
    }

    @Builtin("grapheme_strrpos")
    public static @PhpType("int|false") Object strrpos(String haystack, String needle, @Default("0") long offset) {
        return SearchFunctions.toIntOrFalse(findClusterIndex(haystack, needle, offset, false, true));
    }

    @Builtin("grapheme_strripos")
    public static @PhpType("int|false") Object strripos(String haystack, String needle, @Default("0") long offset) {
        return SearchFunctions.toIntOrFalse(findClusterIndex(haystack, needle, offset, true, true));
    }

    @Builtin("grapheme_strstr")
    public static @PhpType("string|false") Object strstr(
            String haystack, String needle, @Default("false") @Named("beforeNeedle") boolean beforeNeedle) {
        return splitAtMatch(haystack, findClusterIndex(haystack, needle, 0, false, false), beforeNeedle);
    }

    @Builtin("grapheme_stristr")
    public static @PhpType("string|false") Object stristr(
            String haystack, String needle, @Default("false") @Named("beforeNeedle") boolean beforeNeedle) {
        return splitAtMatch(haystack, findClusterIndex(haystack, needle, 0, true, false), beforeNeedle);
    }

    private static Object splitAtMatch(String haystack, long found, boolean before) {
        if (found < 0) return false;
        return before ? substr(haystack, 0, found) : substr(haystack, found, null);
    }

    @Builtin("grapheme_extract")
    public static @PhpType("string|false") Object extract(
            String haystack,
            long size,
            @Default("GRAPHEME_EXTR_COUNT") long type,
            @Default("0") long offset,
            @Default("null") @Nullable Ref next) {
        long byteOffset = offset < 0 ? offset + haystack.length() : offset;
        if (next != null) next.set(byteOffset);
        if (type < GRAPHEME_EXTR_COUNT || type > GRAPHEME_EXTR_MAXCHARS) {
            throw BuiltinErrors.newArgumentValueError(
                    3, "must be one of GRAPHEME_EXTR_COUNT, GRAPHEME_EXTR_MAXBYTES, or GRAPHEME_EXTR_MAXCHARS");
        }
        if (byteOffset < 0 || byteOffset >= haystack.length()) return false;
        if (size < 0) throw BuiltinErrors.newArgumentValueError(2, "must be greater than or equal to 0");
        if (size == 0) return "";
        int start = (int) byteOffset;
        while (Utf8.isContinuation(Ascii.getCharOrNul(haystack, start))) start++;
        String part = start == haystack.length() ? null : extractClusters(haystack, start, size, type);
        if (part == null) return false;
        if (next != null) next.set((long) start + part.length());
        return part;
    }

    /** Segments a window that doubles as needed, so that repeated calls over a text take linear time. */
    private static @Nullable String extractClusters(String text, int start, long size, long type) {
        for (long window = 16; ; window *= 2) {
            int limit = Utf8.skipCharacters(text, start, window);
            List<String> clusters = GraphemeClusters.splitText(text.substring(start, limit));
            if (clusters == null) return null;
            int end = start;
            long remaining = size;
            for (String cluster : clusters) {
                remaining -= type == GRAPHEME_EXTR_COUNT
                        ? 1
                        : type == GRAPHEME_EXTR_MAXBYTES ? cluster.length() : Utf8.countCharacters(cluster);
                if (remaining < 0) break;
                end += cluster.length();
            }
            if (end < limit || limit == text.length()) return text.substring(start, end);
        }
    }
}
