package phpjvm.stdlib.standard.stream;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.stdlib.standard.disk.OverlayFileSystem;

/** A directory of plain files, listed at the first read after it is opened or rewound. */
final class PlainDirectory extends DirectoryBackend {
    private final OverlayFileSystem files;
    private final String path;
    private @Nullable List<String> names;
    private int nextIndex;

    PlainDirectory(OverlayFileSystem files, String path) throws IOException {
        this.files = files;
        this.path = path;
        files.checkListable(path);
    }

    @Override
    public String getStreamType() {
        return "dir";
    }

    @Override
    public @Nullable String readEntry() {
        try {
            if (names == null) names = files.listDirectory(path);
        } catch (IOException _) {
            names = List.of();
        }
        eof = nextIndex == names.size();
        return eof ? null : names.get(nextIndex++);
    }

    @Override
    public void rewind() {
        nextIndex = 0;
        names = null;
    }
}
