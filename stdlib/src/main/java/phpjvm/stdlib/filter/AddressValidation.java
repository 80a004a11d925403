package phpjvm.stdlib.filter;

import static phpjvm.stdlib.filter.FilterConstants.FILTER_FLAG_GLOBAL_RANGE;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_FLAG_IPV4;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_FLAG_IPV6;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_FLAG_NO_PRIV_RANGE;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_FLAG_NO_RES_RANGE;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_FLAG_PATH_REQUIRED;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_FLAG_QUERY_REQUIRED;

import java.math.BigInteger;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.standard.url.AddressFunctions;
import phpjvm.stdlib.standard.url.UrlParser;

/** Validates domains, URLs, IP addresses and MAC addresses. */
final class AddressValidation {
    private static final String PRIVATE = "10.0.0.0/8 172.16.0.0/12 192.168.0.0/16 fc00::/7";
    private static final String RESERVED =
            "0.0.0.0/8 127.0.0.0/8 169.254.0.0/16 240.0.0.0/4 ::/127 ::ffff:0:0/96 fe80::/10";
    private static final String NOT_GLOBAL =
            "100.64.0.0/10 192.0.0.0/24 192.0.2.0/24 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 100::/64 2001::/23 2001:db8::/32";

    private AddressValidation() {}

    static boolean isDomain(String text, boolean hostname) {
        String name = text.endsWith(".") ? text.substring(0, text.length() - 1) : text;
        if (text.isEmpty()) return !hostname;
        if (name.length() > 253) return false;
        for (String label : name.split("\\.", -1)) {
            if (label.isEmpty() || label.length() > 63 || (hostname && !isHostLabel(label))) return false;
        }
        return true;
    }

    static boolean isHostLabel(String label) {
        return !label.isEmpty()
                && !label.startsWith("-")
                && !label.endsWith("-")
                && Sanitizing.containsOnly(label, "-");
    }

    static boolean isUrl(String text, FilterRequest request) {
        if (!Sanitizing.containsOnly(text, Sanitizing.URL_SYMBOLS)
                || !(UrlParser.parseUrl(text, -1) instanceof PhpArray parts)) return false;
        if (!(parts.get("scheme") instanceof String scheme)) return false;
        if (parts.get("host") instanceof String host) {
            boolean web = scheme.equalsIgnoreCase("http") || scheme.equalsIgnoreCase("https");
            boolean literal =
                    host.startsWith("[") && host.endsWith("]") && isIp(host.substring(1, host.length() - 1), true);
            if (web && !literal && !isDomain(host, true)) return false;
        } else if (!List.of("mailto", "news", "file").contains(scheme)) {
            return false;
        }
        return isUserInfo(parts.get("user"))
                && isUserInfo(parts.get("pass"))
                && (parts.containsKey("path") || !request.hasFlag(FILTER_FLAG_PATH_REQUIRED))
                && (parts.containsKey("query") || !request.hasFlag(FILTER_FLAG_QUERY_REQUIRED));
    }

    private static boolean isUserInfo(@Nullable Object part) {
        if (!(part instanceof String text)) return true;
        for (int position = text.indexOf('%'); position >= 0; position = text.indexOf('%', position + 1)) {
            if (position + 2 >= text.length()
                    || Character.digit(text.charAt(position + 1), 10) < 0
                    || !HexFormat.isHexDigit(text.charAt(position + 2))) return false;
        }
        return Sanitizing.containsOnly(text, "-._~!$&'()*+,;=:%");
    }

    static boolean isIp(String text, boolean isIpv6) {
        return text.contains(":") == isIpv6 && text.indexOf(0) < 0 && AddressFunctions.inetPton(text) instanceof String;
    }

    static boolean isIp(String text, FilterRequest request) {
        boolean isIpv6 = text.contains(":");
        boolean restrictsVersion = request.hasFlag(FILTER_FLAG_IPV4) != request.hasFlag(FILTER_FLAG_IPV6);
        if (!isIp(text, isIpv6) || (restrictsVersion && isIpv6 != request.hasFlag(FILTER_FLAG_IPV6))) return false;
        String address = (String) AddressFunctions.inetPton(text);
        return !(request.hasFlag(FILTER_FLAG_NO_PRIV_RANGE | FILTER_FLAG_GLOBAL_RANGE) && isInRanges(address, PRIVATE))
                && !(request.hasFlag(FILTER_FLAG_NO_RES_RANGE | FILTER_FLAG_GLOBAL_RANGE)
                        && isInRanges(address, RESERVED))
                && !(request.hasFlag(FILTER_FLAG_GLOBAL_RANGE) && isInRanges(address, NOT_GLOBAL));
    }

    private static boolean isInRanges(String address, String blocks) {
        for (String block : blocks.split(" ", 0)) {
            int slash = block.indexOf('/');
            String network = (String) AddressFunctions.inetPton(block.substring(0, slash));
            BigInteger differing =
                    new BigInteger(1, Bytes.toArray(address)).xor(new BigInteger(1, Bytes.toArray(network)));
            if (network.length() == address.length()
                    && differing.bitLength()
                            <= Byte.SIZE * address.length() - Integer.parseInt(block.substring(slash + 1))) return true;
        }
        return false;
    }

    /** Accepts six pairs of hex digits separated by colons or hyphens, or three groups of four separated by dots. */
    static boolean isMac(String text, FilterRequest request) {
        String expectedSeparator = request.getCharacterOption("separator");
        if (text.length() != 14 && (text.length() != 17 || ":-".indexOf(text.charAt(2)) < 0)) return false;
        int period = text.length() == 14 ? 5 : 3;
        char separator = text.length() == 14 ? '.' : text.charAt(2);
        for (int i = 0; i < text.length(); i++) {
            if ((i + 1) % period == 0 ? text.charAt(i) != separator : !HexFormat.isHexDigit(text.charAt(i)))
                return false;
        }
        return expectedSeparator == null || expectedSeparator.charAt(0) == separator;
    }
}
