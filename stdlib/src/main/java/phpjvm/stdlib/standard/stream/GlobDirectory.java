package phpjvm.stdlib.standard.stream;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The matches of a glob:// pattern, as a directory. */
public final class GlobDirectory extends DirectoryBackend {
    private final List<String> paths;
    private int nextIndex;
    private String directoryPath = "";

    GlobDirectory(List<String> paths) {
        this.paths = paths;
    }

    @Override
    public String getStreamType() {
        return "glob";
    }

    public int getMatchCount() {
        return paths.size();
    }

    /** Returns the directory of the most recently read entry. */
    public String getDirectoryPath() {
        return directoryPath;
    }

    @Override
    public @Nullable String readEntry() {
        eof = nextIndex == paths.size();
        String path = eof ? "" : paths.get(nextIndex++);
        int slash = path.lastIndexOf('/');
        directoryPath = path.substring(0, slash == 0 ? 1 : Math.max(slash, 0));
        return eof ? null : path.substring(slash + 1);
    }

    @Override
    public void rewind() {
        nextIndex = 0;
    }
}
