package phpjvm.stdlib.openssl;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.stdlib.openssl.codec.Pem;
import phpjvm.stdlib.standard.disk.OverlayFileSystem;
import phpjvm.stdlib.standard.stream.Streams;

/** Loads trusted certificates from the locations that OpenSSL-based PHP uses. */
public final class TrustStores {
    private static final List<String> SYSTEM_BUNDLES =
            List.of("/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/cert.pem");

    /** The most recently parsed bundle. Parsing a system bundle takes longer than a handshake. */
    private static volatile Bundle lastBundle = new Bundle("", List.of());

    private record Bundle(String text, List<X509Certificate> certificates) {}

    private TrustStores() {}

    /** Returns the path of the operating system's CA bundle, or "" if it has none. */
    public static String findSystemBundle() {
        for (String path : SYSTEM_BUNDLES) if (Files.isRegularFile(Path.of(path))) return path;
        return "";
    }

    /**
     * Returns the certificates in {@code file} and {@code directory}. If both are empty, uses the openssl.* settings,
     * then the SSL_CERT_* variables, then the system's bundle; and returns null, for the JDK's store, if there is none.
     */
    public static @Nullable List<X509Certificate> loadAnchors(Context context, String file, String directory)
            throws IOException {
        Map<String, String> environment = context.host.environment;
        List<List<String>> candidates = List.of(
                List.of(file, directory),
                List.of(context.ini.getString("openssl.cafile"), context.ini.getString("openssl.capath")),
                List.of(
                        environment.getOrDefault("SSL_CERT_FILE", findSystemBundle()),
                        environment.getOrDefault("SSL_CERT_DIR", "")));
        for (List<String> locations : candidates) {
            if (locations.get(0).isEmpty() && locations.get(1).isEmpty()) continue;
            List<X509Certificate> anchors = new ArrayList<>();
            if (!locations.get(0).isEmpty())
                anchors.addAll(parseBundle(Streams.of(context).readLocalFile(locations.get(0))));
            for (String entry : locations.get(1).split(":", -1)) addDirectory(context, entry, anchors);
            return anchors;
        }
        return null;
    }

    /** Adds the files with the names that {@code openssl rehash} creates, which are the only ones that OpenSSL trusts. */
    private static void addDirectory(Context context, String directory, List<X509Certificate> anchors)
            throws IOException {
        OverlayFileSystem files = OverlayFileSystem.of(context);
        if (!files.isDirectory(directory)) return;
        StringBuilder bundle = new StringBuilder();
        for (String name : files.listDirectory(directory)) {
            if (name.matches("[0-9a-f]{8}\\.\\d+") && files.isFile(directory + "/" + name))
                bundle.append(Streams.of(context).readLocalFile(directory + "/" + name))
                        .append('\n');
        }
        anchors.addAll(parseBundle(bundle.toString()));
    }

    private static List<X509Certificate> parseBundle(String text) {
        Bundle bundle = lastBundle;
        if (!bundle.text.equals(text)) {
            bundle = new Bundle(text, Pem.parseCertificates(text));
            lastBundle = bundle;
        }
        return bundle.certificates;
    }
}
