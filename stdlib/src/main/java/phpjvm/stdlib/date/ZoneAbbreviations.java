package phpjvm.stdlib.date;

import java.util.ArrayList;
import java.util.List;

/**
 * The time zone abbreviations that PHP accepts, loaded on first use from abbreviations.tsv, which
 * tools/zone-tables.php generates. A row lists the uses of one abbreviation, the preferred one first.
 */
final class ZoneAbbreviations {
    private static final ResourceTable TABLE = new ResourceTable("abbreviations.tsv");

    /** The meaning of an abbreviation in one zone. {@code identifier} is empty for the military letters. */
    record Use(int offset, boolean isDst, String identifier) {
        /** Parses an offset, a "*" for DST, a space and an identifier. */
        static Use parse(String field) {
            int space = field.indexOf(' ');
            boolean isDst = field.charAt(space - 1) == '*';
            return new Use(
                    Integer.parseInt(field, 0, isDst ? space - 1 : space, 10), isDst, field.substring(space + 1));
        }
    }

    private ZoneAbbreviations() {}

    static List<String> getLowerCaseNames() {
        return TABLE.getKeys();
    }

    static List<Use> findUses(String abbreviation) {
        return parseUses(TABLE.findRow(abbreviation));
    }

    /** Returns the zone that represents each offset when an abbreviation is unknown. */
    static List<Use> getDefaultZones() {
        return parseUses(TABLE.getMetadataRow("default"));
    }

    private static List<Use> parseUses(List<String> row) {
        List<Use> uses = new ArrayList<>();
        for (int i = 1; i < row.size(); i++) uses.add(Use.parse(row.get(i)));
        return uses;
    }
}
