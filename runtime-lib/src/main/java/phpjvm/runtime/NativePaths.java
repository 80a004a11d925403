package phpjvm.runtime;

import java.net.URI;
import java.nio.file.Path;
import java.util.HexFormat;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Bytes;

/**
 * Converts between PHP's byte-string paths and {@link Path}. Java decodes file names with the locale's charset, which
 * is lossy, so non-ASCII paths go through percent-encoded file URIs.
 */
public final class NativePaths {
    private NativePaths() {}

    /** Converts {@code bytes}, which must not contain a null byte. */
    public static Path toPath(String bytes) {
        if (Ascii.isAscii(bytes)) return Path.of(bytes);
        StringBuilder uri = new StringBuilder("file://");
        for (String name : bytes.split("/", -1)) {
            if (!name.isEmpty())
                uri.append('/').append(HexFormat.of().withPrefix("%").formatHex(Bytes.toArray(name)));
        }
        Path absolute = Path.of(URI.create(uri.toString()));
        return bytes.startsWith("/") ? absolute : absolute.subpath(0, absolute.getNameCount());
    }

    public static String toBytes(Path path) {
        String text = path.toString();
        if (Ascii.isAscii(text)) return text;
        String uri = path.getFileSystem().getPath("/").resolve(path).toUri().getRawPath();
        StringBuilder bytes = new StringBuilder();
        int end = uri.endsWith("/") ? uri.length() - 1 : uri.length();
        for (int i = path.isAbsolute() ? 0 : 1; i < end; ) {
            boolean escaped = uri.charAt(i) == '%';
            bytes.append(escaped ? (char) HexFormat.fromHexDigits(uri, i + 1, i + 3) : uri.charAt(i));
            i += escaped ? 3 : 1;
        }
        return bytes.toString();
    }

    /** Removes ".", "..", and repeated or trailing slashes from an absolute path, without file system access. */
    public static String normalizePath(String absolute) {
        if (!absolute.contains("/.") && !absolute.contains("//") && !absolute.endsWith("/")) return absolute;
        StringBuilder result = new StringBuilder();
        for (String name : absolute.split("/", -1)) {
            if (name.equals("..")) result.setLength(Math.max(0, result.lastIndexOf("/")));
            else if (!name.isEmpty() && !name.equals(".")) result.append('/').append(name);
        }
        return result.isEmpty() ? "/" : result.toString();
    }
}
