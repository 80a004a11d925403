package phpjvm.extensions.phar;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.extensions.archive.Member;
import phpjvm.runtime.Context;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.standard.disk.Stat;
import phpjvm.stdlib.standard.os.OsError;
import phpjvm.stdlib.standard.stream.DirectoryBackend;
import phpjvm.stdlib.standard.stream.OpenRequest;
import phpjvm.stdlib.standard.stream.PhpStream;
import phpjvm.stdlib.standard.stream.StreamContext;
import phpjvm.stdlib.standard.stream.Wrapper;

/** The read-only phar:// wrapper. */
public final class PharWrapper extends Wrapper {
    public PharWrapper(Context context) {
        super(context, "phar");
    }

    @Override
    protected PhpStream openStream(String url, OpenRequest request) throws IOException {
        if (!request.mode.startsWith("r") || request.mode.contains("+"))
            throw new OsError("phar error: write operations disabled by the php.ini setting phar.readonly");
        LoadedArchives.Location location = LoadedArchives.of(context).resolveUrl(url);
        // Including an archive runs its stub.
        if (location.name().isEmpty() && request.isForInclude())
            return PhpStream.ofBytes(context, Bytes.toArray(location.archive().stub), "phar-stream");
        Member member = location.archive().findMember(location.name());
        if (member == null)
            throw new OsError("phar error: \"" + location.name() + "\" is not a file in phar \""
                    + location.archive().path + "\"");
        if (member.isDirectory()) throw new OsError("phar error: path \"" + location.name() + "\" is a directory");
        request.openedPath = location.toUrl();
        return PhpStream.ofBytes(context, member.readBytes(), "phar-stream");
    }

    @Override
    protected DirectoryBackend openDirectory(String url, @Nullable StreamContext options) throws IOException {
        LoadedArchives.Location location = LoadedArchives.of(context).resolveUrl(url);
        Member member = location.archive().findMember(location.name());
        if (member == null || !member.isDirectory()) throw new OsError("operation failed");
        return new Listing(location.archive().listDirectory(member.name()));
    }

    @Override
    public @Nullable Stat stat(String url, long flags, @Nullable StreamContext options) {
        try {
            LoadedArchives.Location location = LoadedArchives.of(context).resolveUrl(url);
            Member member = location.archive().findMember(location.name());
            if (member == null) return null;
            long mode = (member.isDirectory() ? Stat.DIRECTORY : Stat.REGULAR) | (member.permissions() & 0555);
            return Stat.ofVirtualFile(mode, member.size()).with(Stat.Field.MTIME, member.modificationTime());
        } catch (IOException _) {
            return null;
        }
    }

    private static final class Listing extends DirectoryBackend {
        private final List<String> names;
        private int nextIndex;

        Listing(List<String> names) {
            this.names = names;
        }

        @Override
        public String getStreamType() {
            return "phar dir";
        }

        @Override
        public @Nullable String readEntry() {
            eof = nextIndex == names.size();
            return eof ? null : names.get(nextIndex++);
        }

        @Override
        public void rewind() {
            nextIndex = 0;
        }
    }
}
