package phpjvm.stdlib.standard.image;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;

/** Reads an image's dimensions. The offsets are those of each format's specification. */
final class ImageHeader {
    private static final int JPEG_FIRST_APPLICATION_MARKER = 0xE0;
    private static final int JPEG_END_OF_IMAGE = 0xD9;
    private static final int JPEG_START_OF_SCAN = 0xDA;
    private static final int TIFF_WIDTH_TAG = 256;
    private static final int TIFF_HEIGHT_TAG = 257;

    /** {@code bits} and {@code channels} are 0 if the format does not report them. */
    record Size(long width, long height, long bits, long channels) {}

    /** The first APPn segment of each number in a JPEG file. */
    final PhpArray applicationSegments = new PhpArray();

    private final String bytes;
    private final ImageType type;
    private final boolean littleEndian;

    ImageHeader(String bytes, ImageType type) {
        this.bytes = bytes;
        this.type = type;
        littleEndian = switch (type) {
            case GIF, BMP, TIFF_II, ICO, WEBP -> true;
            default -> false;
        };
    }

    /** Returns null if the header is truncated or malformed. */
    @Nullable
    Size readSize() {
        try {
            return switch (type) {
                case GIF ->
                    new Size(
                            readUnsigned(6, 2),
                            readUnsigned(8, 2),
                            (readUnsigned(10, 1) & 0x80) == 0 ? 0 : (readUnsigned(10, 1) & 7) + 1,
                            3);
                case PNG -> new Size(readUnsigned(16, 4), readUnsigned(20, 4), readUnsigned(24, 1), 0);
                case PSD -> new Size(readUnsigned(18, 4), readUnsigned(14, 4), 0, 0);
                case JPEG -> readJpegSize();
                case BMP -> readBmpSize();
                case TIFF_II, TIFF_MM -> readTiffSize();
                case ICO -> readIconSize();
                case WEBP -> readWebpSize();
                case AVIF, HEIF -> readHeifSize();
                default -> null;
            };
        } catch (IndexOutOfBoundsException _) {
            return null;
        }
    }

    private long readUnsigned(int offset, int length) {
        long value = 0;
        for (int i = 0; i < length; i++)
            value = value << 8 | bytes.charAt(offset + (littleEndian ? length - 1 - i : i));
        return value;
    }

    private @Nullable Size readJpegSize() {
        Size size = null;
        for (int offset = bytes.indexOf(0xFF, 2);
                offset >= 0 && offset + 3 < bytes.length();
                offset = bytes.indexOf(0xFF, offset)) {
            int marker = bytes.charAt(++offset);
            if (marker == 0xFF) continue;
            int length = (int) readUnsigned(++offset, 2);
            if (marker == JPEG_START_OF_SCAN || marker == JPEG_END_OF_IMAGE || length < 2) break;
            boolean startsFrame = marker >> 4 == 0xC && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
            if (startsFrame && size == null)
                size = new Size(
                        readUnsigned(offset + 5, 2),
                        readUnsigned(offset + 3, 2),
                        readUnsigned(offset + 2, 1),
                        readUnsigned(offset + 7, 1));
            if (marker >> 4 == JPEG_FIRST_APPLICATION_MARKER >> 4 && offset + length <= bytes.length()) {
                String name = "APP" + (marker - JPEG_FIRST_APPLICATION_MARKER);
                if (applicationSegments.get(name) == null)
                    applicationSegments.put(name, bytes.substring(offset + 2, offset + length));
            }
            offset += length;
        }
        return size;
    }

    private @Nullable Size readBmpSize() {
        long headerLength = readUnsigned(14, 4);
        if (headerLength == 12) return new Size(readUnsigned(18, 2), readUnsigned(20, 2), 0, 0);
        if (headerLength < 12 || (headerLength > 64 && headerLength != 108 && headerLength != 124)) return null;
        // A negative height means that the rows are stored from the top.
        return new Size(readUnsigned(18, 4), Math.abs((long) (int) readUnsigned(22, 4)), readUnsigned(28, 2), 0);
    }

    private @Nullable Size readTiffSize() {
        int directory = (int) readUnsigned(4, 4);
        long width = 0;
        long height = 0;
        for (int i = 0; i < readUnsigned(directory, 2); i++) {
            int entry = directory + 2 + 12 * i;
            long value = readUnsigned(
                    entry + 8,
                    switch ((int) readUnsigned(entry + 2, 2)) {
                        case 1, 6 -> 1;
                        case 3, 8 -> 2;
                        default -> 4;
                    });
            if (readUnsigned(entry, 2) == TIFF_WIDTH_TAG) width = value;
            if (readUnsigned(entry, 2) == TIFF_HEIGHT_TAG) height = value;
        }
        return width == 0 || height == 0 ? null : new Size(width, height, 0, 0);
    }

    /** Returns the size of the last icon among those with the most bits per pixel. A stored 0 means 256 pixels. */
    private @Nullable Size readIconSize() {
        Size size = null;
        for (int i = 0; i < readUnsigned(4, 2); i++) {
            int entry = 6 + 16 * i;
            long bits = readUnsigned(entry + 6, 2);
            if (size == null || bits >= size.bits)
                size = new Size(
                        ((readUnsigned(entry, 1) - 1) & 0xFF) + 1,
                        ((readUnsigned(entry + 1, 1) - 1) & 0xFF) + 1,
                        bits,
                        0);
        }
        return size;
    }

    private @Nullable Size readWebpSize() {
        return switch (bytes.substring(12, 16)) {
            case "VP8 " -> new Size(readUnsigned(26, 2) & 0x3FFF, readUnsigned(28, 2) & 0x3FFF, 8, 0);
            case "VP8L" -> new Size((readUnsigned(21, 4) & 0x3FFF) + 1, (readUnsigned(21, 4) >> 14 & 0x3FFF) + 1, 8, 0);
            case "VP8X" -> new Size(readUnsigned(24, 3) + 1, readUnsigned(27, 3) + 1, 8, 0);
            default -> null;
        };
    }

    /** Returns the largest extent in the item properties; the others belong to tiles and thumbnails. */
    private @Nullable Size readHeifSize() {
        long width = 0;
        long height = 0;
        long bits = 0;
        long channels = 0;
        boolean hasAlpha = false;
        for (int box = 0; box >= 0 && box + 8 <= bytes.length(); ) {
            int length = (int) readUnsigned(box, 4);
            String name = bytes.substring(box + 4, box + 8);
            if (name.equals("ispe") && readUnsigned(box + 12, 4) > width) {
                width = readUnsigned(box + 12, 4);
                height = readUnsigned(box + 16, 4);
            }
            if (name.equals("pixi") && readUnsigned(box + 12, 1) > channels) {
                channels = readUnsigned(box + 12, 1);
                bits = readUnsigned(box + 13, 1);
            }
            hasAlpha |=
                    name.equals("auxC") && bytes.startsWith("urn:mpeg:mpegB:cicp:systems:auxiliary:alpha", box + 12);
            if (length < 8) break;
            box += switch (name) {
                case "meta" -> 12;
                case "iprp", "ipco" -> 8;
                default -> length;
            };
        }
        return width == 0 ? null : new Size(width, height, bits, hasAlpha ? channels + 1 : channels);
    }
}
