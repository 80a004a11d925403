package phpjvm.stdlib.uri;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Bytes;

/**
 * The basic URL parser and the setters of the WHATWG URL Standard. An instance parses one input into one record, and
 * throws {@link UrlErrorLog.ParseFailure} if the input is invalid.
 */
final class WhatWgParser {
    private static final int END = -1;
    private static final int MAX_PORT = 0xFFFF;
    private static final String MISSING_SOLIDUS = "SpecialSchemeMissingFollowingSolidus";

    private final UrlRecord url;
    private final UrlErrorLog log;
    private String input;
    private int offset;

    WhatWgParser(String input, UrlRecord url, UrlErrorLog log) {
        this.input = input;
        this.url = url;
        this.log = log;
    }

    UrlRecord parseUrl(@Nullable UrlRecord base) {
        trimControlsAndSpaces();
        removeTabsAndNewlines();
        int colon = input.indexOf(':');
        if (colon > 0 && Rfc3986Syntax.isScheme(input.substring(0, colon))) {
            url.scheme = Bytes.toLowerCase(input.substring(0, colon));
            offset = colon + 1;
            parseAfterScheme(base);
        } else if (base == null || (base.opaquePath != null && peekByte(0) != '#')) {
            throw log.recordFailure("MissingSchemeNonRelativeUrl", input, 0);
        } else {
            url.scheme = base.scheme;
            if (url.isFile()) parseFile(base);
            else parseRelative(base);
        }
        if (tryConsume('?')) parseQuery(findFirstOf("#"));
        if (tryConsume('#')) parseFragment();
        return url;
    }

    private void trimControlsAndSpaces() {
        String trimmed = input.trim();
        if (trimmed.length() == input.length()) return;
        if (input.charAt(0) <= ' ') log.recordError("InvalidUrlUnit", input, 0);
        if (input.charAt(input.length() - 1) <= ' ') log.recordError("InvalidUrlUnit", input, input.length() - 1);
        input = trimmed;
    }

    private void removeTabsAndNewlines() {
        int first = findFirstOf("\t\n\r");
        if (first == input.length()) return;
        log.recordError("InvalidUrlUnit", input, first);
        input = input.replace("\t", "").replace("\n", "").replace("\r", "");
    }

    private int peekByte(int distance) {
        return offset + distance < input.length() ? input.charAt(offset + distance) : END;
    }

    private boolean tryConsume(char expected) {
        if (peekByte(0) != expected) return false;
        offset++;
        return true;
    }

    /** Consumes a slash, or a backslash if the scheme is special. */
    private boolean tryConsumeSlash() {
        if (peekByte(0) != '\\' || !url.isSpecial()) return tryConsume('/');
        log.recordError("InvalidReverseSoldius", input, offset++);
        return true;
    }

    /** Returns the index of the next byte that is in {@code delimiters}, or the length of the input. */
    private int findFirstOf(String delimiters) {
        int index = offset;
        while (index < input.length() && delimiters.indexOf(input.charAt(index)) < 0) index++;
        return index;
    }

    private int findAuthorityEnd() {
        return findFirstOf(url.isSpecial() ? "/\\?#" : "/?#");
    }

    private boolean isAtPathEnd() {
        return peekByte(0) == END || peekByte(0) == '?' || peekByte(0) == '#';
    }

    private void parseAfterScheme(@Nullable UrlRecord base) {
        boolean hasSlashes = input.startsWith("//", offset);
        if (url.isSpecial() && !hasSlashes) log.recordError(MISSING_SOLIDUS, input, offset);
        if (url.isFile()) {
            parseFile(base != null && base.isFile() ? base : null);
        } else if (url.isSpecial() && !hasSlashes && base != null && base.scheme.equals(url.scheme)) {
            parseRelative(base);
        } else if (url.isSpecial() || hasSlashes) {
            if (hasSlashes) offset += 2;
            parseAuthorityAndPath();
        } else if (tryConsume('/')) {
            parseSegments(false);
        } else {
            int end = findFirstOf("?#");
            url.opaquePath = PercentEncodeSet.C0_CONTROL.validateAndEncode(input, offset, end, log);
            offset = end;
        }
    }

    private void parseRelative(UrlRecord base) {
        boolean isAbsolute = tryConsumeSlash();
        if (isAbsolute && tryConsumeSlash()) {
            parseAuthorityAndPath();
            return;
        }
        url.copyAuthority(base);
        if (!isAbsolute) {
            url.copyPathAndQuery(base);
            if (isAtPathEnd()) return;
            url.query = null;
            removeLastSegment();
        }
        parseSegments(false);
    }

    private void parseAuthorityAndPath() {
        while (url.isSpecial() && (peekByte(0) == '/' || peekByte(0) == '\\'))
            log.recordError(MISSING_SOLIDUS, input, offset++);
        int end = findAuthorityEnd();
        int atSign = input.lastIndexOf('@', end - 1);
        if (atSign >= offset) {
            for (int i = offset; i <= atSign; i++)
                if (input.charAt(i) == '@') log.recordError("InvalidCredentials", input, i);
            int colon = Math.min(findFirstOf(":"), atSign);
            url.username = PercentEncodeSet.USERINFO.encodeText(input.substring(offset, colon));
            if (colon < atSign) url.password = PercentEncodeSet.USERINFO.encodeText(input.substring(colon + 1, atSign));
            offset = atSign + 1;
            if (offset == end) throw log.recordFailure("HostMissing", input, end);
        }
        parseHost(end);
        if (tryConsume(':')) parsePort(end);
        parsePathStart();
    }

    /** Parses the host, which ends at {@code end} or at a colon outside brackets. */
    private void parseHost(int end) {
        int hostEnd = offset;
        for (boolean inBrackets = false; hostEnd < end && (inBrackets || input.charAt(hostEnd) != ':'); hostEnd++)
            inBrackets = input.charAt(hostEnd) == '[' || (inBrackets && input.charAt(hostEnd) != ']');
        if (hostEnd == offset && (hostEnd < end || url.isSpecial()))
            throw log.recordFailure("HostMissing", input, offset);
        url.host = new UrlHostParser(log).parseHost(input, offset, hostEnd, url.isSpecial());
        offset = hostEnd;
    }

    private void parsePort(int end) {
        int start = offset;
        long number = 0;
        for (; offset < end; offset++) {
            if (!Ascii.isDigit(peekByte(0))) throw log.recordFailure("PortInvalid", input, offset);
            number = Math.min(number * 10 + peekByte(0) - '0', MAX_PORT + 1);
        }
        if (number > MAX_PORT) throw log.recordFailure("PortOutOfRange", input, end);
        url.setPort(start == end ? null : number);
    }

    private void parsePathStart() {
        if (tryConsumeSlash() || url.isSpecial() || !isAtPathEnd()) parseSegments(false);
    }

    /** Parses a file URL. {@code base} is null unless it is a file URL too. */
    private void parseFile(@Nullable UrlRecord base) {
        url.host = "";
        boolean isAbsolute = tryConsumeSlash();
        if (isAbsolute && tryConsumeSlash()) {
            if (startsWithDriveLetter()) {
                log.recordError("FileInvalidWindowsDriveLetterHost", input, offset);
                parseSegments(false);
            } else {
                parseFileHost();
                parsePathStart();
            }
            return;
        }
        if (base != null) url.host = base.host;
        if (base != null && isAbsolute) {
            if (!startsWithDriveLetter() && hasDriveSegment(base)) url.segments.add(base.segments.getFirst());
        } else if (base != null) {
            url.copyPathAndQuery(base);
            if (isAtPathEnd()) return;
            url.query = null;
            if (startsWithDriveLetter()) {
                log.recordError("FileInvalidWindowsDriveLetter", input, offset);
                url.segments.clear();
            }
            removeLastSegment();
        }
        parseSegments(false);
    }

    private void parseFileHost() {
        int end = findAuthorityEnd();
        String host = end == offset ? "" : new UrlHostParser(log).parseHost(input, offset, end, true);
        url.host = host.equals("localhost") ? "" : host;
        offset = end;
    }

    private static boolean isDriveLetter(String text) {
        return text.length() == 2 && Ascii.isLetter(text.charAt(0)) && (text.charAt(1) == ':' || text.charAt(1) == '|');
    }

    private boolean startsWithDriveLetter() {
        return isDriveLetter(input.substring(offset, findAuthorityEnd()));
    }

    private static boolean hasDriveSegment(UrlRecord record) {
        return record.isFile() && !record.segments.isEmpty() && isDriveLetter(record.segments.getFirst());
    }

    private void removeLastSegment() {
        if (url.segments.size() > (hasDriveSegment(url) ? 1 : 0)) url.segments.removeLast();
    }

    /** Appends the path's segments. If {@code isSetter}, "?" and "#" are part of the path. */
    private void parseSegments(boolean isSetter) {
        String delimiters = (url.isSpecial() ? "/\\" : "/") + (isSetter ? "" : "?#");
        for (boolean hasMore = true; hasMore; ) {
            int end = findFirstOf(delimiters);
            String segment = PercentEncodeSet.PATH.validateAndEncode(input, offset, end, log);
            offset = end;
            hasMore = tryConsumeSlash();
            String dots = segment.replace("%2e", ".").replace("%2E", ".");
            if (dots.equals("..")) removeLastSegment();
            if (dots.equals("..") || dots.equals(".")) {
                if (!hasMore) url.segments.add("");
            } else {
                boolean isDrive = url.isFile() && url.segments.isEmpty() && isDriveLetter(segment);
                url.segments.add(isDrive ? segment.charAt(0) + ":" : segment);
            }
        }
    }

    private void parseQuery(int end) {
        PercentEncodeSet encodeSet = url.isSpecial() ? PercentEncodeSet.SPECIAL_QUERY : PercentEncodeSet.QUERY;
        url.query = encodeSet.validateAndEncode(input, offset, end, log);
        offset = end;
    }

    private void parseFragment() {
        url.fragment = PercentEncodeSet.FRAGMENT.validateAndEncode(input, offset, input.length(), log);
    }

    void setScheme() {
        removeTabsAndNewlines();
        String scheme = Bytes.toLowerCase(input.substring(0, findFirstOf(":")));
        if (!Rfc3986Syntax.isScheme(scheme)) throw new UrlErrorLog.ParseFailure();
        if (UrlRecord.isSpecialScheme(scheme) != url.isSpecial()) return;
        if (scheme.equals("file") && (url.hasCredentials() || url.port != null)) return;
        if (url.isFile() && "".equals(url.host)) return;
        url.scheme = scheme;
        url.setPort(url.port);
    }

    void setUsername() {
        if (url.canHaveCredentialsOrPort()) url.username = PercentEncodeSet.USERINFO.encodeText(input);
    }

    void setPassword() {
        if (url.canHaveCredentialsOrPort()) url.password = PercentEncodeSet.USERINFO.encodeText(input);
    }

    void setHost() {
        if (url.opaquePath != null) return;
        removeTabsAndNewlines();
        if (url.isFile()) {
            parseFileHost();
            return;
        }
        parseHost(findAuthorityEnd());
        boolean removesRequiredHost = offset == 0 && (url.hasCredentials() || url.port != null);
        if (peekByte(0) == ':' || removesRequiredHost) throw new UrlErrorLog.ParseFailure();
    }

    void setPort() {
        if (!url.canHaveCredentialsOrPort()) return;
        if (input.startsWith("-")) throw new UrlErrorLog.ParseFailure();
        parsePort(input.length());
    }

    void setPath() {
        if (url.opaquePath != null) return;
        removeTabsAndNewlines();
        url.segments.clear();
        if (tryConsumeSlash() || url.isSpecial() || !input.isEmpty() || url.host == null) parseSegments(true);
    }

    void setQuery() {
        url.query = null;
        if (input.isEmpty()) return;
        tryConsume('?');
        removeTabsAndNewlines();
        parseQuery(input.length());
    }

    void setFragment() {
        url.fragment = null;
        if (input.isEmpty()) return;
        tryConsume('#');
        removeTabsAndNewlines();
        parseFragment();
    }
}
