package phpjvm.stdlib.session;

import java.time.Instant;
import java.util.List;
import phpjvm.runtime.Context;
import phpjvm.runtime.Ini;
import phpjvm.runtime.error.CallStack;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.standard.output.HeaderFunctions;
import phpjvm.stdlib.standard.output.Headers;
import phpjvm.stdlib.standard.system.EnvironmentFunctions;
import phpjvm.stdlib.standard.url.PercentEncoding;

/** The session cookie, and the cache headers that session.cache_limiter selects. */
final class SessionHeaders {
    private static final String EXPIRED = "Expires: Thu, 19 Nov 1981 08:52:00 GMT";

    private SessionHeaders() {}

    /** Replaces any earlier cookie of this session. Returns false after a warning if it cannot be sent. */
    static boolean sendCookie(Session session, Context context, String id) {
        Ini ini = context.ini;
        if (!checkNotSent(session, context, "cookies")) return false;
        boolean isPartitioned = ini.getBoolean("session.cookie_partitioned");
        boolean isSecure = ini.getBoolean("session.cookie_secure");
        if (isPartitioned && !isSecure) {
            session.raiseWarning("Partitioned session cookie cannot be used without also configuring it as secure");
            return false;
        }
        String prefix = "Set-Cookie: " + ini.getString("session.name") + "=";
        StringBuilder line = new StringBuilder(prefix).append(PercentEncoding.urlencode(id));
        long lifetime = ini.getInt("session.cookie_lifetime");
        if (lifetime > 0) line.append("; expires=" + formatFutureDate(lifetime) + "; Max-Age=" + lifetime);
        appendAttribute(line, "path", ini.getString("session.cookie_path"));
        appendAttribute(line, "domain", ini.getString("session.cookie_domain"));
        if (isSecure) line.append("; secure");
        if (isPartitioned) line.append("; Partitioned");
        if (ini.getBoolean("session.cookie_httponly")) line.append("; HttpOnly");
        appendAttribute(line, "SameSite", ini.getString("session.cookie_samesite"));
        Headers headers = context.getState(Headers.class);
        headers.getLines().removeIf(earlier -> earlier.startsWith(prefix));
        headers.addHeader(line.toString(), false, 0);
        return true;
    }

    private static void appendAttribute(StringBuilder line, String name, String value) {
        if (!value.isEmpty()) line.append("; ").append(name).append('=').append(value);
    }

    private static String formatFutureDate(long seconds) {
        return HeaderFunctions.formatHttpDate(
                Instant.now().getEpochSecond() + Math.clamp(seconds, Integer.MIN_VALUE, Integer.MAX_VALUE));
    }

    /** Returns false after a warning if the headers have already been sent. */
    static boolean sendCacheHeaders(Session session, Context context) {
        String limiter = Bytes.toLowerCase(context.ini.getString("session.cache_limiter"));
        if (limiter.isEmpty()) return true;
        if (!checkNotSent(session, context, "cache limiter")) return false;
        long maxAge = context.ini.getInt("session.cache_expire") * 60;
        List<String> lines = switch (limiter) {
            case "nocache" ->
                List.of(EXPIRED, "Cache-Control: no-store, no-cache, must-revalidate", "Pragma: no-cache");
            case "public" ->
                List.of("Expires: " + formatFutureDate(maxAge), "Cache-Control: public, max-age=" + maxAge);
            case "private" -> List.of(EXPIRED, "Cache-Control: private, max-age=" + maxAge);
            case "private_no_expire" -> List.of("Cache-Control: private, max-age=" + maxAge);
            default -> List.of();
        };
        Headers headers = context.getState(Headers.class);
        for (String line : lines) headers.addHeader(line, true, 0);
        boolean isCacheable = !lines.isEmpty() && !limiter.equals("nocache");
        if (isCacheable
                && !context.units.includedFiles.isEmpty()
                && EnvironmentFunctions.getlastmod(context) instanceof Long modified)
            headers.addHeader("Last-Modified: " + HeaderFunctions.formatHttpDate(modified), true, 0);
        return true;
    }

    private static boolean checkNotSent(Session session, Context context, String subject) {
        CallStack.Location start = context.output.getStartLocation();
        if (start == null) return true;
        session.raiseWarning("Session " + subject + " cannot be sent after headers have already been sent"
                + Session.formatOrigin("sent", start));
        return false;
    }
}
