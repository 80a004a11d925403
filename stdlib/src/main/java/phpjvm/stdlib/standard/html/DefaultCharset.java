package phpjvm.stdlib.standard.html;

import phpjvm.runtime.Context;
import phpjvm.runtime.Ini;

/** Resolves the default charset from the ini settings. An instance caches the internal encoding. */
public final class DefaultCharset {
    private final Ini ini;
    private int iniChanges = -1;
    private String name = "";

    public DefaultCharset(Context context) {
        ini = context.ini;
    }

    /**
     * Returns the value of {@code setting} (internal_encoding, input_encoding or output_encoding), or default_charset
     * if it is empty.
     */
    public static String of(Ini ini, String setting) {
        return ini.getString(ini.getString(setting).isEmpty() ? "default_charset" : setting);
    }

    String getName() {
        if (iniChanges != ini.changeCount) {
            iniChanges = ini.changeCount;
            name = of(ini, "internal_encoding");
        }
        return name;
    }
}
