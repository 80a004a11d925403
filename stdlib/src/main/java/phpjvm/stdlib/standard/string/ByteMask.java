package phpjvm.stdlib.standard.string;

import phpjvm.runtime.builtin.BuiltinErrors;

/** A 256-bit set of bytes, built from a character list argument. */
final class ByteMask {
    private long first;
    private long second;
    private long third;
    private long fourth;

    static ByteMask of(String bytes) {
        ByteMask mask = new ByteMask();
        for (int i = 0; i < bytes.length(); i++) mask.add(bytes.charAt(i));
        return mask;
    }

    /** Parses a character list in which "a..z" denotes a range. */
    static ByteMask parseWithRanges(String list) {
        ByteMask mask = new ByteMask();
        int length = list.length();
        for (int i = 0; i < length; i++) {
            char c = list.charAt(i);
            if (i + 3 < length && list.startsWith("..", i + 1) && list.charAt(i + 3) >= c) {
                for (int member = c; member <= list.charAt(i + 3); member++) mask.add(member);
                i += 3;
            } else if (c == '.' && list.startsWith("..", i)) {
                BuiltinErrors.raiseWarning("Invalid '..'-range" + describeRangeError(list, i));
            } else {
                mask.add(c);
            }
        }
        return mask;
    }

    private static String describeRangeError(String list, int dots) {
        if (dots == 0) return ", no character to the left of '..'";
        if (dots + 2 >= list.length()) return ", no character to the right of '..'";
        return list.charAt(dots - 1) > list.charAt(dots + 2) ? ", '..'-range needs to be incrementing" : "";
    }

    void add(int c) {
        long bit = 1L << c;
        if (c < 64) first |= bit;
        else if (c < 128) second |= bit;
        else if (c < 192) third |= bit;
        else fourth |= bit;
    }

    boolean contains(int c) {
        long word = c < 128 ? (c < 64 ? first : second) : (c < 192 ? third : fourth);
        return (word >>> c & 1) != 0;
    }
}
