package phpjvm.extensions.zip;

import java.io.IOException;
import phpjvm.runtime.Context;
import phpjvm.stdlib.standard.os.OsError;
import phpjvm.stdlib.standard.stream.OpenRequest;
import phpjvm.stdlib.standard.stream.PhpStream;
import phpjvm.stdlib.standard.stream.Wrapper;

/** The read-only wrapper for zip://archive#entry. */
public final class ZipWrapper extends Wrapper {
    public ZipWrapper(Context context) {
        super(context, "zip wrapper");
    }

    @Override
    protected PhpStream openStream(String url, OpenRequest request) throws IOException {
        int separator = url.indexOf('#');
        if (separator < 0 || !request.mode.startsWith("r")) throw new OsError("operation failed");
        try {
            OpenArchive archive = new OpenArchive(context, url.substring("zip://".length(), separator), true, true);
            try {
                ZipItem item = archive.findItem(archive.findIndex(url.substring(separator + 1)));
                if (item != null) return PhpStream.ofBytes(context, item.member.readBytes(), "zip");
            } finally {
                archive.closeArchive(context);
            }
        } catch (IOException _) {
            // PHP reports every failure of this wrapper in the same way.
        }
        throw new OsError("operation failed");
    }
}
