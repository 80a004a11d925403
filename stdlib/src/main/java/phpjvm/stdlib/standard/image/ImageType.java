package phpjvm.stdlib.standard.image;

/** The image types. The ordinal is the value of the IMAGETYPE_ constant. */
enum ImageType {
    UNKNOWN("application/octet-stream", ""),
    GIF("image/gif", "gif"),
    JPEG("image/jpeg", "jpeg"),
    PNG("image/png", "png"),
    SWF("application/x-shockwave-flash", "swf"),
    PSD("image/psd", "psd"),
    BMP("image/bmp", "bmp"),
    TIFF_II("image/tiff", "tiff"),
    TIFF_MM("image/tiff", "tiff"),
    JPC("application/octet-stream", "jpc"),
    JP2("image/jp2", "jp2"),
    JPX("application/octet-stream", "jpx"),
    JB2("application/octet-stream", "jb2"),
    SWC("application/x-shockwave-flash", "swf"),
    IFF("image/iff", "iff"),
    WBMP("image/vnd.wap.wbmp", "bmp"),
    XBM("image/xbm", "xbm"),
    ICO("image/vnd.microsoft.icon", "ico"),
    WEBP("image/webp", "webp"),
    AVIF("image/avif", "avif"),
    HEIF("image/heif", "heif"),
    SVG("image/svg+xml", "svg");

    final String mimeType;
    final String extension;

    ImageType(String mimeType, String extension) {
        this.mimeType = mimeType;
        this.extension = extension;
    }

    static ImageType of(long constant) {
        ImageType[] types = values();
        return constant >= 0 && constant < types.length ? types[(int) constant] : UNKNOWN;
    }

    /** Returns the binary format whose signature starts {@code bytes}, or UNKNOWN. */
    static ImageType detectType(String bytes) {
        if (bytes.startsWith("GIF")) return GIF;
        if (bytes.startsWith("\377\330\377")) return JPEG;
        if (bytes.startsWith("\211PN")) return PNG;
        if (bytes.startsWith("8BP")) return PSD;
        if (bytes.startsWith("BM")) return BMP;
        if (bytes.startsWith("II*\0")) return TIFF_II;
        if (bytes.startsWith("MM\0*")) return TIFF_MM;
        if (bytes.startsWith("\0\0\1\0")) return ICO;
        if (bytes.startsWith("RIFF") && bytes.startsWith("WEBP", 8)) return WEBP;
        if (bytes.startsWith("ftypavi", 4)) return AVIF;
        return bytes.startsWith("ftyphei", 4) || bytes.startsWith("ftypmif1", 4) ? HEIF : UNKNOWN;
    }
}
