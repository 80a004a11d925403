package phpjvm.stdlib.curl;

import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.openssl.codec.Digest;
import phpjvm.stdlib.standard.net.HeaderLines;
import phpjvm.stdlib.standard.net.HttpUrl;

/** A user name and password, for Basic or Digest authentication. */
record Credentials(String user, String password) {
    private static final Pattern PARAMETER = Pattern.compile("(\\w+)=(?:\"([^\"]*)\"|([^\\s,]*))");

    /** Returns the credentials in the three options, or else in {@code url}, or null. */
    static @Nullable Credentials selectCredentials(
            HttpUrl url, CurlOptions options, CurlOption pairOption, CurlOption userOption, CurlOption passwordOption) {
        if (options.isSet(userOption))
            return new Credentials(options.getString(userOption), options.getString(passwordOption));
        if (!options.isSet(pairOption)) return url.user() == null ? null : new Credentials(url.user(), url.password());
        String[] pair = options.getString(pairOption).split(":", 2);
        return new Credentials(pair[0], pair.length < 2 ? "" : pair[1]);
    }

    String formatBasic() {
        return HeaderLines.formatBasicCredentials(user, password);
    }

    /** Returns the response to a Digest {@code challenge} (RFC 7616). */
    String formatDigest(String challenge, String method, String target) {
        Map<String, String> parameters = new HashMap<>();
        for (Matcher match = PARAMETER.matcher(challenge); match.find(); )
            parameters.put(
                    Bytes.toLowerCase(match.group(1)), Objects.requireNonNullElse(match.group(2), match.group(3)));
        String algorithm = parameters.getOrDefault("algorithm", "MD5");
        Digest digest = Objects.requireNonNullElse(Digest.findByName(algorithm.replace("-sess", "")), Digest.MD5);
        String nonce = parameters.getOrDefault("nonce", "");
        String realm = parameters.getOrDefault("realm", "");
        String clientNonce = UUID.randomUUID().toString();
        String secret = hashFields(digest, user, realm, password);
        if (algorithm.endsWith("-sess")) secret = hashFields(digest, secret, nonce, clientNonce);
        boolean hasQop = parameters.containsKey("qop");
        String response = hashFields(
                digest,
                secret,
                hasQop ? nonce + ":00000001:" + clientNonce + ":auth" : nonce,
                hashFields(digest, method, target));
        return "Digest username=\"" + user.replaceAll("[\"\\\\]", "\\\\$0") + "\", realm=\"" + realm + "\", nonce=\""
                + nonce + "\", uri=\"" + target + "\""
                + (hasQop ? ", cnonce=\"" + clientNonce + "\", nc=00000001, qop=auth" : "") + ", response=\"" + response
                + "\""
                + (parameters.containsKey("opaque") ? ", opaque=\"" + parameters.get("opaque") + "\"" : "")
                + (parameters.containsKey("algorithm") ? ", algorithm=" + algorithm : "");
    }

    private static String hashFields(Digest digest, String... fields) {
        return HexFormat.of().formatHex(digest.computeDigest(Bytes.toArray(String.join(":", fields))));
    }
}
