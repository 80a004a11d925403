package phpjvm.stdlib.standard.net;

import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.url.Base64Functions;

/** Looks up fields in a list of HTTP header lines without line terminators. */
public final class HeaderLines {
    private HeaderLines() {}

    public static boolean hasName(String line, String name) {
        return line.regionMatches(true, 0, name, 0, name.length()) && line.startsWith(":", name.length());
    }

    public static String getValue(String line) {
        return line.substring(line.indexOf(':') + 1).trim();
    }

    /** Returns the value of the last field called {@code name}, or null. */
    public static @Nullable String findValue(List<String> lines, String name) {
        for (String line : lines.reversed()) if (hasName(line, name)) return getValue(line);
        return null;
    }

    /** Returns the code in a status line, or 0. */
    public static int parseStatusCode(String statusLine) {
        int space = statusLine.indexOf(' ');
        return space < 0
                ? 0
                : Math.clamp(
                        Values.toInt(statusLine.substring(space + 1, Math.min(space + 4, statusLine.length()))),
                        0,
                        999);
    }

    public static String formatBasicCredentials(String user, String password) {
        return "Basic " + Base64Functions.base64Encode(user + ":" + password);
    }
}
