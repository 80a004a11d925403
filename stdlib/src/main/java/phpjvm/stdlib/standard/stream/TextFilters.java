package phpjvm.stdlib.standard.stream;

import java.util.HexFormat;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.string.ByteFunctions;
import phpjvm.stdlib.standard.url.Base64Functions;

/** The string.* and convert.* filters, and dechunk. */
final class TextFilters {
    private TextFilters() {}

    static @Nullable Filter createFilter(String name, @Nullable Object parameters) {
        PhpArray settings = parameters instanceof PhpArray array ? array : PhpArray.EMPTY;
        String lineBreak = Values.toStr(Objects.requireNonNullElse(settings.get("line-break-chars"), ""));
        long lineLength = Values.toInt(Objects.requireNonNullElse(settings.get("line-length"), 0L));
        boolean binary = Values.toBool(Objects.requireNonNullElse(settings.get("binary"), false));
        LineWrapper lines = lineLength < 4
                ? new LineWrapper(Long.MAX_VALUE, lineBreak)
                : new LineWrapper(lineLength, lineBreak.isEmpty() ? "\r\n" : lineBreak);
        return switch (name) {
            case "string.rot13", "string.toupper", "string.tolower" -> new ByteMap(name);
            case "convert.base64-encode" -> new Base64Encoder(name, lines);
            case "convert.base64-decode" -> new Base64Decoder(name);
            case "convert.quoted-printable-encode" -> new QuotedEncoder(name, lines, binary);
            case "convert.quoted-printable-decode" -> new QuotedDecoder(name);
            case "dechunk" -> new Dechunker(name);
            default -> null;
        };
    }

    /** Breaks encoded text into lines. */
    private static final class LineWrapper {
        final String lineBreak;
        private final long length;
        private long column;

        LineWrapper(long length, String lineBreak) {
            this.length = length;
            this.lineBreak = lineBreak;
        }

        /**
         * Appends {@code group} without splitting it, reserving space for the {@code softBreak} that ends a full line.
         */
        void appendGroup(StringBuilder out, String group, String softBreak) {
            if (column + group.length() + softBreak.length() > length) endLine(out.append(softBreak));
            out.append(group);
            column += group.length();
        }

        void endLine(StringBuilder out) {
            out.append(lineBreak);
            column = 0;
        }
    }

    private static final class ByteMap extends ConversionFilter {
        private final String name;

        ByteMap(String name) {
            super(name);
            this.name = name;
        }

        @Override
        String convertChunk(String bytes, FlushMode flush) {
            return switch (name) {
                case "string.toupper" -> Bytes.toUpperCase(bytes);
                case "string.tolower" -> Bytes.toLowerCase(bytes);
                default -> ByteFunctions.strRot13(bytes);
            };
        }
    }

    private static final class Base64Encoder extends ConversionFilter {
        private final LineWrapper lines;
        private String pending = "";

        Base64Encoder(String name, LineWrapper lines) {
            super(name);
            this.lines = lines;
        }

        @Override
        String convertChunk(String bytes, FlushMode flush) {
            String all = pending + bytes;
            int end = flush == FlushMode.NONE ? all.length() - all.length() % 3 : all.length();
            pending = all.substring(end);
            String encoded = Base64Functions.base64Encode(all.substring(0, end));
            if (lines.lineBreak.isEmpty()) return encoded;
            StringBuilder out = new StringBuilder();
            for (int i = 0; i < encoded.length(); i += 4) lines.appendGroup(out, encoded.substring(i, i + 4), "");
            return out.toString();
        }
    }

    private static final class Base64Decoder extends ConversionFilter {
        private static final String DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

        private int bits;
        private int bitCount;
        private boolean padded;

        Base64Decoder(String name) {
            super(name);
        }

        @Override
        @Nullable
        String convertChunk(String bytes, FlushMode flush) {
            StringBuilder out = new StringBuilder();
            for (int i = 0; i < bytes.length(); i++) {
                int digit = DIGITS.indexOf(bytes.charAt(i));
                padded |= bytes.charAt(i) == '=';
                if (padded && (digit >= 0 || bitCount == 0 || bitCount == 6)) return null;
                if (digit < 0) continue;
                bits = bits << 6 | digit;
                bitCount += 6;
                if (bitCount < 8) continue;
                bitCount -= 8;
                out.append((char) ((bits >> bitCount) & 0xff));
            }
            return out.toString();
        }
    }

    private static final class QuotedEncoder extends ConversionFilter {
        private final LineWrapper lines;
        private final boolean binary;

        QuotedEncoder(String name, LineWrapper lines, boolean binary) {
            super(name);
            this.lines = lines;
            this.binary = binary;
        }

        @Override
        String convertChunk(String bytes, FlushMode flush) {
            StringBuilder out = new StringBuilder();
            int blanksEnd = 0;
            for (int i = 0; i < bytes.length(); ) {
                if (isLineBreakAt(bytes, i)) {
                    lines.endLine(out);
                    i += lines.lineBreak.length();
                    continue;
                }
                char c = bytes.charAt(i);
                blanksEnd = Math.max(blanksEnd, i);
                while (blanksEnd < bytes.length() && " \t".indexOf(bytes.charAt(blanksEnd)) >= 0) blanksEnd++;
                boolean isLiteral =
                        blanksEnd > i ? !binary && !mayEndLine(bytes, blanksEnd) : c > ' ' && c < 0x7f && c != '=';
                lines.appendGroup(
                        out,
                        isLiteral
                                ? BufferedString.of(c)
                                : "=" + HexFormat.of().withUpperCase().toHexDigits((byte) c),
                        "=");
                i++;
            }
            return out.toString();
        }

        private boolean mayEndLine(String bytes, int i) {
            return i == bytes.length() ? !lines.lineBreak.isEmpty() : isLineBreakAt(bytes, i);
        }

        private boolean isLineBreakAt(String bytes, int i) {
            return !binary && !lines.lineBreak.isEmpty() && bytes.startsWith(lines.lineBreak, i);
        }
    }

    private static final class QuotedDecoder extends ConversionFilter {
        /** The incomplete escape sequence, starting at its equals sign. */
        private final StringBuilder escape = new StringBuilder();

        private boolean afterSoftReturn;

        QuotedDecoder(String name) {
            super(name);
        }

        @Override
        @Nullable
        String convertChunk(String bytes, FlushMode flush) {
            StringBuilder out = new StringBuilder();
            for (int i = 0; i < bytes.length(); i++) {
                char c = bytes.charAt(i);
                boolean endsSoftBreak = afterSoftReturn && c == '\n';
                afterSoftReturn = false;
                if (escape.isEmpty()) {
                    if (!endsSoftBreak) (c == '=' ? escape : out).append(c);
                } else if (HexFormat.isHexDigit(c)) {
                    if (escape.append(c).length() < 3) continue;
                    out.append((char) HexFormat.fromHexDigits(escape, 1, 3));
                    escape.setLength(0);
                } else if (escape.length() > 1 || " \t\r\n".indexOf(c) < 0) {
                    return null;
                } else if (c == '\r' || c == '\n') {
                    afterSoftReturn = c == '\r';
                    escape.setLength(0);
                }
            }
            return out.toString();
        }
    }

    private static final class Dechunker extends ConversionFilter {
        private final ChunkedDecoder decoder = new ChunkedDecoder();

        Dechunker(String name) {
            super(name);
        }

        @Override
        String convertChunk(String bytes, FlushMode flush) {
            return decoder.decodeInput(bytes);
        }
    }
}
