package phpjvm.stdlib.openssl.codec;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** An OpenSSL configuration file: sections of name = value lines. Variables and includes are not expanded. */
public final class ConfigFile {
    /** The parts of OpenSSL's stock configuration that affect requests and certificates. */
    public static final String DEFAULT_TEXT = """
            [req]
            distinguished_name = req_distinguished_name
            x509_extensions = v3_ca
            [req_distinguished_name]
            countryName_default = AU
            stateOrProvinceName_default = Some-State
            0.organizationName_default = Internet Widgits Pty Ltd
            [usr_cert]
            basicConstraints = CA:FALSE
            subjectKeyIdentifier = hash
            authorityKeyIdentifier = keyid
            [v3_req]
            basicConstraints = CA:FALSE
            keyUsage = nonRepudiation, digitalSignature, keyEncipherment
            [v3_ca]
            subjectKeyIdentifier = hash
            authorityKeyIdentifier = keyid:always
            basicConstraints = critical, CA:true
            """;

    private final Map<String, Map<String, String>> sections = new HashMap<>();

    public ConfigFile(String text) {
        Map<String, String> section = new LinkedHashMap<>();
        for (String rawLine : text.lines().toList()) {
            String line = rawLine.replaceFirst("#.*", "").strip();
            int equals = line.indexOf('=');
            if (line.startsWith("[") && line.endsWith("]")) {
                section = sections.computeIfAbsent(
                        line.substring(1, line.length() - 1).strip(), _ -> new LinkedHashMap<>());
            } else if (equals > 0) {
                section.put(
                        line.substring(0, equals).strip(),
                        line.substring(equals + 1).strip().replaceAll("^\"|\"$", ""));
            }
        }
    }

    public boolean hasSection(String name) {
        return sections.containsKey(name);
    }

    public Map<String, String> getSection(String name) {
        return sections.getOrDefault(name, Map.of());
    }
}
