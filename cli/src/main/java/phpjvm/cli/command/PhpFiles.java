package phpjvm.cli.command;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import phpjvm.packager.discovery.PathNames;
import phpjvm.runtime.value.Bytes;

/** Recognizes the PHP source among the files of a directory. */
final class PhpFiles {
    /** Enough for a shebang line and an opening tag. */
    private static final int MAX_HEADER_BYTES = 256;

    private PhpFiles() {}

    /** Returns true if {@code file} has a PHP extension, or starts with a PHP shebang line or an opening tag. */
    static boolean isPhpSource(Path file) throws IOException {
        if (!Files.isRegularFile(file)) return false;
        if (PathNames.hasPhpExtension(file.toString())) return true;
        try (InputStream in = Files.newInputStream(file)) {
            return Bytes.of(in.readNBytes(MAX_HEADER_BYTES))
                    .matches("(?s)((#![^\n]*\n)?<\\?php\\s|#![^\n]*\\bphp(jvm|[\\d.]*)\\s).*");
        }
    }
}
