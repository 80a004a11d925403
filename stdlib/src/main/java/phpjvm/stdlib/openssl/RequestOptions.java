package phpjvm.stdlib.openssl;

import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.InvalidParameterException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PublicKey;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.openssl.codec.ConfigFile;
import phpjvm.stdlib.openssl.codec.Curve;
import phpjvm.stdlib.openssl.codec.Digest;
import phpjvm.stdlib.openssl.codec.KeyType;
import phpjvm.stdlib.openssl.codec.SignatureAlgorithm;

/** The $options array of the key and request functions, with the configuration file that supplies its defaults. */
record RequestOptions(PhpArray options, ConfigFile config) {
    private static final long MIN_KEY_BITS = 384;

    static RequestOptions of(Context context, @Nullable PhpArray argument) throws GeneralSecurityException {
        PhpArray options = argument == null ? PhpArray.EMPTY : argument;
        String path =
                options.get("config") instanceof String name ? name : context.host.environment.get("OPENSSL_CONF");
        return new RequestOptions(
                options, new ConfigFile(path == null ? ConfigFile.DEFAULT_TEXT : PemFiles.readFile(context, path)));
    }

    /** Returns the string option {@code name}, or else the configuration's {@code setting}, or else "". */
    String getString(String name, String setting) {
        if (options.get(name) instanceof String value) return value;
        String section = options.get("config_section_name") instanceof String sectionName ? sectionName : "req";
        return config.getSection(section).getOrDefault(setting, "");
    }

    long getInt(String name, long defaultValue) {
        return options.get(name) instanceof Long value ? value : defaultValue;
    }

    SignatureAlgorithm selectSignature(PublicKey key) throws GeneralSecurityException {
        Digest digest =
                Objects.requireNonNullElse(Digest.findByName(getString("digest_alg", "default_md")), Digest.SHA256);
        return SignatureAlgorithm.of(SignatureAlgorithm.getJdkName(KeyType.of(key), digest));
    }

    /** Returns a new key pair, or null after a warning. */
    @Nullable
    KeyPair generateKeyPair() throws GeneralSecurityException {
        String defaultBits = getString("", "default_bits");
        long bits = getInt("private_key_bits", defaultBits.isEmpty() ? 2048 : Values.toInt(defaultBits));
        long constant = getInt("private_key_type", KeyType.RSA.phpConstant);
        KeyType type = Arrays.stream(KeyType.values())
                .filter(candidate -> candidate.phpConstant == constant)
                .findFirst()
                .orElse(null);
        String curveName = getString("curve_name", "");
        Curve curve = Curve.findByName(curveName);
        if (type == null) return reportFailure("Unsupported private key type");
        if (type == KeyType.EC && curve == null) {
            return reportFailure(
                    curveName.isEmpty()
                            ? "Missing configuration value: \"curve_name\" not set"
                            : "Unknown elliptic curve (short) name " + curveName);
        }
        KeyPairGenerator generator = KeyPairGenerator.getInstance(type.jdkName);
        if (type == KeyType.EC && curve != null) {
            generator.initialize(curve.getParameters());
        } else if (!type.hasRawKeys()) {
            if (bits < MIN_KEY_BITS)
                return reportFailure(
                        "Private key length must be at least " + MIN_KEY_BITS + " bits, configured to " + bits);
            try {
                generator.initialize((int) Math.min(bits, Integer.MAX_VALUE));
            } catch (InvalidParameterException e) {
                throw new InvalidKeyException(e.getMessage(), e);
            }
        }
        return generator.generateKeyPair();
    }

    private static @Nullable KeyPair reportFailure(String message) {
        BuiltinErrors.raiseWarning(message);
        return null;
    }
}
