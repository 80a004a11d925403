package phpjvm.extensions.phar;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.extensions.archive.Member;
import phpjvm.runtime.Context;
import phpjvm.runtime.error.CallStack;
import phpjvm.stdlib.standard.disk.OverlayFileSystem;
import phpjvm.stdlib.standard.disk.Stat;
import phpjvm.stdlib.standard.os.OsError;

/** The archives that a context has opened, by path and by alias. */
public final class LoadedArchives {
    static final String SCHEME = "phar://";

    private final Context context;
    private final Map<String, PharArchive> aliases = new HashMap<>();
    private final Map<String, Loaded> archives = new HashMap<>();

    /** {@code version} identifies the file's state, so that a replaced file is read again. */
    private record Loaded(PharArchive archive, List<Long> version) {}

    /** A member's normalized name in an archive. */
    record Location(PharArchive archive, String name) {
        String toUrl() {
            return SCHEME + archive.path + "/" + name;
        }
    }

    public LoadedArchives(Context context) {
        this.context = context;
    }

    static LoadedArchives of(Context context) {
        return context.getState(LoadedArchives.class);
    }

    PharArchive loadArchive(String filename) throws IOException {
        OverlayFileSystem files = OverlayFileSystem.of(context);
        String path = files.isFile(filename) ? files.resolveRealPath(filename) : null;
        if (path == null) throw new OsError("unable to open phar for reading \"" + filename + "\"");
        Stat stat = files.stat(path, false);
        List<Long> version = List.of(stat.get(Stat.Field.INO), stat.get(Stat.Field.SIZE), stat.get(Stat.Field.MTIME));
        Loaded loaded = archives.get(path);
        if (loaded != null && loaded.version.equals(version)) return loaded.archive;
        try {
            PharArchive archive =
                    new PharArchive(path, readFile(path), () -> new ByteArrayInputStream(readFile(path + ".pubkey")));
            archives.put(path, new Loaded(archive, version));
            addAlias(archive.alias, archive);
            return archive;
        } catch (IOException e) {
            throw new OsError("internal corruption of phar \"" + path + "\" (" + OsError.getReason(e) + ")");
        }
    }

    private byte[] readFile(String path) throws IOException {
        OverlayFileSystem files = OverlayFileSystem.of(context);
        return files.isBundledFile(path) ? files.readBundled(path) : Files.readAllBytes(files.resolveOnDisk(path));
    }

    /** An alias that is in use keeps its archive. */
    void addAlias(@Nullable String alias, PharArchive archive) {
        if (alias != null && !alias.isEmpty())
            aliases.merge(alias, archive, (old, _) -> old.path.equals(archive.path) ? archive : old);
    }

    /** Splits a phar:// URL after the alias, or after the first prefix that is a file. */
    Location resolveUrl(String url) throws IOException {
        String path = url.substring(SCHEME.length()) + "/";
        PharArchive aliased = aliases.get(path.substring(0, path.indexOf('/')));
        if (aliased != null) return new Location(aliased, Member.normalizeName(path.substring(path.indexOf('/'))));
        for (int slash = path.indexOf('/', 1); slash >= 0; slash = path.indexOf('/', slash + 1)) {
            if (OverlayFileSystem.of(context).isFile(path.substring(0, slash)))
                return new Location(loadArchive(path.substring(0, slash)), Member.normalizeName(path.substring(slash)));
        }
        throw new OsError("phar error: invalid url or non-existent phar \"" + url + "\"");
    }

    /** Returns the location of the running script, or null if it is not in an archive. */
    @Nullable
    Location findRunningScript() {
        String file = CallStack.capture(context).getLocation().file();
        try {
            return file.startsWith(SCHEME) ? resolveUrl(file) : null;
        } catch (IOException _) {
            return null;
        }
    }

    /** Returns the URL of the relative {@code path} in the running archive if it has that member, or else {@code path}. */
    String redirectPath(String path) {
        Location running = path.isEmpty() || path.startsWith("/") || path.contains("://") ? null : findRunningScript();
        Member member = running == null ? null : running.archive.findMember(path);
        return running == null || member == null || member.isDirectory()
                ? path
                : new Location(running.archive, member.name()).toUrl();
    }
}
