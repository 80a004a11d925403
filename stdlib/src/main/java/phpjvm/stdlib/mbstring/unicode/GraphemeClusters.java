package phpjvm.stdlib.mbstring.unicode;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.text.Graphemes;
import phpjvm.runtime.text.Utf8;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.mbstring.CaseMapping;
import phpjvm.stdlib.standard.string.SliceFunctions;

/** Splits UTF-8 text into extended grapheme clusters. */
final class GraphemeClusters {
    private GraphemeClusters() {}

    /** Returns null if {@code utf8} is ill-formed. */
    static @Nullable List<String> splitText(String utf8) {
        if (!Utf8.isValid(utf8, 0)) return null;
        List<String> clusters = new ArrayList<>();
        byte[] bytes = Bytes.toArray(utf8);
        for (int start = 0, end; start < bytes.length; start = end) {
            end = Graphemes.findClusterEnd(bytes, start, bytes.length, true);
            clusters.add(SliceFunctions.getSubstring(utf8, start, end));
        }
        return clusters;
    }

    /** Returns normalized keys, so that canonically equivalent clusters are equal. */
    static List<String> toComparisonKeys(List<String> clusters, boolean ignoreCase) {
        List<String> keys = new ArrayList<>(clusters.size());
        for (String cluster : clusters) {
            String key = (String) NormalizerClass.normalize(cluster, NormalizerClass.FORM_D);
            keys.add(ignoreCase ? CaseMapping.convertCase(key, CaseMapping.MB_CASE_FOLD, "UTF-8") : key);
        }
        return keys;
    }
}
