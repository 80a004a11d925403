package phpjvm.stdlib.standard.image;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Ref;
import phpjvm.stdlib.standard.stream.Streams;

/** Implements getimagesize() and the conversions of image types. */
public final class ImageFunctions {
    @BuiltinConstant
    public static final long IMAGETYPE_UNKNOWN = 0;

    @BuiltinConstant
    public static final long IMAGETYPE_GIF = 1;

    @BuiltinConstant
    public static final long IMAGETYPE_JPEG = 2;

    @BuiltinConstant
    public static final long IMAGETYPE_PNG = 3;

    @BuiltinConstant
    public static final long IMAGETYPE_SWF = 4;

    @BuiltinConstant
    public static final long IMAGETYPE_PSD = 5;

    @BuiltinConstant
    public static final long IMAGETYPE_BMP = 6;

    @BuiltinConstant
    public static final long IMAGETYPE_TIFF_II = 7;

    @BuiltinConstant
    public static final long IMAGETYPE_TIFF_MM = 8;

    @BuiltinConstant
    public static final long IMAGETYPE_JPC = 9;

    @BuiltinConstant
    public static final long IMAGETYPE_JP2 = 10;

    @BuiltinConstant
    public static final long IMAGETYPE_JPX = 11;

    @BuiltinConstant
    public static final long IMAGETYPE_JB2 = 12;

    @BuiltinConstant
    public static final long IMAGETYPE_SWC = 13;

    @BuiltinConstant
    public static final long IMAGETYPE_IFF = 14;

    @BuiltinConstant
    public static final long IMAGETYPE_WBMP = 15;

    @BuiltinConstant
    public static final long IMAGETYPE_XBM = 16;

    @BuiltinConstant
    public static final long IMAGETYPE_ICO = 17;

    @BuiltinConstant
    public static final long IMAGETYPE_WEBP = 18;

    @BuiltinConstant
    public static final long IMAGETYPE_AVIF = 19;

    @BuiltinConstant
    public static final long IMAGETYPE_HEIF = 20;

    @BuiltinConstant
    public static final long IMAGETYPE_SVG = 21;

    @BuiltinConstant
    public static final long IMAGETYPE_COUNT = 22;

    @BuiltinConstant
    public static final long IMAGETYPE_JPEG2000 = 9;

    private static final int MIN_LENGTH = 12;
    private static final Pattern SVG_ROOT = Pattern.compile(
            "(?s)(?:\357\273\277)?(?>\\s*(?:<\\?.*?\\?>|<!--.*?-->|<!DOCTYPE[^>]*>)){0,100}+\\s*<svg(\\s[^>]*)>");
    private static final Pattern SVG_DIMENSION =
            Pattern.compile("\\s(width|height)\\s*=\\s*[\"'](\\d{1,9})([a-zA-Z]*)[\"']");

    private ImageFunctions() {}

    @Builtin("image_type_to_mime_type")
    public static String imageTypeToMimeType(long imageType) {
        return ImageType.of(imageType).mimeType;
    }

    @Builtin("image_type_to_extension")
    public static @PhpType("string|false") Object imageTypeToExtension(
            long imageType, @Default("true") boolean includeDot) {
        ImageType type = ImageType.of(imageType);
        return type == ImageType.UNKNOWN ? (Object) false : (includeDot ? "." : "") + type.extension;
    }

    @Builtin("getimagesize")
    public static @PhpType("array|false") Object getimagesize(
            Context context, String filename, @Default("null") @Nullable Ref imageInfo) {
        String bytes = Streams.of(context).readFileOrWarn(Streams.checkPath(filename, 1), Long.MAX_VALUE, null);
        return bytes == null ? (Object) false : describeImage(bytes, filename, imageInfo);
    }

    @Builtin("getimagesizefromstring")
    public static @PhpType("array|false") Object getimagesizefromstring(
            String string, @Default("null") @Nullable Ref imageInfo) {
        return describeImage(string, string, imageInfo);
    }

    private static Object describeImage(String bytes, String label, @Nullable Ref imageInfo) {
        ImageType type = ImageType.detectType(bytes);
        ImageHeader header = new ImageHeader(bytes, type);
        ImageHeader.Size size = header.readSize();
        if (imageInfo != null) imageInfo.set(header.applicationSegments);
        if (type == ImageType.PNG && !bytes.startsWith("\211PNG\r\n\032\n")) {
            BuiltinErrors.raiseWarning("PNG file corrupted by ASCII conversion");
            return false;
        }
        if (type != ImageType.UNKNOWN) return size == null ? (Object) false : createDescription(type, size, "px", "px");
        if (bytes.length() < MIN_LENGTH)
            BuiltinErrors.raiseNotice("Error reading from " + Ascii.truncateAtNul(label) + "!");
        return describeSvg(bytes);
    }

    private static Object describeSvg(String bytes) {
        Matcher root = SVG_ROOT.matcher(bytes);
        if (!root.lookingAt()) return false;
        long[] lengths = {-1, -1};
        String[] units = {"px", "px"};
        for (Matcher dimension = SVG_DIMENSION.matcher(root.group(1)); dimension.find(); ) {
            int index = dimension.group(1).equals("width") ? 0 : 1;
            lengths[index] = Long.parseLong(dimension.group(2));
            if (!dimension.group(3).isEmpty()) units[index] = dimension.group(3);
        }
        if (lengths[0] < 0 || lengths[1] < 0) return false;
        return createDescription(ImageType.SVG, new ImageHeader.Size(lengths[0], lengths[1], 0, 0), units[0], units[1]);
    }

    private static PhpArray createDescription(
            ImageType type, ImageHeader.Size size, String widthUnit, String heightUnit) {
        PhpArray description = PhpArray.of(size.width(), size.height(), (long) type.ordinal());
        if (widthUnit.equals("px") && heightUnit.equals("px"))
            description.append("width=\"" + size.width() + "\" height=\"" + size.height() + "\"");
        if (size.bits() != 0) description.put("bits", size.bits());
        if (size.channels() != 0) description.put("channels", size.channels());
        description.put("mime", type.mimeType);
        description.put("width_unit", widthUnit);
        description.put("height_unit", heightUnit);
        return description;
    }
}
