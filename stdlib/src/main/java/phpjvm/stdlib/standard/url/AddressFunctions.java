package phpjvm.stdlib.standard.url;

import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.ArrayKeys;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.text.Ascii;
import phpjvm.stdlib.standard.string.ByteBuilder;

/** Converts IP addresses between text, bytes and ints. No function performs a DNS lookup. */
public final class AddressFunctions {
    private static final int GROUPS = 8;

    private AddressFunctions() {}

    @Builtin("ip2long")
    public static @PhpType("int|false") Object ip2long(String ip) {
        long address = parseV4(requireNoNul(ip));
        return address < 0 ? (Object) false : (Object) address;
    }

    private static String requireNoNul(String ip) {
        if (ip.indexOf(0) >= 0) throw BuiltinErrors.newArgumentValueError(1, "must not contain any null bytes");
        return ip;
    }

    @Builtin("long2ip")
    public static String long2ip(long ip) {
        return (ip >> 24 & 255) + "." + (ip >> 16 & 255) + "." + (ip >> 8 & 255) + "." + (ip & 255);
    }

    /** Returns -1 unless {@code text} is four decimal octets without leading zeros. */
    private static long parseV4(String text) {
        String[] parts = text.split("\\.", -1);
        if (parts.length != 4) return -1;
        long address = 0;
        for (String part : parts) {
            long value = ArrayKeys.isIntegerKey(part) ? Long.parseLong(part) : -1;
            if (value < 0 || value > 255) return -1;
            address = address << 8 | value;
        }
        return address;
    }

    @Builtin("inet_pton")
    public static @PhpType("string|false") Object inetPton(String ip) {
        boolean v6 = requireNoNul(ip).indexOf(':') >= 0;
        int gap = ip.indexOf("::");
        String head = parseGroups(gap < 0 ? ip : ip.substring(0, gap), gap < 0);
        String tail = gap < 0 ? "" : parseGroups(ip.substring(gap + 2), true);
        if (head == null || tail == null) return false;
        int missing = (v6 ? 2 * GROUPS : 4) - head.length() - tail.length();
        if (gap < 0 ? missing != 0 : missing <= 0) return false;
        return head + "\0".repeat(missing) + tail;
    }

    /**
     * Returns the bytes of colon-separated groups, or null if one is invalid. If {@code endsAddress}, the last group
     * may be an IPv4 address.
     */
    private static @Nullable String parseGroups(String text, boolean endsAddress) {
        if (text.isEmpty()) return "";
        String[] parts = text.split(":", -1);
        ByteBuilder bytes = new ByteBuilder(2 * GROUPS);
        for (int i = 0; i < parts.length; i++) {
            boolean dotted = endsAddress && i == parts.length - 1 && parts[i].contains(".");
            long value = dotted ? parseV4(parts[i]) : parseGroup(parts[i]);
            if (value < 0) return null;
            for (int shift = dotted ? 24 : 8; shift >= 0; shift -= 8) bytes.append((int) (value >> shift));
        }
        return bytes.toString();
    }

    private static int parseGroup(String digits) {
        if (digits.isEmpty() || digits.length() > 4) return -1;
        int value = 0;
        for (int i = 0; i < digits.length(); i++) value = value << 4 | Ascii.parseHexDigit(digits.charAt(i));
        return value;
    }

    @Builtin("inet_ntop")
    public static @PhpType("string|false") Object inetNtop(String ip) {
        if (ip.length() == 4) return long2ip(readBigEndian(ip, 0, 4));
        if (ip.length() != 2 * GROUPS) return false;
        int gapStart = -1;
        int gapLength = 1;
        for (int group = 0, run = 0; group < GROUPS; group++) {
            run = readBigEndian(ip, 2 * group, 2) == 0 ? run + 1 : 0;
            if (run > gapLength) {
                gapLength = run;
                gapStart = group + 1 - run;
            }
        }
        if (gapStart < 0) return formatHexGroups(ip, 0, GROUPS);
        if (gapStart == 0 && (gapLength == 6 || (gapLength == 5 && readBigEndian(ip, 10, 2) == 0xffff))) {
            return (gapLength == 6 ? "::" : "::ffff:") + long2ip(readBigEndian(ip, 12, 4));
        }
        return formatHexGroups(ip, 0, gapStart) + "::" + formatHexGroups(ip, gapStart + gapLength, GROUPS);
    }

    private static String formatHexGroups(String ip, int from, int to) {
        StringJoiner text = new StringJoiner(":");
        for (int group = from; group < to; group++) text.add(Long.toHexString(readBigEndian(ip, 2 * group, 2)));
        return text.toString();
    }

    private static long readBigEndian(String bytes, int start, int size) {
        long number = 0;
        for (int i = 0; i < size; i++) number = number << 8 | bytes.charAt(start + i);
        return number;
    }
}
