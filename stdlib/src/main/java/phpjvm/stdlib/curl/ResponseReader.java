package phpjvm.stdlib.curl;

import java.util.List;
import java.util.zip.DataFormatException;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.standard.net.HeaderLines;
import phpjvm.stdlib.standard.stream.ChunkedDecoder;
import phpjvm.stdlib.zlib.codec.Decompressor;
import phpjvm.stdlib.zlib.codec.Framing;

/** Reads a response body: its framing (RFC 9112, section 6) and its content coding. */
final class ResponseReader {
    private final Transfer transfer;
    private final HttpChannel channel;
    private final List<String> headers;
    private final boolean delivers;
    private @Nullable Decompressor decompressor;

    /** If not {@code delivers}, the body is that of a redirect or challenge, and is discarded. */
    ResponseReader(Transfer transfer, HttpChannel channel, List<String> headers, boolean delivers) {
        this.transfer = transfer;
        this.channel = channel;
        this.headers = headers;
        this.delivers = delivers;
    }

    /** Reads the body. Returns true if its end was framed, so that the connection can carry another request. */
    boolean readBody() throws CurlException {
        try {
            String coding = HeaderLines.findValue(headers, "Transfer-Encoding");
            boolean framed = true;
            if (coding != null && Bytes.toLowerCase(coding).endsWith("chunked")) readChunked();
            else framed = readUntilLength(transfer.info.downloadLength);
            if (decompressor != null && !decompressor.isFinished())
                throw CurlException.Code.BAD_CONTENT_ENCODING.toException();
            return framed && !channel.hasBufferedInput();
        } finally {
            if (decompressor != null) decompressor.close();
        }
    }

    private void readChunked() throws CurlException {
        for (ChunkedDecoder decoder = new ChunkedDecoder(); !decoder.isFinished(); ) {
            String input = channel.readChunk(Long.MAX_VALUE);
            if (input.isEmpty())
                throw CurlException.Code.PARTIAL_FILE.toException(
                        "transfer closed with outstanding read data remaining");
            String content = decoder.decodeInput(input);
            if (decoder.isMalformed())
                throw CurlException.Code.RECV_ERROR.toException(
                        "Illegal or missing hexadecimal sequence in chunked-encoding");
            deliverContent(content);
        }
    }

    private boolean readUntilLength(long length) throws CurlException {
        for (long remaining = length < 0 ? Long.MAX_VALUE : length; remaining > 0; ) {
            String content = channel.readChunk(remaining);
            if (content.isEmpty() && length < 0) return false;
            if (content.isEmpty())
                throw CurlException.Code.PARTIAL_FILE.toException(
                        "transfer closed with " + remaining + " bytes remaining to read");
            remaining -= content.length();
            deliverContent(content);
        }
        return true;
    }

    private void deliverContent(String content) throws CurlException {
        if (!delivers || content.isEmpty()) return;
        if (transfer.info.downloadedSize == 0) decompressor = createDecompressor(content);
        transfer.recordDownload(content.length());
        try {
            if (decompressor == null) transfer.deliverBody(content);
            else if (!decompressor.isFinished())
                transfer.deliverBody(decompressor.decompressChunk(content, Long.MAX_VALUE));
        } catch (DataFormatException e) {
            throw CurlException.Code.BAD_CONTENT_ENCODING.toException(
                    "Error while processing content unencoding: " + e.getMessage());
        }
    }

    private @Nullable Decompressor createDecompressor(String firstBytes) throws CurlException {
        CurlOptions options = transfer.options;
        String coding = HeaderLines.findValue(headers, "Content-Encoding");
        if (coding == null
                || !options.isSet(CurlOption.ENCODING)
                || options.getInt(CurlOption.HTTP_CONTENT_DECODING, 1) == 0) return null;
        return switch (Bytes.toLowerCase(coding)) {
            case "", "identity", "none" -> null;
            case "gzip", "x-gzip" -> new Decompressor(Framing.GZIP);
            // Some servers omit the zlib header, whose low four bits are 8.
            case "deflate" -> new Decompressor((firstBytes.charAt(0) & 0xf) == 8 ? Framing.ZLIB : Framing.RAW);
            default ->
                throw CurlException.Code.BAD_CONTENT_ENCODING.toException(
                        "Unrecognized content encoding type. libcurl understands deflate, gzip content encodings.");
        };
    }
}
