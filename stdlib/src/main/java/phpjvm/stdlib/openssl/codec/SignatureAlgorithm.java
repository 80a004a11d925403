package phpjvm.stdlib.openssl.codec;

import java.security.GeneralSecurityException;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.util.List;

/** A signature algorithm of certificates, with OpenSSL's names and numeric id. */
public record SignatureAlgorithm(String objectId, String jdkName, String shortName, String longName, long numericId) {
    private static final List<SignatureAlgorithm> ALL = """
            1.2.840.113549.1.1.4 MD5withRSA RSA-MD5 md5WithRSAEncryption 8
            1.2.840.113549.1.1.5 SHA1withRSA RSA-SHA1 sha1WithRSAEncryption 65
            1.2.840.113549.1.1.10 RSASSA-PSS RSASSA-PSS rsassaPss 912
            1.2.840.113549.1.1.11 SHA256withRSA RSA-SHA256 sha256WithRSAEncryption 668
            1.2.840.113549.1.1.12 SHA384withRSA RSA-SHA384 sha384WithRSAEncryption 669
            1.2.840.113549.1.1.13 SHA512withRSA RSA-SHA512 sha512WithRSAEncryption 670
            1.2.840.113549.1.1.14 SHA224withRSA RSA-SHA224 sha224WithRSAEncryption 671
            1.2.840.10045.4.1 SHA1withECDSA ecdsa-with-SHA1 ecdsa-with-SHA1 416
            1.2.840.10045.4.3.1 SHA224withECDSA ecdsa-with-SHA224 ecdsa-with-SHA224 793
            1.2.840.10045.4.3.2 SHA256withECDSA ecdsa-with-SHA256 ecdsa-with-SHA256 794
            1.2.840.10045.4.3.3 SHA384withECDSA ecdsa-with-SHA384 ecdsa-with-SHA384 795
            1.2.840.10045.4.3.4 SHA512withECDSA ecdsa-with-SHA512 ecdsa-with-SHA512 796
            1.2.840.10040.4.3 SHA1withDSA DSA-SHA1 dsaWithSHA1 113
            2.16.840.1.101.3.4.3.2 SHA256withDSA dsa_with_SHA256 dsa_with_SHA256 803
            1.3.101.112 Ed25519 ED25519 ED25519 1087
            1.3.101.113 Ed448 ED448 ED448 1088
            """.lines().map(line -> line.split(" ", -1)).map(
            fields -> new SignatureAlgorithm(fields[0], fields[1], fields[2], fields[3], Long.parseLong(fields[4]))).toList();

    /** Finds an algorithm by its object identifier or its JDK name. An unknown one is OpenSSL's UNDEF. */
    public static SignatureAlgorithm of(String name) {
        for (SignatureAlgorithm algorithm : ALL) {
            if (name.equals(algorithm.objectId) || name.equals(algorithm.jdkName)) return algorithm;
        }
        return new SignatureAlgorithm("", name, "UNDEF", "undefined", 0);
    }

    /** Returns the JDK's name for signing with a key of {@code type}. The Edwards curves have a fixed digest. */
    public static String getJdkName(KeyType type, Digest digest) {
        if (type.hasRawKeys()) return type.jdkName;
        return digest.getCompoundName() + "with" + (type == KeyType.EC ? "ECDSA" : type.jdkName);
    }

    public Der toDer() throws NoSuchAlgorithmException {
        if (objectId.isEmpty()) throw new NoSuchAlgorithmException(jdkName + " is not supported in certificates");
        return jdkName.endsWith("withRSA")
                ? Der.ofSequence(Der.ofObjectId(objectId), Der.NULL)
                : Der.ofSequence(Der.ofObjectId(objectId));
    }

    /** Returns the sequence of {@code body}, this algorithm and the signature: a certificate or a request. */
    public Der signBody(Der body, PrivateKey key) throws GeneralSecurityException {
        Signature signer = Signature.getInstance(jdkName);
        signer.initSign(key);
        signer.update(body.toBytes());
        return Der.ofSequence(body, toDer(), Der.ofBits(signer.sign()));
    }

    /** Verifies a structure in the format of {@link #signBody}. */
    public static boolean verifyBody(Der signed, PublicKey key) throws GeneralSecurityException {
        Signature verifier = Signature.getInstance(of(signed.getChild(1, 0).toObjectId()).jdkName);
        verifier.initVerify(key);
        verifier.update(signed.getChild(0).toBytes());
        return verifier.verify(signed.getChild(2).toBits());
    }
}
