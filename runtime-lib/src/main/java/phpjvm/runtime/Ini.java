package phpjvm.runtime;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.error.ErrorLevels;
import phpjvm.runtime.value.NumericStrings;

/** The ini settings of a context. */
public final class Ini {
    private final Context context;
    private final Map<String, String> configured;
    private final Map<String, String> changed = new HashMap<>();

    /** The number of significant digits when a float is converted to a string. */
    public int precision;

    /** The number of significant digits when a float is dumped, exported or encoded. */
    public int serializePrecision;

    /** True if assert() evaluates its argument. */
    public boolean assertionsEnabled;

    /** Incremented on each change, so that values derived from settings can be cached. */
    public int changeCount;

    Ini(Context context, Map<String, String> configured) {
        this.context = context;
        this.configured = configured;
    }

    /** Returns the value configured at start-up, even if {@code name} is not a known setting. */
    public @Nullable String getConfigured(String name) {
        return configured.get(name);
    }

    public Set<String> getConfiguredNames() {
        return configured.keySet();
    }

    /** Returns the value at start-up: the configured one, or the default. */
    public @Nullable String getInitial(String name) {
        String value = configured.get(name);
        IniTable.Setting setting = IniTable.SETTINGS.get(name);
        return value != null || setting == null ? value : setting.defaultValue();
    }

    public @Nullable String get(String name) {
        String value = changed.get(name);
        return value != null ? value : getInitial(name);
    }

    public String getString(String name) {
        return Objects.requireNonNullElse(get(name), "");
    }

    public long getInt(String name) {
        return NumericStrings.toInt(getString(name));
    }

    public boolean getBoolean(String name) {
        return parseBoolean(getString(name));
    }

    public static boolean parseBoolean(String value) {
        return value.equalsIgnoreCase("on")
                || value.equalsIgnoreCase("yes")
                || value.equalsIgnoreCase("true")
                || NumericStrings.toInt(value) != 0;
    }

    /** Returns the error_reporting mask that applies outside {@code @}. */
    public int getErrorLevel() {
        return get("error_reporting") == null ? ErrorLevels.ALL : (int) getInt("error_reporting");
    }

    /**
     * Changes a setting without checking its existence or access mode. A null {@code value} restores the initial value.
     */
    public void set(String name, @Nullable String value) {
        if (value == null) changed.remove(name);
        else changed.put(name, value);
        changeCount++;
        applySetting(name);
    }

    /** Returns a copy of the settings that the program has changed. */
    public Map<String, String> takeSnapshot() {
        return Map.copyOf(changed);
    }

    /** Reverts the changes made since {@link #takeSnapshot}. */
    public void restoreSnapshot(Map<String, String> snapshot) {
        if (changed.equals(snapshot)) return;
        changed.clear();
        changed.putAll(snapshot);
        changeCount++;
        applyAll();
    }

    /**
     * Returns true if {@code zend.exception_ignore_args} is explicitly enabled.
     */
    public boolean hidesArguments() {
        return configured.containsKey("zend.exception_ignore_args") && getBoolean("zend.exception_ignore_args");
    }

    void applyAll() {
        applySetting("precision");
        applySetting("max_execution_time");
        applySetting("memory_limit");
        applySetting("serialize_precision");
        applySetting("zend.assertions");
        applySetting("error_reporting");
        applySetting("zend.enable_gc");
    }

    /** Returns the limit in bytes, or -1. The default applies only in a server, where requests share the heap. */
    private long getMemoryLimit() {
        boolean isEnforced = context.host.server != null
                || changed.containsKey("memory_limit")
                || configured.containsKey("memory_limit");
        return isEnforced ? IniQuantity.parseQuantity(getString("memory_limit"), null) : -1;
    }

    private void applySetting(String name) {
        switch (name) {
            case "precision" -> precision = (int) getInt(name);
            case "serialize_precision" -> serializePrecision = (int) getInt(name);
            case "max_execution_time" -> context.timeLimit.restartTimer(getInt(name));
            case "memory_limit" -> context.memoryLimit.setLimit(getMemoryLimit());
            case "zend.assertions" -> assertionsEnabled = getInt(name) > 0;
            case "error_reporting" -> context.errors.level = getErrorLevel();
            case "zend.enable_gc" -> context.cycleCollector.setAutomatic(getBoolean(name));
            default -> {}
        }
    }
}
