package phpjvm.extensions.phar;

import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.CallStack;
import phpjvm.runtime.error.Errors;
import phpjvm.stdlib.spl.file.SplFileInfo;
import phpjvm.stdlib.standard.os.ConstantTables;
import phpjvm.stdlib.standard.os.OsError;
import phpjvm.stdlib.standard.stream.Streams;

/** The classes of the phar extension. */
public final class PharClasses {
    private PharClasses() {}

    /** An executable archive, with the static methods that its stub calls. */
    @BuiltinClass(
            value = "Phar",
            parent = "RecursiveDirectoryIterator",
            interfaces = {"Countable", "ArrayAccess"},
            flags = Flags.NOT_SERIALIZABLE)
    public static class Phar extends ArchiveObject {
        @BuiltinConstant
        public static final Map<String, Long> CONSTANTS = ConstantTables.parseIntegers("", """
                BZ2=8192 GZ=4096 NONE=0 PHAR=1 TAR=2 ZIP=3 COMPRESSED=61440 PHP=0 PHPS=1 MD5=1 OPENSSL=16
                OPENSSL_SHA256=17 OPENSSL_SHA512=18 SHA1=2 SHA256=3 SHA512=4
                """);

        public Phar(PhpClass cls) {
            super(cls);
        }

        @Builtin(value = "loadPhar", flags = Flags.FINAL)
        public static boolean loadPhar(Context context, String filename, @Default("null") @Nullable String alias) {
            LoadedArchives archives = LoadedArchives.of(context);
            try {
                boolean isUrl = Streams.checkPath(filename, 1).startsWith(LoadedArchives.SCHEME);
                archives.addAlias(
                        alias, isUrl ? archives.resolveUrl(filename).archive() : archives.loadArchive(filename));
                return true;
            } catch (IOException e) {
                throw Errors.newException("PharException", OsError.getReason(e));
            }
        }

        @Builtin(value = "mapPhar", flags = Flags.FINAL)
        public static boolean mapPhar(
                Context context, @Default("null") @Nullable String alias, @Default("0") long offset) {
            return loadPhar(context, CallStack.capture(context).getLocation().file(), alias);
        }

        /** On the command line this only maps the archive; the stub then includes its entry script. */
        @Builtin(value = "webPhar", flags = Flags.FINAL)
        public static void webPhar(
                Context context,
                @Default("null") @Nullable String alias,
                @Default("null") @Nullable String index,
                @Default("null") @Nullable String fileNotFoundScript,
                @Default("[]") PhpArray mimeTypes,
                @Default("null") Object rewrite) {
            if (context.host.server != null)
                throw Errors.newException("PharException", "Phar::webPhar() is not supported in phpjvm's server");
            mapPhar(context, alias, 0);
        }

        @Builtin(value = "interceptFileFuncs", flags = Flags.FINAL)
        public static void interceptFileFuncs(Context context) {
            Streams.of(context).wrappers.readRedirect = LoadedArchives.of(context)::redirectPath;
        }

        @Builtin(value = "running", flags = Flags.FINAL)
        public static String getRunningArchive(Context context, @Default("true") boolean returnPhar) {
            LoadedArchives.Location running = LoadedArchives.of(context).findRunningScript();
            return running == null ? "" : (returnPhar ? LoadedArchives.SCHEME : "") + running.archive().path;
        }

        @Builtin(value = "canWrite", flags = Flags.FINAL)
        public static boolean canWrite() {
            return false;
        }
    }

    /** A tar or zip archive that is not executable. */
    @BuiltinClass(
            value = "PharData",
            parent = "RecursiveDirectoryIterator",
            interfaces = {"Countable", "ArrayAccess"},
            flags = Flags.NOT_SERIALIZABLE)
    public static class PharData extends ArchiveObject {
        public PharData(PhpClass cls) {
            super(cls);
        }
    }

    /** A member of an archive. */
    @BuiltinClass(value = "PharFileInfo", parent = "SplFileInfo", flags = Flags.NOT_SERIALIZABLE)
    public static class PharFileInfo extends SplFileInfo {
        public PharFileInfo(PhpClass cls) {
            super(cls);
        }

        @Builtin(value = "getContent", flags = Flags.TENTATIVE)
        public String getContent() {
            try {
                return Streams.of(getContext()).readLocalFile(getPathname());
            } catch (IOException e) {
                throw Errors.newException("BadMethodCallException", OsError.getReason(e));
            }
        }
    }

    /** A failure to load or extract an archive. */
    @BuiltinClass(value = "PharException", parent = "Exception")
    public static final class PharException {
        private PharException() {}
    }
}
