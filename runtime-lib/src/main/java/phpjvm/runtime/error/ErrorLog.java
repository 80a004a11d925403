package phpjvm.runtime.error;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import phpjvm.runtime.value.Bytes;

/** Writes timestamped lines to the {@code error_log} file. */
final class ErrorLog {
    private static final DateTimeFormatter TIMESTAMP_FORMAT =
            DateTimeFormatter.ofPattern("dd-MMM-yyyy HH:mm:ss", Locale.US);

    private ErrorLog() {}

    /** Returns false if {@code file} cannot be written. */
    static boolean appendLine(Path file, String zoneName, String line) {
        byte[] entry = Bytes.toArray("[" + formatCurrentTime(zoneName) + "] " + line + "\n");
        try {
            Files.write(file, entry, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            return true;
        } catch (IOException _) {
            return false;
        }
    }

    /** Uses the JDK's time zones, so that logging does not add the date extension to a jar. An unknown name selects UTC. */
    private static String formatCurrentTime(String zoneName) {
        for (String id : ZoneId.getAvailableZoneIds())
            if (id.equalsIgnoreCase(zoneName))
                return TIMESTAMP_FORMAT.format(ZonedDateTime.now(ZoneId.of(id))) + " " + zoneName;
        return TIMESTAMP_FORMAT.format(ZonedDateTime.now(ZoneOffset.UTC)) + " UTC";
    }
}
