package phpjvm.stdlib.uri;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import phpjvm.runtime.text.Ascii;
import phpjvm.stdlib.standard.url.AddressFunctions;
import phpjvm.stdlib.standard.url.PercentEncoding;

/** The host parser of the WHATWG URL Standard: domains, IPv4 and IPv6 addresses, and opaque hosts. */
final class UrlHostParser {
    private static final String FORBIDDEN_IN_HOST = "\0\t\n\r #/:<>?@[\\]^|";
    private static final int IPV6_PIECES = 8;
    private static final long MAX_IPV4 = 0xFFFF_FFFFL;

    private final UrlErrorLog log;

    UrlHostParser(UrlErrorLog log) {
        this.log = log;
    }

    /** Returns the serialized form of the host between {@code start} and {@code end} of {@code input}. */
    String parseHost(String input, int start, int end, boolean isSpecial) {
        if (start < end && input.charAt(start) == '[') {
            if (input.charAt(end - 1) != ']') throw log.recordFailure("Ipv6Unclosed", input, end - 1);
            return "[" + formatIpv6(parseIpv6(input, start + 1, end - 1)) + "]";
        }
        if (!isSpecial) {
            for (int i = start; i < end; i++)
                if (FORBIDDEN_IN_HOST.indexOf(input.charAt(i)) >= 0)
                    throw log.recordFailure("HostInvalidCodePoint", input, i);
            return PercentEncodeSet.C0_CONTROL.validateAndEncode(input, start, end, log);
        }
        String domain = DomainNames.toAscii(PercentEncoding.rawurldecode(input.substring(start, end)));
        if (domain == null || domain.isEmpty()) throw new UrlErrorLog.ParseFailure();
        for (int i = 0; i < domain.length(); i++) {
            char c = domain.charAt(i);
            if (Ascii.isControl(c) || c == '%' || FORBIDDEN_IN_HOST.indexOf(c) >= 0)
                throw log.recordFailure("DomainInvalidCodePoint", domain, i);
        }
        return endsInNumber(domain) ? AddressFunctions.long2ip(parseIpv4(domain)) : domain;
    }

    private static boolean endsInNumber(String domain) {
        int end = domain.length() - (domain.endsWith(".") ? 1 : 0);
        return domain.substring(domain.lastIndexOf('.', end - 1) + 1, end).matches("\\d+|0x\\p{XDigit}*");
    }

    private long parseIpv4(String domain) {
        boolean hasTrailingDot = domain.endsWith(".");
        String[] parts =
                domain.substring(0, domain.length() - (hasTrailingDot ? 1 : 0)).split("\\.", 5);
        long address = 0;
        int offset = 0;
        for (int i = 0; i < parts.length; offset += parts[i++].length() + 1) {
            if (i == 4) throw log.recordFailure("Ipv4TooManyParts", domain, offset);
            long number = parseIpv4Number(parts[i]);
            if (number < 0) throw log.recordFailure("Ipv4NonNumericPart", domain, offset);
            if (parts[i].length() > 1 && parts[i].startsWith("0"))
                log.recordError("Ipv4NonDecimalPart", domain, offset);
            // The last part fills all remaining bytes.
            int bits = i == parts.length - 1 ? Byte.SIZE * (4 - i) : Byte.SIZE;
            if (number >>> bits != 0) throw log.recordFailure("Ipv4OutOfRangePart", domain, offset);
            if (number > 0xFF) log.recordError("Ipv4OutOfRangePart", domain, offset);
            address = address << bits | number;
        }
        if (hasTrailingDot) log.recordError("Ipv4EmptyPart", domain, domain.length());
        return address;
    }

    /** Parses a decimal, octal or hexadecimal number, saturating above 32 bits. Returns -1 if it is invalid. */
    private static long parseIpv4Number(String part) {
        if (part.isEmpty()) return -1;
        int radix = part.startsWith("0x") ? 16 : part.startsWith("0") ? 8 : 10;
        long number = 0;
        for (int i = radix == 16 ? 2 : 0; i < part.length(); i++) {
            int digit = Character.digit(part.charAt(i), radix);
            if (digit < 0) return -1;
            number = Math.min(number * radix + digit, MAX_IPV4 + 1);
        }
        return number;
    }

    /** Returns the eight pieces of the address between {@code start} and the closing bracket at {@code end}. */
    private List<Integer> parseIpv6(String input, int start, int end) {
        List<Integer> pieces = new ArrayList<>();
        int compressedIndex = -1;
        int offset = start;
        if (input.charAt(offset) == ':' && input.charAt(++offset) != ':')
            throw log.recordFailure("Ipv6InvalidCompression", input, start);
        while (offset < end) {
            if (pieces.size() == IPV6_PIECES) throw log.recordFailure("Ipv6TooManyPieces", input, offset);
            if (input.charAt(offset) == ':') {
                if (compressedIndex >= 0) throw log.recordFailure("Ipv6MultipleCompression", input, offset);
                compressedIndex = pieces.size();
                pieces.add(0);
                offset++;
                continue;
            }
            int pieceStart = offset;
            while (offset < pieceStart + 4 && HexFormat.isHexDigit(input.charAt(offset))) offset++;
            if (input.charAt(offset) == '.') {
                if (pieces.size() > IPV6_PIECES - 2)
                    throw log.recordFailure("Ipv4InIpv6TooManyPieces", input, pieceStart);
                int address = parseEmbeddedIpv4(input, pieceStart, end);
                pieces.addAll(List.of(address >>> 16, address & 0xFFFF));
                break;
            }
            pieces.add(HexFormat.fromHexDigits(input, pieceStart, offset));
            if (offset < end && (input.charAt(offset) != ':' || ++offset == end))
                throw log.recordFailure("Ipv6InvalidCodePoint", input, offset);
        }
        if (compressedIndex >= 0) pieces.addAll(compressedIndex, Collections.nCopies(IPV6_PIECES - pieces.size(), 0));
        if (pieces.size() < IPV6_PIECES) throw log.recordFailure("Ipv6TooFewPieces", input, end);
        return pieces;
    }

    private int parseEmbeddedIpv4(String input, int start, int end) {
        int address = 0;
        int partCount = 0;
        for (int offset = start; offset < end; partCount++) {
            boolean hasSeparator = partCount == 0 || (partCount < 4 && input.charAt(offset++) == '.');
            if (!hasSeparator || !Ascii.isDigit(input.charAt(offset)))
                throw log.recordFailure("Ipv4InIpv6InvalidCodePoint", input, offset);
            int number = input.charAt(offset++) - '0';
            for (; Ascii.isDigit(input.charAt(offset)); offset++) {
                if (number == 0) throw log.recordFailure("Ipv4InIpv6InvalidCodePoint", input, offset);
                number = number * 10 + input.charAt(offset) - '0';
                if (number > 0xFF) throw log.recordFailure("Ipv4InIpv6OutOfRangePart", input, offset);
            }
            address = address << Byte.SIZE | number;
        }
        if (partCount < 4) throw log.recordFailure("Ipv4InIpv6TooFewParts", input, end);
        return address;
    }

    /** Formats {@code pieces} in hex, with the first longest run of two or more zeros compressed to "::". */
    private static String formatIpv6(List<Integer> pieces) {
        for (int length = IPV6_PIECES; length > 1; length--) {
            int start = Collections.indexOfSubList(pieces, Collections.nCopies(length, 0));
            if (start >= 0)
                return joinPieces(pieces.subList(0, start)) + "::"
                        + joinPieces(pieces.subList(start + length, IPV6_PIECES));
        }
        return joinPieces(pieces);
    }

    private static String joinPieces(List<Integer> pieces) {
        return pieces.stream().map(Integer::toHexString).collect(Collectors.joining(":"));
    }
}
