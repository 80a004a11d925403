package phpjvm.stdlib.date;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.RequestSnapshot;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.CallStack;
import phpjvm.runtime.error.ErrorLevels;
import phpjvm.runtime.value.Bytes;

/** The per-context state of the date extension: the default time zone, the last parse errors and lookup caches. */
public final class DateState implements RequestSnapshot.Restorable {
    private final Context context;
    private final Map<String, Zone> zonesByIdentifier = new HashMap<>();
    private final Map<String, Zone> zonesByAbbreviation = new HashMap<>();
    private @Nullable LongestMatchAutomaton notationMatcher;

    /** Set by date_default_timezone_set(), which overrides the ini setting. */
    @Nullable
    Zone explicitZone;

    /** The result of the last parse if it had errors or warnings, otherwise null. */
    @Nullable
    ParsedTime lastParseErrors;

    public DateState(Context context) {
        this.context = context;
        context.errors.defaultZoneName =
                () -> explicitZone != null ? explicitZone.name() : context.ini.getString("date.timezone");
    }

    @Override
    public Runnable captureState(RequestSnapshot checkpoint) {
        Zone zone = explicitZone;
        return () -> {
            explicitZone = zone;
            lastParseErrors = null;
        };
    }

    static DateState of(Context context) {
        return context.getState(DateState.class);
    }

    /** Validates a new value of date.timezone. A valid value overrides date_default_timezone_set(). */
    public static boolean acceptSetting(Context context, String name) {
        DateState state = of(context);
        if (state.findByIdentifier(name) == null) {
            BuiltinErrors.raiseWarning(formatInvalidSetting(name, state.getConfiguredZone()));
            return false;
        }
        state.explicitZone = null;
        return true;
    }

    Zone getDefaultZone() {
        return explicitZone != null ? explicitZone : getConfiguredZone();
    }

    private Zone getConfiguredZone() {
        String name = context.ini.getString("date.timezone");
        Zone zone = name.isEmpty() ? Zone.UTC : findByIdentifier(name);
        if (zone != null) return zone;
        // Only the start-up value can be invalid: ini_set() validates later ones.
        context.ini.set("date.timezone", "UTC");
        context.errors.raiseError(
                ErrorLevels.WARNING,
                "PHP Startup: " + formatInvalidSetting(name, Zone.UTC),
                new CallStack.Location("Unknown", 0));
        return Zone.UTC;
    }

    private static String formatInvalidSetting(String name, Zone fallback) {
        return "Invalid date.timezone value '" + name + "', using '" + fallback.name() + "' instead";
    }

    /** Returns {@code timestamp} in the default zone. Null means the current time. */
    ZonedInstant toLocalInstant(@Nullable Long timestamp) {
        return new ZonedInstant(timestamp != null ? timestamp : System.currentTimeMillis() / 1000, 0, getDefaultZone());
    }

    @Nullable
    Zone findByIdentifier(String name) {
        Zone zone = name.equals("UTC") ? Zone.UTC : zonesByIdentifier.get(name);
        ZoneTransitions transitions = zone == null ? ZoneDatabase.findTransitions(name) : null;
        if (transitions == null) return zone;
        zone = new Zone(Zone.IDENTIFIER, name, 0, false, transitions);
        zonesByIdentifier.put(name, zone);
        return zone;
    }

    @Nullable
    Zone findByAbbreviationOrIdentifier(String name) {
        if (name.equals("UTC") || name.indexOf('/') >= 0) return findByIdentifier(name);
        Zone zone = zonesByAbbreviation.get(name);
        if (zone != null) return zone;
        List<ZoneAbbreviations.Use> uses = ZoneAbbreviations.findUses(name);
        if (uses.isEmpty()) return findByIdentifier(name);
        zone = new Zone(
                Zone.ABBREVIATION,
                Bytes.toUpperCase(name),
                uses.get(0).offset(),
                uses.get(0).isDst(),
                null);
        zonesByAbbreviation.put(name, zone);
        return zone;
    }

    LongestMatchAutomaton getNotationMatcher() {
        if (notationMatcher == null) notationMatcher = TimeGrammar.createMatcher();
        return notationMatcher;
    }

    ParsedTime recordErrors(ParsedTime parsed) {
        lastParseErrors = parsed.errors.isEmpty() && parsed.warnings.isEmpty() ? null : parsed;
        return parsed;
    }

    /** Resolves {@code parsed} against the current time. A zone in the parsed text overrides {@code zoneArgument}. */
    ZonedInstant resolveParsedTime(ParsedTime parsed, @Nullable Zone zoneArgument) {
        boolean hasIdentifier = parsed.zone != null && parsed.zone.type() == Zone.IDENTIFIER;
        ZonedInstant now = ZonedInstant.getCurrent(
                zoneArgument != null
                        ? zoneArgument
                        : hasIdentifier ? Objects.requireNonNull(parsed.zone) : getDefaultZone());
        return parsed.isEmpty() ? now : parsed.resolveAgainst(now);
    }
}
