package phpjvm.stdlib.standard.system;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Values;

/** Implements getopt(). */
public final class Getopt {
    private final List<String> arguments;
    private final Map<Character, ArgumentMode> shortOptionModes = new HashMap<>();
    private final Map<String, ArgumentMode> longOptionModes = new HashMap<>();
    private final PhpArray options = new PhpArray();
    private int nextIndex = 1;

    private enum ArgumentMode {
        NO_VALUE,
        REQUIRED_VALUE,
        OPTIONAL_VALUE
    }

    private Getopt(List<String> arguments, String shortOptions, PhpArray longOptions) {
        this.arguments = arguments;
        for (int i = 0; i < shortOptions.length() && Ascii.isLetterOrDigit(shortOptions.charAt(i)); ) {
            int colons = shortOptions.startsWith("::", i + 1) ? 2 : shortOptions.startsWith(":", i + 1) ? 1 : 0;
            shortOptionModes.putIfAbsent(shortOptions.charAt(i), ArgumentMode.values()[colons]);
            i += 1 + colons;
        }
        for (int position = longOptions.getFirstPosition();
                position >= 0;
                position = longOptions.getNextPosition(position)) {
            String optionName = Values.toStr(longOptions.getValueAt(position));
            int colons = optionName.endsWith("::") ? 2 : optionName.endsWith(":") ? 1 : 0;
            longOptionModes.putIfAbsent(
                    optionName.substring(0, optionName.length() - colons), ArgumentMode.values()[colons]);
        }
    }

    @Builtin("getopt")
    @PhpType("array|false")
    public static Object getopt(
            Context context,
            String shortOptions,
            @Default("[]") PhpArray longOptions,
            @Default("null") @Nullable Ref restIndex) {
        Getopt parser = new Getopt(context.host.arguments, shortOptions, longOptions);
        parser.parseArguments();
        if (restIndex != null) restIndex.set((long) parser.nextIndex);
        return parser.options;
    }

    private void parseArguments() {
        while (nextIndex < arguments.size()
                && arguments.get(nextIndex).startsWith("-")
                && arguments.get(nextIndex).length() > 1) {
            String argument = arguments.get(nextIndex++);
            if (argument.equals("--")) return;
            if (argument.startsWith("--")) parseLongOption(argument.substring(2));
            else parseShortOptions(argument);
        }
    }

    private void parseLongOption(String argument) {
        int equals = argument.indexOf('=');
        boolean attached = equals >= 0 && equals < argument.length() - 1;
        String optionName = attached ? argument.substring(0, equals) : argument;
        ArgumentMode mode = longOptionModes.get(optionName);
        if (mode != null) addOption(optionName, mode, attached ? argument.substring(equals + 1) : null);
    }

    private void parseShortOptions(String argument) {
        for (int i = 1; i < argument.length() && argument.charAt(i) != ':'; i++) {
            ArgumentMode mode = shortOptionModes.get(argument.charAt(i));
            if (mode == null) continue;
            String rest = argument.substring(i + 1);
            addOption(
                    argument.substring(i, i + 1),
                    mode,
                    rest.isEmpty() ? null : rest.substring(rest.startsWith("=") ? 1 : 0));
            if (mode != ArgumentMode.NO_VALUE) return;
        }
    }

    private void addOption(String name, ArgumentMode mode, @Nullable String attached) {
        Object value = mode == ArgumentMode.NO_VALUE || attached == null ? false : attached;
        if (mode == ArgumentMode.REQUIRED_VALUE && attached == null) {
            if (nextIndex == arguments.size()) return;
            value = arguments.get(nextIndex++);
        }
        Object previous = options.get(name);
        if (previous instanceof PhpArray)
            options.getWritableArrayAt(options.findPosition(name)).append(value);
        else options.put(name, previous == null ? value : PhpArray.of(previous, value));
    }
}
