package phpjvm.stdlib.openssl.codec;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import phpjvm.runtime.value.Bytes;

/** An ASN.1 value in the distinguished encoding rules (X.690). */
public final class Der {
    public static final int BOOLEAN = 1;
    public static final int INTEGER = 2;
    public static final int BIT_STRING = 3;
    public static final int OCTET_STRING = 4;
    public static final int OBJECT_ID = 6;
    public static final int UTF8_STRING = 12;
    public static final int PRINTABLE_STRING = 19;
    public static final int IA5_STRING = 22;
    public static final int UTC_TIME = 23;
    public static final int GENERALIZED_TIME = 24;
    public static final int SEQUENCE = 0x30;
    public static final int SET = 0x31;

    /** Added to the number of a context-specific tag of a primitive value. */
    public static final int IMPLICIT = 0x80;

    /** Added to the number of a context-specific tag of a constructed value. */
    public static final int EXPLICIT = 0xa0;

    public static final Der NULL = new Der(5, new byte[0]);
    public static final Der TRUE = new Der(BOOLEAN, new byte[] {-1});

    private static final int T61_STRING = 20;
    private static final int UNIVERSAL_STRING = 28;
    private static final int BMP_STRING = 30;

    public final int tag;
    public final byte[] content;

    public Der(int tag, byte[] content) {
        this.tag = tag;
        this.content = content;
    }

    /** Parses the first value in {@code encoded}. */
    public static Der parseValue(byte[] encoded) throws GeneralSecurityException {
        return readValue(ByteBuffer.wrap(encoded));
    }

    private static Der readValue(ByteBuffer input) throws GeneralSecurityException {
        if (input.remaining() < 2) throw new GeneralSecurityException("ASN.1 value is truncated");
        int tag = input.get() & 0xff;
        long length = input.get() & 0xff;
        if (length >= 0x80) {
            int size = (int) length - 0x80;
            if (size == 0 || size > 4 || size > input.remaining())
                throw new GeneralSecurityException("ASN.1 length is invalid");
            for (length = 0; size > 0; size--) length = length << 8 | (input.get() & 0xff);
        }
        if (length > input.remaining()) throw new GeneralSecurityException("ASN.1 value is truncated");
        byte[] content = new byte[(int) length];
        input.get(content);
        return new Der(tag, content);
    }

    public static Der ofChildren(int tag, List<Der> children) {
        ByteArrayOutputStream content = new ByteArrayOutputStream();
        for (Der child : children) content.writeBytes(child.toBytes());
        return new Der(tag, content.toByteArray());
    }

    public static Der ofSequence(Der... children) {
        return ofChildren(SEQUENCE, List.of(children));
    }

    public static Der ofExplicit(int number, Der value) {
        return new Der(EXPLICIT + number, value.toBytes());
    }

    public static Der ofInteger(long value) {
        return ofInteger(BigInteger.valueOf(value));
    }

    public static Der ofInteger(BigInteger value) {
        return new Der(INTEGER, value.toByteArray());
    }

    public static Der ofOctets(byte[] bytes) {
        return new Der(OCTET_STRING, bytes);
    }

    public static Der ofBits(byte[] bytes) {
        return new Der(
                BIT_STRING,
                ByteBuffer.allocate(bytes.length + 1).put((byte) 0).put(bytes).array());
    }

    /** Encodes a dotted object identifier, which has at least two numeric components. */
    public static Der ofObjectId(String dotted) {
        long[] components = Arrays.stream(dotted.split("\\.", -1))
                .mapToLong(Long::parseLong)
                .toArray();
        components[1] += 40 * components[0];
        ByteArrayOutputStream content = new ByteArrayOutputStream();
        for (int i = 1; i < components.length; i++) {
            for (int shift = 56; shift >= 0; shift -= 7) {
                if (shift == 0 || components[i] >>> shift != 0)
                    content.write((int) (components[i] >>> shift & 0x7f) | (shift == 0 ? 0 : 0x80));
            }
        }
        return new Der(OBJECT_ID, content.toByteArray());
    }

    public byte[] toBytes() {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        output.write(tag);
        int lengthSize = content.length < 0x80 ? 0 : (39 - Integer.numberOfLeadingZeros(content.length)) / 8;
        output.write(lengthSize == 0 ? content.length : 0x80 + lengthSize);
        for (int i = lengthSize - 1; i >= 0; i--) output.write(content.length >> (8 * i));
        output.writeBytes(content);
        return output.toByteArray();
    }

    public List<Der> getChildren() throws GeneralSecurityException {
        List<Der> children = new ArrayList<>();
        for (ByteBuffer input = ByteBuffer.wrap(content); input.hasRemaining(); ) children.add(readValue(input));
        return children;
    }

    /** Follows one child index for each level of {@code path}. */
    public Der getChild(int... path) throws GeneralSecurityException {
        Der value = this;
        for (int index : path) {
            List<Der> children = value.getChildren();
            if (index >= children.size()) throw new GeneralSecurityException("ASN.1 sequence has no element " + index);
            value = children.get(index);
        }
        return value;
    }

    public BigInteger toInteger() {
        return content.length == 0 ? BigInteger.ZERO : new BigInteger(content);
    }

    /** Returns the bytes of a bit string, without its count of unused bits. */
    public byte[] toBits() {
        return Arrays.copyOfRange(content, Math.min(1, content.length), content.length);
    }

    public String toObjectId() {
        StringJoiner dotted = new StringJoiner(".");
        long component = 0;
        for (byte next : content) {
            component = component << 7 | (next & 0x7f);
            if (next < 0) continue;
            long first = Math.min(component / 40, 2);
            dotted.add(dotted.length() == 0 ? first + "." + (component - 40 * first) : Long.toString(component));
            component = 0;
        }
        return dotted.toString();
    }

    /** Returns a string value as UTF-8 bytes. */
    public String toUtf8() {
        return switch (tag) {
            case T61_STRING -> Bytes.fromJava(Bytes.of(content));
            case BMP_STRING -> Bytes.fromJava(new String(content, StandardCharsets.UTF_16BE));
            case UNIVERSAL_STRING -> Bytes.fromJava(new String(content, StandardCharsets.UTF_32BE));
            default -> Bytes.of(content);
        };
    }
}
