package phpjvm.stdlib.standard.url;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import phpjvm.runtime.Context;
import phpjvm.runtime.Ini;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Ref;
import phpjvm.stdlib.standard.string.SliceFunctions;

/** Reads a query string into nested arrays, as PHP does for $_GET. */
public final class QueryParser {

    private final Ini ini;
    private final long maxDepth;
    private final long maxVariables;
    private long variableCount;
    private final PhpArray variables = new PhpArray();

    public QueryParser(Context context) {
        ini = context.ini;
        maxVariables = ini.getInt("max_input_vars");
        maxDepth = ini.getInt("max_input_nesting_level");
    }

    @Builtin("parse_str")
    public static void parseStr(Context context, String string, Ref result) {
        result.set(new QueryParser(context).parseQuery(string));
    }

    /** Adds the variables of {@code query}, and returns all variables added so far. */
    public PhpArray parseQuery(String query) {

        StringTokenizer pairs = new StringTokenizer(Ascii.truncateAtNul(query), ini.getString("arg_separator.input"));
        while (pairs.hasMoreTokens() && tryCountVariable()) addEncodedPair(pairs.nextToken());
        return variables;
    }

    /** Adds a URL-encoded {@code pair} such as "a=b". */
    public void addEncodedPair(String pair) {
        int equals = pair.indexOf('=');
        String value = equals < 0 ? "" : PercentEncoding.urldecode(pair.substring(equals + 1));
        addVariable(PercentEncoding.urldecode(equals < 0 ? pair : pair.substring(0, equals)), value);
    }

    public static String formatLimitMessage(long limit) {
        return "Input variables exceeded " + limit + ". To increase the limit change max_input_vars in php.ini.";
    }

    public PhpArray getVariables() {
        return variables;
    }

    /**
     * Counts a variable, and returns false if it exceeds {@code max_input_vars}. The first excess variable raises a
     * warning.
     */
    public boolean tryCountVariable() {
        if (variableCount++ == maxVariables) Errors.raiseWarning(formatLimitMessage(maxVariables));
        return maxVariables < 0 || variableCount <= maxVariables;
    }

    /** Stores a value under a decoded name such as "a[b][]". */
    public void addVariable(String fullName, Object value) {
        List<String> path = parseKeyPath(SliceFunctions.ltrim(Ascii.truncateAtNul(fullName), " "));
        if (path.isEmpty()) return;
        if (path.size() - 1 > maxDepth) {
            variables.remove(path.get(0));
            // As in PHP, the limit is not disclosed to the client.
            if (ini.getBoolean("display_errors")) return;
            BuiltinErrors.raiseWarning("Input variable nesting level exceeded " + maxDepth
                    + ". To increase the limit change max_input_nesting_level in php.ini.");
            return;
        }
        PhpArray array = variables;
        for (int i = 0; i < path.size(); i++) {
            boolean appends = path.get(i).isEmpty();
            if (appends && array.containsKey(Long.MAX_VALUE)) return;
            Object key = appends ? (Object) array.getNextFreeKey() : path.get(i);
            if (i == path.size() - 1) {
                array.put(key, value);
            } else {
                if (!(array.get(key) instanceof PhpArray)) array.put(key, new PhpArray());
                array = array.getWritableArrayAt(array.findPosition(key));
            }
        }
    }

    /** Returns the variable's name followed by its keys. An empty key means append. */
    private static List<String> parseKeyPath(String name) {
        List<String> path = new ArrayList<>();
        int open = name.indexOf('[');
        if (open == 0 || name.isEmpty()) return path;
        if (open > 0 && name.indexOf(']', open) < 0) open = -1;
        path.add((open < 0 ? name : name.substring(0, open))
                .replace(' ', '_')
                .replace('.', '_')
                .replace('[', '_'));
        while (Ascii.getCharOrNul(name, open) == '[') {
            int close = name.indexOf(']', open);
            if (close < 0) break;
            boolean blank = close == open + 2 && Ascii.isSpace(name.charAt(open + 1));
            path.add(blank ? "" : name.substring(open + 1, close));
            open = close + 1;
        }
        return path;
    }
}
