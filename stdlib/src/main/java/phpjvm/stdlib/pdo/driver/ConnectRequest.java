package phpjvm.stdlib.pdo.driver;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.value.Values;

/**
 * The arguments of PDO's constructor.
 *
 * @param dataSource the data source name without the driver's prefix
 */
public record ConnectRequest(
        Context context,
        String dataSource,
        @Nullable String user,
        @Nullable String password,
        PhpArray options) {
    public long getIntOption(int attribute, long defaultValue) {
        Object value = options.get(attribute);
        return value == null ? defaultValue : Values.toInt(value);
    }

    /** Returns an empty string if the option is not set. */
    public String getStringOption(int attribute) {
        return Values.toStr(Objects.requireNonNullElse(options.get(attribute), ""));
    }
}
