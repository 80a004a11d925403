package phpjvm.stdlib.curl;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The option values of a handle. A copy is a snapshot whose numbers, strings and lists any thread may read. */
final class CurlOptions {
    /** The kind of request that the most recent of the options POST, UPLOAD, NOBODY and HTTPGET selects. */
    enum Method {
        GET,
        HEAD,
        POST,
        PUT
    }

    final Map<CurlOption, Object> values = new EnumMap<>(CurlOption.class);
    Method method = Method.GET;

    CurlOptions copy() {
        CurlOptions copy = new CurlOptions();
        copy.values.putAll(values);
        copy.method = method;
        return copy;
    }

    boolean isSet(CurlOption option) {
        return values.containsKey(option);
    }

    boolean isEnabled(CurlOption option) {
        return getInt(option, 0) != 0;
    }

    long getInt(CurlOption option, long defaultValue) {
        return values.get(option) instanceof Long value ? value : defaultValue;
    }

    String getString(CurlOption option) {
        return values.get(option) instanceof String value ? value : "";
    }

    List<String> getList(CurlOption option) {
        return values.get(option) instanceof String[] items ? List.of(items) : List.of();
    }
}
