package phpjvm.stdlib.standard.os;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringTokenizer;

/** Parses tables of integer constants, for the extensions that mirror hundreds of a C library's. */
public final class ConstantTables {
    private ConstantTables() {}

    /** Parses whitespace-separated NAME=value entries, and prepends {@code prefix} to each name. */
    public static Map<String, Long> parseIntegers(String prefix, String table) {
        Map<String, Long> constants = new LinkedHashMap<>();
        for (StringTokenizer tokens = new StringTokenizer(table, "= \n"); tokens.hasMoreTokens(); )
            constants.put(prefix + tokens.nextToken(), Long.parseLong(tokens.nextToken()));
        return Collections.unmodifiableMap(constants);
    }
}
