package phpjvm.stdlib.openssl.codec;

import java.io.ByteArrayInputStream;
import java.security.GeneralSecurityException;
import java.security.cert.CertificateEncodingException;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A PEM block (RFC 7468), with the header lines of a traditional encrypted key. */
public record Pem(String label, String headers, String base64) {
    private static final Pattern BEGIN = Pattern.compile("-----BEGIN ([A-Z0-9 ]+)-----");
    private static final Pattern HEADERS = Pattern.compile("\\s*(?:[\\w-]+:[^\\n]*\\n)*+");

    public static List<Pem> parseBlocks(String text) {
        List<Pem> blocks = new ArrayList<>();
        Matcher begin = BEGIN.matcher(text);
        for (int end = 0; begin.find(end); ) {
            end = text.indexOf("-----END " + begin.group(1), begin.end());
            if (end < 0) break;
            String body = text.substring(begin.end(), end);
            Matcher headers = HEADERS.matcher(body);
            int headerLength = headers.lookingAt() ? headers.end() : 0;
            blocks.add(new Pem(begin.group(1), body.substring(0, headerLength), body.substring(headerLength)));
        }
        return blocks;
    }

    /** Returns the first block whose label ends with {@code labelSuffix}. */
    public static Pem findBlock(String text, String labelSuffix) throws GeneralSecurityException {
        for (Pem block : parseBlocks(text)) if (block.label.endsWith(labelSuffix)) return block;
        throw new GeneralSecurityException("error:0480006C:PEM routines::no start line");
    }

    public byte[] decodeBody() throws GeneralSecurityException {
        try {
            return Base64.getMimeDecoder().decode(base64);
        } catch (IllegalArgumentException e) {
            throw new GeneralSecurityException("error:04800064:PEM routines::bad base64 decode", e);
        }
    }

    public static String formatBlock(String label, byte[] der) {
        String body = Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(der);
        return "-----BEGIN " + label + "-----\n" + body + "\n-----END " + label + "-----\n";
    }

    public static X509Certificate decodeCertificate(byte[] der) throws CertificateException {
        return (X509Certificate)
                CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(der));
    }

    /** Returns the certificates in {@code text}, without those that the JDK cannot parse. */
    public static List<X509Certificate> parseCertificates(String text) {
        List<X509Certificate> certificates = new ArrayList<>();
        for (Pem block : parseBlocks(text)) {
            try {
                if (block.label.endsWith("CERTIFICATE")) certificates.add(decodeCertificate(block.decodeBody()));
            } catch (GeneralSecurityException _) {
                // One unsupported root must not make a whole CA bundle unusable.
            }
        }
        return certificates;
    }

    public static byte[] encodeDer(X509Certificate certificate) {
        try {
            return certificate.getEncoded();
        } catch (CertificateEncodingException e) {
            throw new IllegalStateException("a parsed certificate has no encoding", e);
        }
    }
}
