package phpjvm.stdlib.standard.stream;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.unit.IncludeStreams;
import phpjvm.stdlib.standard.disk.OverlayFileSystem;
import phpjvm.stdlib.standard.disk.Stat;

/** Reads included files through stream wrappers. */
final class StreamIncludes implements IncludeStreams {
    private final Context context;
    private final Streams streams;

    StreamIncludes(Context context, Streams streams) {
        this.context = context;
        this.streams = streams;
    }

    @Override
    public boolean isFileWrapperReplaced() {
        return !streams.wrappers.isUnchanged("file");
    }

    @Override
    public @Nullable String resolveUrl(String url, boolean fromIncludePath) {
        WrapperRegistry.Target target = streams.wrappers.locateWrapper(url, OpenRequest.FOR_INCLUDE);
        if (target == null) return null;
        if (target.isPlain()) return OverlayFileSystem.of(context).resolveRealPath(target.name());
        return fromIncludePath && target.wrapper().stat(url, StreamConstants.STREAM_URL_STAT_QUIET, null) != null
                ? url
                : null;
    }

    @Override
    public @Nullable Source readSource(String name, boolean once) {
        OpenRequest request = new OpenRequest("rb", OpenRequest.FOR_INCLUDE, streams.defaultStreamContext);
        PhpStream stream = streams.openOrWarn(name, request);
        if (stream == null) return null;
        stream.retain();
        try {
            String path = request.openedPath == null ? name : request.openedPath;
            boolean isUserSpace = stream.backend instanceof UserBackend;
            if (isUserSpace) stream.setReadBuffer(0);
            if (once && context.units.includedFiles.contains(path)) return new Source(path, null);
            Stat stat = isUserSpace ? stream.backend.stat() : null;
            long size = stat == null || !stream.readFilters.isEmpty() ? 0 : stat.get(Stat.Field.SIZE);
            String text = readText(stream, size > 0 ? size : Long.MAX_VALUE);
            return text == null ? null : new Source(path, text);
        } finally {
            stream.release();
        }
    }

    private static @Nullable String readText(PhpStream stream, long size) {
        StringBuilder text = new StringBuilder();
        while (text.length() < size) {
            String chunk = stream.read(Math.min(size - text.length(), PhpStream.CHUNK_SIZE));
            if (chunk == null) return null;
            if (chunk.isEmpty()) break;
            text.append(chunk);
        }
        return text.toString();
    }
}
