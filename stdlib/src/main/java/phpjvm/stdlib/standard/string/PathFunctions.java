package phpjvm.stdlib.standard.string;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.text.Ascii;

/** The functions that split paths lexically, without accessing the file system. */
public final class PathFunctions {
    @BuiltinConstant
    public static final long PATHINFO_DIRNAME = 1;

    @BuiltinConstant
    public static final long PATHINFO_BASENAME = 2;

    @BuiltinConstant
    public static final long PATHINFO_EXTENSION = 4;

    @BuiltinConstant
    public static final long PATHINFO_FILENAME = 8;

    @BuiltinConstant
    public static final long PATHINFO_ALL = 15;

    private PathFunctions() {}

    private static int skipTrailingSlashes(String path, int end) {
        int index = end;
        while (index > 0 && path.charAt(index - 1) == '/') index--;
        return index;
    }

    @Builtin("basename")
    public static String basename(String path, @Default("\"\"") String suffix) {
        int end = skipTrailingSlashes(path, path.length());
        String name = path.substring(path.lastIndexOf('/', end - 1) + 1, end);
        boolean strips = name.length() > suffix.length() && name.endsWith(suffix);
        return strips ? name.substring(0, name.length() - suffix.length()) : name;
    }

    @Builtin("dirname")
    public static String dirname(String path, @Default("1") long levels) {
        if (levels < 1) throw BuiltinErrors.newArgumentValueError(2, "must be greater than or equal to 1");
        if (path.isEmpty()) return path;
        int end = skipTrailingSlashes(path, path.length());
        for (long level = 0; level < levels && end > 0; level++) {
            int slash = path.lastIndexOf('/', end - 1);
            if (slash < 0) return ".";
            end = skipTrailingSlashes(path, slash);
        }
        return end == 0 ? "/" : path.substring(0, end);
    }

    @Builtin("pathinfo")
    public static @PhpType("array|string") Object pathinfo(String path, @Default("PATHINFO_ALL") long flags) {
        PhpArray parts = new PhpArray();
        String directory = Ascii.truncateAtNul(dirname(path, 1));
        if ((flags & PATHINFO_DIRNAME) != 0 && !directory.isEmpty()) parts.put("dirname", directory);
        String name = basename(path, "");
        int dot = name.lastIndexOf('.');
        if ((flags & PATHINFO_BASENAME) != 0) parts.put("basename", name);
        if ((flags & PATHINFO_EXTENSION) != 0 && dot >= 0) parts.put("extension", name.substring(dot + 1));
        if ((flags & PATHINFO_FILENAME) != 0) parts.put("filename", dot < 0 ? name : name.substring(0, dot));
        if (flags == PATHINFO_ALL) return parts;
        return parts.isEmpty() ? "" : parts.getValueAt(parts.getFirstPosition());
    }
}
