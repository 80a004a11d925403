package phpjvm.stdlib.standard.stream;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.unit.Includes;
import phpjvm.runtime.value.Bytes;

/** The stream wrappers of a context, by scheme. */
public final class WrapperRegistry {
    private static final List<String> BUILT_IN =
            List.of("https", "compress.zlib", "php", "file", "glob", "data", "http");

    /** The wrappers of the archive module, by scheme. Each exists if the extension of the same name does. */
    private static final Map<String, String> OPTIONAL =
            Map.of("phar", "phpjvm.extensions.phar.PharWrapper", "zip", "phpjvm.extensions.zip.ZipWrapper");

    public final PlainWrapper plain;

    /** Maps the path of a file that is opened for reading or queried, after Phar::interceptFileFuncs(). */
    public @Nullable UnaryOperator<String> readRedirect;

    private boolean hasOptionalSchemes;

    private final Context context;

    /** True while a local user wrapper opens a file for include: allow_url_include then applies to every URL. */
    boolean isInUserInclude;

    private final Set<String> schemes = new LinkedHashSet<>(BUILT_IN);
    private final Map<String, Wrapper> registered = new HashMap<>();
    private final Map<String, Wrapper> builtIn = new HashMap<>();

    /** A wrapper and its argument: the whole URL, or the path for plain files. */
    public record Target(Wrapper wrapper, String name) {
        public boolean isPlain() {
            return wrapper instanceof PlainWrapper;
        }
    }

    WrapperRegistry(Context context) {
        this.context = context;
        plain = new PlainWrapper(context);
    }

    /** Returns true if {@code name} has no scheme and the built-in file wrapper is active. */
    public boolean isPlainPath(String name) {
        return Includes.getScheme(name) == null && isUnchanged("file") && readRedirect == null;
    }

    /**
     * Returns the wrapper for {@code url}, or null if none is permitted; {@code flags} are those of an
     * {@link OpenRequest}.
     */
    public @Nullable Target locateWrapper(String url, long flags) {
        boolean reportsErrors = (flags & StreamConstants.STREAM_REPORT_ERRORS) != 0;
        String scheme = Includes.getScheme(url);
        if (scheme != null && !schemes.contains(scheme) && !getSchemes().contains(scheme)) {
            if (!schemes.contains(Bytes.toLowerCase(scheme))) {
                BuiltinErrors.raiseWarning("Unable to find the wrapper \"" + scheme
                        + "\" - did you forget to enable it when you configured PHP?");
                return locateFile(url, reportsErrors);
            }
            scheme = Bytes.toLowerCase(scheme);
        }
        if (scheme == null) return locateFile(url, reportsErrors);
        if (scheme.equals("file")) {
            int start = Bytes.toLowerCase(url).startsWith("file://localhost/")
                    ? "file://localhost".length()
                    : "file://".length();
            if (start == url.length() || url.charAt(start) == '/')
                return locateFile(url.substring(start), reportsErrors);
            return rejectUrl(reportsErrors, "Remote host file access not supported, " + url);
        }
        Wrapper wrapper = getWrapper(scheme);
        String disablingSetting = wrapper.isRemote() ? findDisablingSetting(flags) : null;
        if (disablingSetting == null) return new Target(wrapper, url);
        return rejectUrl(
                reportsErrors,
                scheme + ":// wrapper is disabled in the server configuration by " + disablingSetting + "=0");
    }

    private @Nullable String findDisablingSetting(long flags) {
        if (!context.ini.getBoolean("allow_url_fopen")) return "allow_url_fopen";
        return (isInUserInclude || OpenRequest.isForInclude(flags)) && !context.ini.getBoolean("allow_url_include")
                ? "allow_url_include"
                : null;
    }

    private @Nullable Target locateFile(String path, boolean reportsErrors) {
        if (schemes.contains("file")) return new Target(getWrapper("file"), path);
        return rejectUrl(reportsErrors, "file:// wrapper is disabled in the server configuration");
    }

    private static @Nullable Target rejectUrl(boolean reportsErrors, String reason) {
        if (reportsErrors) BuiltinErrors.raiseWarning(reason);
        return null;
    }

    private Wrapper getWrapper(String scheme) {
        Wrapper wrapper = registered.get(scheme);
        if (wrapper == null) wrapper = builtIn.get(scheme);
        if (wrapper != null) return wrapper;
        wrapper = switch (scheme) {
            case "php" -> new PhpWrapper(context);
            case "http", "https" -> NetworkStreams.load().createHttpWrapper(context);
            case "glob" -> new GlobWrapper(context);
            case "data" -> new DataWrapper(context);
            case "compress.zlib" -> new GzipWrapper(context);
            default -> OPTIONAL.containsKey(scheme) ? createOptionalWrapper(scheme) : plain;
        };
        builtIn.put(scheme, wrapper);
        return wrapper;
    }

    private Wrapper createOptionalWrapper(String scheme) {
        try {
            return Class.forName(OPTIONAL.get(scheme))
                    .asSubclass(Wrapper.class)
                    .getConstructor(Context.class)
                    .newInstance(context);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot load the " + scheme + ":// wrapper", e);
        }
    }

    String redirectRead(String path) {
        return readRedirect == null ? path : readRedirect.apply(path);
    }

    /** Returns all schemes. The extension modules are queried only here, so that plain files do not load their index. */
    Set<String> getSchemes() {
        if (!hasOptionalSchemes) {
            hasOptionalSchemes = true;
            for (String scheme : new TreeSet<>(OPTIONAL.keySet()))
                if (context.builtins.hasExtension(scheme)) schemes.add(scheme);
        }
        return schemes;
    }

    boolean isUnchanged(String scheme) {
        return schemes.contains(scheme) && !registered.containsKey(scheme);
    }

    boolean registerWrapper(String scheme, Wrapper wrapper) {
        if (!getSchemes().add(scheme)) return false;
        registered.put(scheme, wrapper);
        return true;
    }

    boolean unregisterWrapper(String scheme) {
        registered.remove(scheme);
        return getSchemes().remove(scheme);
    }

    /** Restores the built-in wrapper of {@code scheme}. Returns false if there is none. */
    boolean restoreWrapper(String scheme) {
        if (!BUILT_IN.contains(scheme) && !(OPTIONAL.containsKey(scheme) && context.builtins.hasExtension(scheme)))
            return false;
        unregisterWrapper(scheme);
        return schemes.add(scheme);
    }
}
