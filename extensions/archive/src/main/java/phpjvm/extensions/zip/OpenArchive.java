package phpjvm.extensions.zip;

import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import phpjvm.extensions.archive.ZipFiles;
import phpjvm.runtime.Context;
import phpjvm.runtime.NativePaths;
import phpjvm.runtime.Shutdown;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.standard.disk.OverlayFileSystem;
import phpjvm.stdlib.standard.disk.Stat;
import phpjvm.stdlib.standard.disk.TempFiles;
import phpjvm.stdlib.standard.disk.Umask;
import phpjvm.stdlib.standard.os.OsError;
import phpjvm.stdlib.standard.stream.Streams;
import phpjvm.stdlib.standard.string.PathFunctions;

/** The entries of an open ZipArchive, by index. A deleted entry keeps its index until the archive is closed. */
public final class OpenArchive {
    final String path;
    final boolean readOnly;
    final List<@Nullable ZipItem> items = new ArrayList<>();
    private final Map<String, Integer> indexes = new HashMap<>();
    private final @Nullable ZipFile source;
    boolean modified;
    String comment = "";

    /** The open archives of a context. As in PHP, those that the script has not closed are written when it ends. */
    public static final class Registry implements Shutdown.Finisher {
        private final Context context;
        private final Set<OpenArchive> archives = new LinkedHashSet<>();

        public Registry(Context context) {
            this.context = context;
        }

        @Override
        public void closeState() {
            for (OpenArchive archive : List.copyOf(archives)) archive.closeImplicitly(context);
        }
    }

    /** Reads the archive at the absolute {@code path} if {@code loadsEntries}, and otherwise starts an empty one. */
    OpenArchive(Context context, String path, boolean loadsEntries, boolean readOnly) throws IOException {
        this.path = path;
        this.readOnly = readOnly;
        SeekableByteChannel channel = loadsEntries ? ZipFiles.openFile(context, path) : null;
        source = channel == null ? null : ZipFiles.openChannel(channel);
        context.getState(Registry.class).archives.add(this);
        if (channel == null || source == null) return;
        comment = ZipFiles.readComment(channel);
        for (ZipArchiveEntry entry : Collections.list(source.getEntries())) {
            items.add(new ZipItem(source, entry));
            indexes.putIfAbsent(ZipFiles.getName(entry), items.size() - 1);
        }
    }

    /** Returns the index of {@code name}, or -1. */
    int findIndex(String name) {
        return indexes.getOrDefault(name, -1);
    }

    @Nullable
    ZipItem findItem(long index) {
        return index >= 0 && index < items.size() ? items.get((int) index) : null;
    }

    /** Adds {@code item}, or replaces the one with its name. Returns its index. */
    int putItem(ZipItem item) {
        if (indexes.putIfAbsent(item.name, items.size()) == null) items.add(item);
        else items.set(findIndex(item.name), item);
        modified = true;
        return findIndex(item.name);
    }

    void renameItem(int index, ZipItem item, String name) {
        indexes.remove(item.name, index);
        indexes.put(name, index);
        item.name = name;
    }

    void deleteItem(int index, ZipItem item) {
        indexes.remove(item.name, index);
        items.set(index, null);
    }

    /** Writes the changes, if any, and closes the original file. An archive without entries is deleted, as in libzip. */
    void closeArchive(Context context) throws IOException {
        if (!context.getState(Registry.class).archives.remove(this)) return;
        try (ZipFile original = source) {
            if (!modified) return;
            Streams.of(context).statCache.clear();
            Path target = OverlayFileSystem.of(context).resolveForWriting(path);
            if (items.stream().allMatch(Objects::isNull)) Files.deleteIfExists(target);
            else replaceFile(context, target, original);
        }
    }

    void closeImplicitly(Context context) {
        try {
            closeArchive(context);
        } catch (IOException e) {
            context.output.writeError("Cannot write the zip archive " + path + ": " + OsError.getReason(e) + "\n");
        }
    }

    /** Writes a temporary file and renames it, so that a failure leaves the old archive intact. */
    private void replaceFile(Context context, Path target, @Nullable ZipFile original) throws IOException {
        Path temporary = NativePaths.toPath(TempFiles.createFile(context, PathFunctions.dirname(path, 1), ".zip"));
        try {
            try (ZipArchiveOutputStream output = new ZipArchiveOutputStream(temporary)) {
                output.setComment(Bytes.toJava(comment));
                for (ZipItem item : items) if (item != null) item.writeTo(output, original);
            }
            long mode = Files.exists(target)
                    ? Stat.of(target, false).get(Stat.Field.MODE)
                    : 0666 & ~Umask.of(context).getMask();
            Files.setAttribute(temporary, "unix:mode", (int) mode & 0777);
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }
}
