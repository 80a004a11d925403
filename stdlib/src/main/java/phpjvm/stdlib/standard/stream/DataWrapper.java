package phpjvm.stdlib.standard.stream;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import phpjvm.runtime.Context;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.standard.os.OsError;
import phpjvm.stdlib.standard.url.Base64Functions;
import phpjvm.stdlib.standard.url.PercentEncoding;

/** The wrapper for data: URLs (RFC 2397). */
final class DataWrapper extends Wrapper {
    DataWrapper(Context context) {
        super(context, "RFC2397");
    }

    @Override
    public boolean isRemote() {
        return true;
    }

    @Override
    protected PhpStream openStream(String url, OpenRequest request) throws IOException {
        int comma = url.indexOf(',');
        if (comma < 0) throw new OsError("rfc2397: no comma in URL");
        Map<String, Object> media = parseHeader(url.substring(url.startsWith("//", 5) ? 7 : 5, comma));
        String payload = url.substring(comma + 1);
        Object decoded = Boolean.TRUE.equals(media.get("base64"))
                ? Base64Functions.base64Decode(payload, true)
                : PercentEncoding.urldecode(payload);
        if (!(decoded instanceof String contents)) throw new OsError("rfc2397: unable to decode");
        int id = context.objects.allocateResourceId();
        return new PhpStream(
                context,
                id,
                new TempBackend(context, "w+b", Long.MAX_VALUE, Bytes.toArray(contents), media),
                request.mode);
    }

    private static Map<String, Object> parseHeader(String header) throws OsError {
        Map<String, Object> media = new LinkedHashMap<>();
        String[] parts = header.split(";", -1);
        if (parts[0].contains("/")) media.put("mediatype", parts[0]);
        else if (!header.isEmpty() && !header.equals(";base64")) throw new OsError("rfc2397: illegal media type");
        boolean base64 = parts.length > 1 && parts[parts.length - 1].equals("base64");
        for (int i = 1; i < parts.length - (base64 ? 1 : 0); i++) {
            int equals = parts[i].indexOf('=');
            if (equals < 0) throw new OsError("rfc2397: illegal parameter");
            if (!parts[i].startsWith("mediatype="))
                media.put(parts[i].substring(0, equals), parts[i].substring(equals + 1));
        }
        media.put("base64", base64);
        return media;
    }
}
