package phpjvm.stdlib.openssl;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.cert.Certificate;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.Sensitive;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Ref;
import phpjvm.stdlib.openssl.codec.KeyCodec;
import phpjvm.stdlib.openssl.codec.Pem;
import phpjvm.stdlib.openssl.codec.PublicKeys;

/** The openssl_pkcs12_* functions, on the JDK's key store. */
public final class Pkcs12Functions {
    private Pkcs12Functions() {}

    @Builtin("openssl_pkcs12_read")
    public static boolean readStore(
            Context context, @Named("pkcs12") String store, Ref certificates, @Sensitive String passphrase) {
        char[] password = Bytes.toJava(passphrase).toCharArray();
        try {
            KeyStore keyStore = KeyStore.getInstance("PKCS12");
            keyStore.load(new ByteArrayInputStream(Bytes.toArray(store)), password);
            PhpArray result = new PhpArray();
            List<Certificate> extra = new ArrayList<>();
            for (String alias : Collections.list(keyStore.aliases())) {
                if (result.isEmpty() && keyStore.getKey(alias, password) instanceof PrivateKey key) {
                    List<Certificate> chain = List.of(
                            Objects.requireNonNullElse(keyStore.getCertificateChain(alias), new Certificate[0]));
                    if (!chain.isEmpty())
                        result.put(
                                "cert",
                                Pem.formatBlock("CERTIFICATE", chain.getFirst().getEncoded()));
                    result.put(
                            "pkey",
                            Pem.formatBlock(
                                    "PRIVATE KEY",
                                    KeyCodec.encodePrivateKey(key, PublicKeys.derivePublicKey(key))
                                            .toBytes()));
                    chain.stream().skip(1).forEach(extra::add);
                } else if (keyStore.isCertificateEntry(alias)) {
                    extra.add(keyStore.getCertificate(alias));
                }
            }
            PhpArray texts = new PhpArray();
            for (Certificate certificate : extra)
                texts.append(Pem.formatBlock("CERTIFICATE", certificate.getEncoded()));
            if (!texts.isEmpty()) result.put("extracerts", texts);
            certificates.set(result);
            return true;
        } catch (GeneralSecurityException | IOException e) {
            return ErrorQueue.recordFailure(context, e);
        }
    }

    private static @Nullable String encodeStore(
            Context context, Object certificate, Object privateKey, String passphrase, PhpArray options) {
        X509Certificate leaf = CertificateObject.resolveOrWarn(context, certificate);
        if (leaf == null) return null;
        KeyPair pair = KeyObject.resolvePrivateKey(context, privateKey, "");
        if (pair == null || !CertificateFunctions.matchesKey(leaf, pair)) {
            BuiltinErrors.raiseWarning(
                    pair == null
                            ? "Cannot get private key from parameter 3"
                            : "Private key does not correspond to cert");
            return null;
        }
        List<X509Certificate> chain = new ArrayList<>(List.of(leaf));
        Object option = Objects.requireNonNullElse(options.get("extracerts"), PhpArray.EMPTY);
        List<Object> extra = new ArrayList<>();
        if (option instanceof PhpArray array) {
            for (int index = array.getFirstPosition(); index >= 0; index = array.getNextPosition(index))
                extra.add(array.getValueAt(index));
        } else {
            extra.add(option);
        }
        for (Object element : extra) {
            X509Certificate issuer = CertificateObject.resolveOrWarn(context, element);
            if (issuer == null) return null;
            chain.add(issuer);
        }
        char[] password = Bytes.toJava(passphrase).toCharArray();
        try {
            KeyStore keyStore = KeyStore.getInstance("PKCS12");
            keyStore.load(null, null);
            String alias = options.get("friendly_name") instanceof String name ? Bytes.toJava(name) : "1";
            keyStore.setKeyEntry(alias, pair.getPrivate(), password, chain.toArray(new Certificate[0]));
            ByteArrayOutputStream output = new ByteArrayOutputStream();
            keyStore.store(output, password);
            return Bytes.of(output.toByteArray());
        } catch (GeneralSecurityException | IOException e) {
            ErrorQueue.recordFailure(context, e);
            return null;
        }
    }

    @Builtin("openssl_pkcs12_export")
    public static boolean exportStore(
            Context context,
            @PhpType(CertificateObject.OR_STRING) Object certificate,
            Ref output,
            @PhpType("") @Sensitive Object privateKey,
            @Sensitive String passphrase,
            @Default("[]") PhpArray options) {
        String store = encodeStore(context, certificate, privateKey, passphrase, options);
        if (store != null) output.set(store);
        return store != null;
    }

    @Builtin("openssl_pkcs12_export_to_file")
    public static boolean exportStoreToFile(
            Context context,
            @PhpType(CertificateObject.OR_STRING) Object certificate,
            String outputFilename,
            @PhpType("") @Sensitive Object privateKey,
            @Sensitive String passphrase,
            @Default("[]") PhpArray options) {
        String store = encodeStore(context, certificate, privateKey, passphrase, options);
        return store != null && PemFiles.writeFile(context, outputFilename, store);
    }
}
