package phpjvm.stdlib.standard.stream;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;

/** A typed view of the options that a stream context has for one wrapper. */
public record WrapperOptions(@Nullable StreamContext streamContext, String wrapper) {
    public @Nullable Object findValue(String name) {
        Object value = streamContext == null ? null : streamContext.getOption(wrapper, name);
        return value == Null.NULL ? null : value;
    }

    public String getString(String name, String defaultValue) {
        Object value = findValue(name);
        return value == null ? defaultValue : Values.toStr(value);
    }

    public long getInt(String name, long defaultValue) {
        Object value = findValue(name);
        return value == null ? defaultValue : Values.toInt(value);
    }

    public boolean getBoolean(String name, boolean defaultValue) {
        Object value = findValue(name);
        return value == null ? defaultValue : Values.toBool(value);
    }
}
