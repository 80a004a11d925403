package phpjvm.stdlib.standard.stream;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.stdlib.standard.disk.Glob;
import phpjvm.stdlib.standard.disk.OverlayFileSystem;

/** The glob:// wrapper. */
final class GlobWrapper extends Wrapper {
    GlobWrapper(Context context) {
        super(context, "glob");
    }

    @Override
    protected DirectoryBackend openDirectory(String url, @Nullable StreamContext options) {
        List<String> paths = Glob.findMatches(OverlayFileSystem.of(context), url.substring("glob://".length()), 0);
        return new GlobDirectory(Objects.requireNonNull(paths));
    }
}
