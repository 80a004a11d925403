package phpjvm.stdlib.mbstring.codec;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import phpjvm.runtime.value.Bytes;

/** A codec that delegates to a JDK charset. */
final class JdkCodec extends Codec {
    private final Charset charset;
    private final boolean singleByte;

    JdkCodec(Charset charset) {
        this.charset = charset;
        singleByte = charset.newEncoder().maxBytesPerChar() == 1;
    }

    @Override
    public int[] decode(String bytes) {
        CharsetDecoder decoder = charset.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(Bytes.toArray(bytes));
        CharBuffer chars = CharBuffer.allocate(Math.min(bytes.length(), 4096) + 2);
        CodePointList text = new CodePointList(bytes.length());
        CoderResult result;
        do {
            result = decoder.decode(in, chars.clear(), false);
            text.add(chars.flip());
            if (result.isError()) {
                text.add(INVALID);
                in.position(in.position() + result.length());
            }
        } while (!result.isUnderflow());
        return (in.hasRemaining() ? text.add(TRUNCATED) : text).toArray();
    }

    @Override
    public boolean canEncode(int codePoint) {
        if (!isScalar(codePoint)) return false;
        if (codePoint < 0x80 && isAsciiCompatible()) return true;
        return charset.newEncoder().canEncode(Character.toString(codePoint));
    }

    @Override
    public String encode(int[] text) {
        return Bytes.of(new String(text, 0, text.length).getBytes(charset));
    }

    @Override
    public int getFixedWidth() {
        return singleByte ? 1 : 0;
    }

    @Override
    public boolean isAsciiCompatible() {
        return !isStateful() && charset.contains(StandardCharsets.US_ASCII);
    }

    @Override
    public boolean isStateful() {
        return charset.name().contains("2022") || charset.name().contains("5022");
    }
}
