package phpjvm.stdlib.standard.string;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Values;

/** Implements strtr(). An instance indexes the replacement pairs of one call. */
public final class Translation {
    /** Up to this many keys, a linear search is faster than hash lookups. */
    private static final int MAX_LINEAR_SEARCH_KEYS = 12;

    private final PhpArray pairs;
    private final ByteMask firstBytes = new ByteMask();
    private final String[] keys;
    private final @Nullable BitSet lengths;
    private int keyCount;

    private Translation(PhpArray pairs, int maxLength) {
        this.pairs = pairs;
        boolean usesLinearSearch = pairs.size() <= MAX_LINEAR_SEARCH_KEYS;
        keys = new String[usesLinearSearch ? pairs.size() : 0];
        lengths = usesLinearSearch ? null : new BitSet();
        for (int index = pairs.getFirstPosition(); index >= 0; index = pairs.getNextPosition(index)) {
            String key = pairs.getKeyAt(index).toString();
            if (key.isEmpty()) {
                BuiltinErrors.raiseWarning("Ignoring replacement of empty string");
            } else if (key.length() <= maxLength) {
                firstBytes.add(key.charAt(0));
                if (lengths == null) keys[keyCount++] = key;
                else lengths.set(key.length());
            }
        }
    }

    @Builtin("strtr")
    public static String strtr(
            String string, @PhpType("array|string") Object from, @Default("null") @Nullable String to) {
        if (from instanceof PhpArray pairs) {
            if (to != null) throw BuiltinErrors.newArgumentTypeError(2, "string", from);
            return string.isEmpty() ? string : new Translation(pairs, string.length()).replacePairs(string);
        }
        if (to == null) throw BuiltinErrors.newArgumentTypeError(2, "array", from);
        return translateBytes(string, (String) from, to);
    }

    static String translateBytes(String string, String from, String to) {
        int count = Math.min(from.length(), to.length());
        if (count == 1) return string.replace(from.charAt(0), to.charAt(0));
        byte[] xorTable = new byte[256];
        for (int i = 0; i < count; i++) xorTable[from.charAt(i)] = (byte) (from.charAt(i) ^ to.charAt(i));
        int first = 0;
        while (first < string.length() && xorTable[string.charAt(first)] == 0) first++;
        if (first == string.length()) return string;
        byte[] bytes = Bytes.toArray(string);
        for (int i = first; i < bytes.length; i++) bytes[i] ^= xorTable[bytes[i] & 0xff];
        return Bytes.of(bytes);
    }

    private String replacePairs(String string) {
        ByteBuilder out = null;
        int copied = 0;
        for (int index = 0; index < string.length(); ) {
            String key = firstBytes.contains(string.charAt(index)) ? findLongestKey(string, index) : "";
            if (key.isEmpty()) {
                index++;
                continue;
            }
            if (out == null) out = new ByteBuilder(string.length() + 32);
            out.append(string, copied, index).append(Values.toStr(pairs.getValueAt(pairs.findPosition(key))));
            index += key.length();
            copied = index;
        }
        return out == null
                ? string
                : out.append(string, copied, string.length()).toString();
    }

    /** Returns the longest key that matches at {@code index}, or the empty string. */
    private String findLongestKey(String string, int index) {
        String best = "";
        for (int i = 0; i < keyCount; i++) {
            if (keys[i].length() > best.length() && string.startsWith(keys[i], index)) best = keys[i];
        }
        if (lengths == null) return best;
        for (int size = lengths.previousSetBit(string.length() - index);
                size > 0;
                size = lengths.previousSetBit(size - 1)) {
            String candidate = SliceFunctions.getSubstring(string, index, index + size);
            if (pairs.findPosition(candidate) >= 0) return candidate;
        }
        return "";
    }
}
