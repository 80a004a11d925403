package phpjvm.stdlib.mbstring.codec;

import java.util.Arrays;
import phpjvm.stdlib.standard.string.Sizes;

/** A growable list of code points. */
public final class CodePointList {
    private int[] points;
    private int size;

    public CodePointList(int capacity) {
        points = new int[Math.max(capacity, 4)];
    }

    /** Returns the code points of {@code text}. For a PHP string these are its bytes. */
    public static int[] of(String text) {
        return new CodePointList(text.length()).add(text).toArray();
    }

    public CodePointList add(int codePoint) {
        if (size == points.length) points = Arrays.copyOf(points, Sizes.checkCapacity(2L * size));
        points[size++] = codePoint;
        return this;
    }

    public CodePointList add(CharSequence text) {
        for (int index = 0; index < text.length(); ) {
            int c = Character.codePointAt(text, index);
            add(c);
            index += Character.charCount(c);
        }
        return this;
    }

    public int[] toArray() {
        return size == points.length ? points : Arrays.copyOf(points, size);
    }
}
