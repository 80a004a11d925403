package phpjvm.extensions.intl;

import com.ibm.icu.text.MessageFormat;
import com.ibm.icu.text.MessagePattern;
import com.ibm.icu.util.Calendar;
import com.ibm.icu.util.GregorianCalendar;
import com.ibm.icu.util.ULocale;
import java.text.ParsePosition;
import java.util.Date;
import java.util.HashMap;
import java.util.Map;
import phpjvm.runtime.Context;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;

/** A parsed message pattern. PHP converts each argument to the type that the pattern expects for it. */
final class MessageTemplate {
    /** The source, as a byte string. */
    final String pattern;

    private final MessageFormat format;
    private final Map<String, ArgumentType> types = new HashMap<>();
    private boolean hasTypeConflict;

    private enum ArgumentType {
        STRING,
        INTEGER,
        FLOAT,
        DATE
    }

    MessageTemplate(ULocale locale, String pattern, String failureMessage) {
        this.pattern = pattern;
        String text = IntlValues.decodeString(pattern, "error converting pattern to UTF-16");
        if (text.isEmpty()) throw IntlFailure.ofIllegalArgument(failureMessage);
        try {
            collectTypes(new MessagePattern(text));
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            String detail = String.valueOf(e.getMessage());
            throw new IntlFailure(
                    detail.startsWith("Unmatched")
                            ? "U_UNMATCHED_BRACES"
                            : detail.startsWith("Missing 'other'")
                                    ? "U_DEFAULT_KEYWORD_MISSING"
                                    : "U_PATTERN_SYNTAX_ERROR",
                    failureMessage);
        }
        this.format = IntlFailure.translateIcuErrors(failureMessage, () -> new MessageFormat(text, locale));
    }

    private void collectTypes(MessagePattern parts) {
        for (int i = 0; i < parts.countParts(); i++) {
            MessagePattern.Part part = parts.getPart(i);
            if (part.getType() != MessagePattern.Part.Type.ARG_START) continue;
            ArgumentType type = switch (part.getArgType()) {
                case NONE, SELECT -> ArgumentType.STRING;
                case CHOICE, PLURAL, SELECTORDINAL -> ArgumentType.FLOAT;
                case SIMPLE -> getSimpleType(parts, i);
            };
            ArgumentType previous = types.put(parts.getSubstring(parts.getPart(i + 1)), type);
            hasTypeConflict |= previous != null && previous != type;
        }
    }

    private static ArgumentType getSimpleType(MessagePattern parts, int startIndex) {
        String type = parts.getSubstring(parts.getPart(startIndex + 2));
        if (type.equals("date") || type.equals("time")) return ArgumentType.DATE;
        return type.equals("number")
                        && parts.getSubstring(parts.getPart(startIndex + 3))
                                .strip()
                                .equals("integer")
                ? ArgumentType.INTEGER
                : ArgumentType.FLOAT;
    }

    String formatValues(Context context, PhpArray values) {
        if (hasTypeConflict)
            throw new IntlFailure("U_ARGUMENT_TYPE_MISMATCH", "Inconsistent types declared for an argument");
        Map<String, Object> arguments = new HashMap<>();
        for (int position = values.getFirstPosition(); position >= 0; position = values.getNextPosition(position)) {
            Object key = values.getKeyAt(position);
            if (key instanceof Long index && (index < 0 || index > Integer.MAX_VALUE))
                throw IntlFailure.ofIllegalArgument("Found negative or too large array key");
            String name = IntlValues.decodeString(key.toString(), "Invalid UTF-8 data in argument key: '" + key + "'");
            arguments.put(name, convertArgument(context, name, values.getValueAt(position)));
        }
        return Bytes.fromJava(IntlFailure.translateIcuErrors(
                "The call to ICU MessageFormat::format has failed", () -> format.format(arguments)));
    }

    private Object convertArgument(Context context, String name, Object value) {
        return switch (types.getOrDefault(name, ArgumentType.STRING)) {
            case STRING -> {
                String bytes = Values.toStr(value);
                yield IntlValues.decodeString(bytes, "Invalid UTF-8 data in string argument: '" + bytes + "'");
            }
            case INTEGER -> Values.toInt(value);
            case FLOAT -> Values.toFloat(value);
            case DATE -> {
                // A calendar carries the default time zone into nested formats too.
                Calendar calendar = new GregorianCalendar(IntlTimeZone.toIcuZone(context, Null.NULL));
                calendar.setTimeInMillis(IntlValues.toMillis(value));
                yield calendar;
            }
        };
    }

    PhpArray parseValues(String message) {
        String text = IntlValues.decodeString(message, "Converting parse string failed");
        ParsePosition position = new ParsePosition(0);
        Object[] parsed = IntlFailure.translateIcuErrors("Parsing failed", () -> format.parse(text, position));
        if (position.getIndex() == 0) throw new IntlFailure("U_MESSAGE_PARSE_ERROR", "Parsing failed");
        PhpArray values = new PhpArray();
        for (Object value : parsed) {
            values.append(
                    switch (value) {
                        case null -> Null.NULL;
                        case Long integer -> integer;
                        case Number number -> number.doubleValue();
                        case Date date -> date.toInstant().getEpochSecond();
                        default -> Bytes.fromJava(value.toString());
                    });
        }
        return values;
    }
}
