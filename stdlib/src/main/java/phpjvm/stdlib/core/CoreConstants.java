package phpjvm.stdlib.core;

import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.value.Bytes;

/** The constants for PHP's version, numeric limits and platform. */
public final class CoreConstants {
    @BuiltinConstant
    public static final long PHP_MAJOR_VERSION = 8;

    @BuiltinConstant
    public static final long PHP_MINOR_VERSION = 5;

    @BuiltinConstant
    public static final long PHP_RELEASE_VERSION = 9;

    @BuiltinConstant
    public static final String PHP_EXTRA_VERSION = "";

    @BuiltinConstant
    public static final String PHP_VERSION = PHP_MAJOR_VERSION + "." + PHP_MINOR_VERSION + "." + PHP_RELEASE_VERSION;

    @BuiltinConstant
    public static final long PHP_VERSION_ID =
            PHP_MAJOR_VERSION * 10_000 + PHP_MINOR_VERSION * 100 + PHP_RELEASE_VERSION;

    @BuiltinConstant
    public static final boolean PHP_ZTS = false;

    @BuiltinConstant
    public static final boolean PHP_DEBUG = false;

    @BuiltinConstant
    public static final boolean ZEND_THREAD_SAFE = false;

    @BuiltinConstant
    public static final boolean ZEND_DEBUG_BUILD = false;

    @BuiltinConstant("PHP_SAPI")
    public static Object getSapiName(Context context) {
        return context.host.server == null ? "cli" : "phpjvm";
    }

    @BuiltinConstant
    public static final String PHP_EOL = "\n";

    @BuiltinConstant
    public static final String DEFAULT_INCLUDE_PATH = ".:";

    @BuiltinConstant
    public static final String PHP_SHLIB_SUFFIX = "so";

    // As in a PHP build without PEAR, shared extensions or ini files, these directories are empty.
    @BuiltinConstant
    public static final String PEAR_INSTALL_DIR = "";

    @BuiltinConstant
    public static final String PEAR_EXTENSION_DIR = "";

    @BuiltinConstant
    public static final String PHP_EXTENSION_DIR = "";

    @BuiltinConstant
    public static final String PHP_SBINDIR = "";

    @BuiltinConstant
    public static final String PHP_MANDIR = "";

    @BuiltinConstant
    public static final String PHP_LIBDIR = "";

    @BuiltinConstant
    public static final String PHP_DATADIR = "";

    @BuiltinConstant
    public static final String PHP_SYSCONFDIR = "";

    @BuiltinConstant
    public static final String PHP_LOCALSTATEDIR = "";

    @BuiltinConstant
    public static final String PHP_CONFIG_FILE_PATH = "";

    @BuiltinConstant
    public static final String PHP_CONFIG_FILE_SCAN_DIR = "";

    @BuiltinConstant
    public static final long PHP_MAXPATHLEN = 4096;

    @BuiltinConstant
    public static final long PHP_FD_SETSIZE = 1024;

    @BuiltinConstant
    public static final long PHP_INT_MAX = Long.MAX_VALUE;

    @BuiltinConstant
    public static final long PHP_INT_MIN = Long.MIN_VALUE;

    @BuiltinConstant
    public static final long PHP_INT_SIZE = Long.BYTES;

    @BuiltinConstant
    public static final long PHP_FLOAT_DIG = 15;

    @BuiltinConstant
    public static final double PHP_FLOAT_EPSILON = 0x1p-52;

    @BuiltinConstant
    public static final double PHP_FLOAT_MAX = Double.MAX_VALUE;

    @BuiltinConstant
    public static final double PHP_FLOAT_MIN = Double.MIN_NORMAL;

    private CoreConstants() {}

    @BuiltinConstant("PHP_OS")
    public static String getOperatingSystem() {
        String name = System.getProperty("os.name");
        return name.startsWith("Mac") ? "Darwin" : name.startsWith("Windows") ? "WINNT" : name;
    }

    @BuiltinConstant("PHP_OS_FAMILY")
    public static String getOperatingSystemFamily() {
        String name = getOperatingSystem();
        return switch (name) {
            case "Linux", "Darwin" -> name;
            case "WINNT" -> "Windows";
            case "SunOS" -> "Solaris";
            default -> name.endsWith("BSD") ? "BSD" : "Unknown";
        };
    }

    /**
     * Returns the path of the launcher that started this JVM, or an empty string, as PHP does if it cannot locate its
     * binary.
     */
    @BuiltinConstant("PHP_BINARY")
    public static String getBinaryPath() {
        return Bytes.fromJava(System.getProperty("phpjvm.binary", ""));
    }

    /** Returns the parent of the launcher's directory, or an empty string if there is no launcher. */
    @BuiltinConstant("PHP_PREFIX")
    public static String getInstallationDirectory() {
        return getBinaryDirectory()
                .substring(0, Math.max(0, getBinaryDirectory().lastIndexOf('/')));
    }

    @BuiltinConstant("PHP_BINDIR")
    public static String getBinaryDirectory() {
        return getBinaryPath().substring(0, Math.max(0, getBinaryPath().lastIndexOf('/')));
    }
}
