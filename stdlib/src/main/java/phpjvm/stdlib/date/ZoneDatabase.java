package phpjvm.stdlib.date;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The IANA time zone database (public domain) as PHP ships it, independent of the JDK's. It is loaded on first use
 * from zones.tsv, which tools/zone-tables.php generates.
 *
 * <p>A row has the fields of {@link Entry}, followed by either the three fields of {@link ZoneTransitions} or the
 * identifier of a zone with the same history. Coordinates are in units of 0.00001 degrees from -90 and -180.
 */
final class ZoneDatabase {
    private static final ResourceTable ZONES = new ResourceTable("zones.tsv");
    private static final int HISTORY_FIELD = 6;
    private static final double UNITS_PER_DEGREE = 100_000;

    /** @param isCurrent false for an identifier that exists only for backward compatibility */
    record Entry(
            String identifier,
            boolean isCurrent,
            String countryCode,
            double latitude,
            double longitude,
            String comments) {}

    private ZoneDatabase() {}

    /** Returns the release in PHP's notation, such as "2026.3" for 2026c. */
    static String getVersion() {
        return ZONES.getMetadataRow("version").get(1);
    }

    static List<Entry> getEntries() {
        List<Entry> entries = new ArrayList<>();
        for (String key : ZONES.getKeys()) entries.add(getEntry(key));
        return entries;
    }

    /** Returns the entry of {@code identifier}, which must exist. */
    static Entry getEntry(String identifier) {
        List<String> fields = ZONES.findRow(identifier);
        return new Entry(
                fields.get(0),
                fields.get(1).equals("current"),
                fields.get(2),
                Integer.parseInt(fields.get(3)) / UNITS_PER_DEGREE - 90,
                Integer.parseInt(fields.get(4)) / UNITS_PER_DEGREE - 180,
                fields.get(5));
    }

    /** Returns null if {@code identifier} is unknown. */
    static @Nullable ZoneTransitions findTransitions(String identifier) {
        List<String> fields = ZONES.findRow(identifier);
        if (fields.isEmpty()) return null;
        List<String> history = fields.subList(HISTORY_FIELD, fields.size());
        return history.size() == 1
                ? findTransitions(history.get(0))
                : new ZoneTransitions(history.get(0), history.get(1), history.get(2));
    }
}
