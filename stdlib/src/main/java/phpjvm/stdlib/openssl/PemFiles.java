package phpjvm.stdlib.openssl;

import java.io.IOException;
import java.security.GeneralSecurityException;
import phpjvm.runtime.Context;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.os.OsError;
import phpjvm.stdlib.standard.stream.OpenRequest;
import phpjvm.stdlib.standard.stream.PhpStream;
import phpjvm.stdlib.standard.stream.Streams;

/** Reads the PEM arguments of the openssl functions, and writes their output files. */
final class PemFiles {
    private static final String SCHEME = "file://";

    private PemFiles() {}

    /** Returns the text of {@code argument}, or the contents of the file that it names with file://. */
    static String readArgument(Context context, Object argument) throws GeneralSecurityException {
        String text = Values.toStr(argument);
        return text.startsWith(SCHEME) ? readFile(context, text.substring(SCHEME.length())) : text;
    }

    static String readFile(Context context, String path) throws GeneralSecurityException {
        try {
            return Streams.of(context).readLocalFile(path);
        } catch (IOException e) {
            throw new GeneralSecurityException("error:80000002:system library::" + OsError.getReason(e), e);
        }
    }

    /** Writes {@code contents} to the file that argument 2 names. Returns false after a warning. */
    static boolean writeFile(Context context, String path, String contents) {
        Streams.checkPath(path, 2);
        try {
            PhpStream stream =
                    RefCounts.retainAndGet(Streams.of(context).openStream(path, new OpenRequest("wb", false, null)));
            try {
                return stream.write(contents) == contents.length();
            } finally {
                stream.release();
            }
        } catch (IOException e) {
            BuiltinErrors.raiseWarning("Error opening file " + path);
            return ErrorQueue.recordFailure(context, e);
        }
    }
}
