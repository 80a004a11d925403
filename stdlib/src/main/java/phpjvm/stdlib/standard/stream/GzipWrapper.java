package phpjvm.stdlib.standard.stream;

import java.io.IOException;
import phpjvm.runtime.Context;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.os.OsError;
import phpjvm.stdlib.zlib.codec.Compressor;
import phpjvm.stdlib.zlib.codec.Framing;

/** The compress.zlib:// wrapper, also used by gzopen(). */
public final class GzipWrapper extends Wrapper {
    private static final String PREFIX = "compress.zlib://";

    GzipWrapper(Context context) {
        super(context, "ZLIB");
    }

    @Override
    protected PhpStream openStream(String url, OpenRequest request) throws IOException {
        try {
            return open(context, url, request);
        } catch (IOException _) {
            throw new OsError("operation failed");
        }
    }

    /** Opens {@code url} and returns an unowned stream. */
    public static PhpStream open(Context context, String url, OpenRequest request) throws IOException {
        String mode = request.mode;
        if (mode.contains("+"))
            throw new OsError("Cannot open a zlib stream for reading and writing at the same time!");
        String name = Bytes.toLowerCase(url).startsWith(PREFIX) ? url.substring(PREFIX.length()) : url;
        Object option = request.options == null ? null : request.options.getOption("zlib", "level");
        long level = option == null ? -1 : Values.toInt(option);
        for (int i = 0; i < mode.length(); i++)
            if (Character.isDigit(mode.charAt(i))) level = Character.digit(mode.charAt(i), 10);
        Compressor compressor = mode.startsWith("r")
                ? null
                : new Compressor(Framing.GZIP, Compressor.isLevel(level) ? (int) level : -1);
        return new PhpStream(context, new GzipBackend(Streams.of(context).openStream(name, request), compressor), mode);
    }
}
