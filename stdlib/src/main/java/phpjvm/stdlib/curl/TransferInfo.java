package phpjvm.stdlib.curl;

import java.security.cert.X509Certificate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;
import phpjvm.stdlib.openssl.TrustStores;
import phpjvm.stdlib.openssl.codec.Pem;
import phpjvm.stdlib.standard.net.NativeAddress;

/** The statistics of a transfer, which curl_getinfo() reports. Times are microseconds since its start. */
final class TransferInfo {
    private final long startNanos = System.nanoTime();

    volatile String url = "";
    volatile String method = "GET";
    volatile String redirectUrl = "";
    volatile String requestHeader = "";
    volatile @Nullable String contentType;
    volatile @Nullable NativeAddress remoteAddress;
    volatile @Nullable NativeAddress localAddress;
    volatile List<X509Certificate> certificates = List.of();
    volatile int statusCode;
    volatile int tunnelStatusCode;

    /** A CURL_HTTP_VERSION_* value. */
    volatile int httpVersion;

    long verifyResult;
    long osErrno;
    long headerSize;
    long requestSize;
    long redirectCount;
    long connectCount;
    long uploadedSize;
    long downloadedSize;
    long uploadLength = -1;
    long downloadLength = -1;
    long fileTime = -1;
    long lookupTime;
    long connectTime;
    long handshakeTime;
    long pretransferTime;
    long firstByteTime;
    long redirectTime;
    long totalTime;

    long getElapsedMicros() {
        return (System.nanoTime() - startNanos) / 1000;
    }

    /** Returns the entries of curl_getinfo() without an option. */
    Map<String, Object> toMap() {
        Map<String, Object> info = new LinkedHashMap<>();
        String scheme = remoteAddress == null && !url.startsWith("file:")
                ? ""
                : Bytes.toUpperCase(url.substring(0, url.indexOf(':')));
        info.put("url", url);
        info.put("content_type", Objects.requireNonNullElse(contentType, Null.NULL));
        info.put("http_code", (long) statusCode);
        info.put("header_size", headerSize);
        info.put("request_size", requestSize);
        info.put("filetime", fileTime);
        info.put("ssl_verify_result", verifyResult);
        info.put("redirect_count", redirectCount);
        info.put("total_time", totalTime / 1e6);
        info.put("namelookup_time", lookupTime / 1e6);
        info.put("connect_time", connectTime / 1e6);
        info.put("pretransfer_time", pretransferTime / 1e6);
        info.put("size_upload", (double) uploadedSize);
        info.put("size_download", (double) downloadedSize);
        info.put("speed_download", Math.floor(downloadedSize * 1e6 / Math.max(totalTime, 1)));
        info.put("speed_upload", Math.floor(uploadedSize * 1e6 / Math.max(totalTime, 1)));
        info.put("download_content_length", (double) downloadLength);
        info.put("upload_content_length", (double) uploadLength);
        info.put("starttransfer_time", firstByteTime / 1e6);
        info.put("redirect_time", redirectTime / 1e6);
        info.put("redirect_url", redirectUrl);
        NativeAddress remote = remoteAddress;
        NativeAddress local = localAddress;
        info.put("primary_ip", remote == null ? "" : remote.getHost());
        info.put("certinfo", describeCertificates());
        info.put("primary_port", remote == null ? 0L : remote.getPort());
        info.put("local_ip", local == null ? "" : local.getHost());
        info.put("local_port", local == null ? 0L : local.getPort());
        info.put("http_version", (long) httpVersion);
        info.put("protocol", CurlConstants.CONSTANTS.getOrDefault("CURLPROTO_" + scheme, 0L));
        info.put("ssl_verifyresult", 0L);
        info.put("scheme", scheme);
        info.put("appconnect_time_us", handshakeTime);
        info.put("connect_time_us", connectTime);
        info.put("namelookup_time_us", lookupTime);
        info.put("pretransfer_time_us", pretransferTime);
        info.put("redirect_time_us", redirectTime);
        info.put("starttransfer_time_us", firstByteTime);
        info.put("total_time_us", totalTime);
        info.put("effective_method", method);
        info.put("capath", "/etc/ssl/certs");
        info.put("cainfo", TrustStores.findSystemBundle());
        return info;
    }

    private PhpArray describeCertificates() {
        PhpArray chain = new PhpArray();
        for (X509Certificate certificate : certificates) {
            PhpArray fields = new PhpArray();
            fields.put(
                    "Subject",
                    Bytes.fromJava(certificate.getSubjectX500Principal().getName()));
            fields.put(
                    "Issuer",
                    Bytes.fromJava(certificate.getIssuerX500Principal().getName()));
            fields.put("Serial Number", certificate.getSerialNumber().toString(16));
            fields.put("Cert", Pem.formatBlock("CERTIFICATE", Pem.encodeDer(certificate)));
            chain.append(fields);
        }
        return chain;
    }

    /** Returns the value of the constant CURLINFO_{@code name}, or null if it is not reported. */
    @Nullable
    Object findValue(String name) {
        Map<String, Object> info = toMap();
        String key = Bytes.toLowerCase(name);
        return switch (key) {
            case "effective_url" -> url;
            case "response_code" -> (long) statusCode;
            case "http_connectcode" -> (long) tunnelStatusCode;
            case "ssl_verifyresult" -> verifyResult;
            case "content_type" -> Objects.requireNonNullElse(contentType, false);
            case "redirect_url" -> redirectUrl.isEmpty() ? false : redirectUrl;
            case "header_out" -> requestHeader.isEmpty() ? false : requestHeader;
            case "content_length_download" -> (double) downloadLength;
            case "content_length_upload" -> (double) uploadLength;
            case "appconnect_time" -> handshakeTime / 1e6;
            case "num_connects" -> connectCount;
            case "os_errno" -> osErrno;
            case "condition_unmet" -> statusCode == 304 ? 1L : 0L;
            default -> {
                if (!key.endsWith("_t")) yield info.get(key);
                String base = key.substring(0, key.length() - 2);
                Object value = base.endsWith("_time") ? info.get(base + "_us") : findValue(base);
                yield value instanceof Number number ? (Object) number.longValue() : null;
            }
        };
    }
}
