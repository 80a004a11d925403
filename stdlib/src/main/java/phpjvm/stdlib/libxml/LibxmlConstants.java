package phpjvm.stdlib.libxml;

import phpjvm.runtime.annotation.BuiltinConstant;

/** The {@code LIBXML_*} constants. The version is that of the libxml2 release whose behaviour is reproduced. */
public final class LibxmlConstants {
    @BuiltinConstant
    public static final long LIBXML_VERSION = 21501;

    @BuiltinConstant
    public static final String LIBXML_DOTTED_VERSION = "2.15.1";

    @BuiltinConstant
    public static final String LIBXML_LOADED_VERSION = "21501";

    @BuiltinConstant
    public static final long LIBXML_RECOVER = 1;

    @BuiltinConstant
    public static final long LIBXML_NOENT = 2;

    @BuiltinConstant
    public static final long LIBXML_NO_XXE = 8388608;

    @BuiltinConstant
    public static final long LIBXML_DTDLOAD = 4;

    @BuiltinConstant
    public static final long LIBXML_DTDATTR = 8;

    @BuiltinConstant
    public static final long LIBXML_DTDVALID = 16;

    @BuiltinConstant
    public static final long LIBXML_NOERROR = 32;

    @BuiltinConstant
    public static final long LIBXML_NOWARNING = 64;

    @BuiltinConstant
    public static final long LIBXML_NOBLANKS = 256;

    @BuiltinConstant
    public static final long LIBXML_XINCLUDE = 1024;

    @BuiltinConstant
    public static final long LIBXML_NSCLEAN = 8192;

    @BuiltinConstant
    public static final long LIBXML_NOCDATA = 16384;

    @BuiltinConstant
    public static final long LIBXML_NONET = 2048;

    @BuiltinConstant
    public static final long LIBXML_PEDANTIC = 128;

    @BuiltinConstant
    public static final long LIBXML_COMPACT = 65536;

    @BuiltinConstant
    public static final long LIBXML_NOXMLDECL = 2;

    @BuiltinConstant
    public static final long LIBXML_PARSEHUGE = 524288;

    @BuiltinConstant
    public static final long LIBXML_BIGLINES = 4194304;

    @BuiltinConstant
    public static final long LIBXML_NOEMPTYTAG = 4;

    @BuiltinConstant
    public static final long LIBXML_SCHEMA_CREATE = 1;

    @BuiltinConstant
    public static final long LIBXML_HTML_NOIMPLIED = 8192;

    @BuiltinConstant
    public static final long LIBXML_HTML_NODEFDTD = 4;

    @BuiltinConstant
    public static final long LIBXML_ERR_NONE = 0;

    @BuiltinConstant
    public static final long LIBXML_ERR_WARNING = 1;

    @BuiltinConstant
    public static final long LIBXML_ERR_ERROR = 2;

    @BuiltinConstant
    public static final long LIBXML_ERR_FATAL = 3;

    private LibxmlConstants() {}
}
