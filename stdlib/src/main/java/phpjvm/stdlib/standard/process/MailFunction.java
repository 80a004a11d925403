package phpjvm.stdlib.standard.process;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.stream.Streams;

/** mail(), which pipes a message to the command in {@code sendmail_path}. */
public final class MailFunction {
    /** sendmail's exit code for a message that it has queued. */
    private static final long EXIT_TEMPORARY_FAILURE = 75;

    private static final Pattern CONTROL_CHARACTER = Pattern.compile("(\\r\\n[ \\t])|[\\x00-\\x1f\\x7f]");
    private static final Pattern FOLDING = Pattern.compile("\\r\\n[ \\t]");

    /** An empty line would end the headers, and let the rest become the body. */
    private static final Pattern MALFORMED_HEADERS =
            Pattern.compile("\\A[^!-9;-~]|(?>\\r\\n|[\\r\\n])(?:[\\r\\n]|\\z)");

    private static final Set<String> SINGLE_HEADERS =
            Set.of("orig-date", "from", "sender", "reply-to", "cc", "bcc", "message-id", "references", "in-reply-to");

    private MailFunction() {}

    @Builtin("mail")
    public static boolean mail(
            Context context,
            String to,
            String subject,
            String message,
            @PhpType("array|string") @Default("[]") Object additionalHeaders,
            @Default("\"\"") String additionalParams) {
        String head = "To: " + sanitizeField(Streams.checkPath(to, 1)) + "\r\nSubject: "
                + sanitizeField(Streams.checkPath(subject, 2)) + "\r\n";
        Streams.checkPath(message, 3);
        String headers = ShellFunctions.trimEnd(
                additionalHeaders instanceof PhpArray array
                        ? formatHeaders(array)
                        : Streams.checkPath((String) additionalHeaders, 4));
        if (MALFORMED_HEADERS.matcher(headers).find()) {
            BuiltinErrors.raiseWarning("Multiple or malformed newlines found in additional_header");
            return false;
        }
        String parameters = Objects.requireNonNullElse(
                context.ini.get("mail.force_extra_parameters"), Streams.checkPath(additionalParams, 5));
        String command = context.ini.getString("sendmail_path") + " " + ShellEscaping.escapeCommand(parameters);
        long status = ShellFunctions.pipeToCommand(
                context, command, head + (headers.isEmpty() ? "" : headers + "\r\n") + "\r\n" + message + "\r\n");
        return status == 0 || status == EXIT_TEMPORARY_FAILURE;
    }

    /** Replaces each control character, except in a folded line break, with a space. */
    private static String sanitizeField(String value) {
        return CONTROL_CHARACTER
                .matcher(ShellFunctions.trimEnd(value))
                .replaceAll(match -> match.group(1) != null ? "$1" : " ");
    }

    private static String formatHeaders(PhpArray headers) {
        StringBuilder text = new StringBuilder();
        for (int position = headers.getFirstPosition(); position >= 0; position = headers.getNextPosition(position)) {
            String name = headers.getStringKeyAt(position);
            if (name == null)
                throw Errors.newTypeError("Header name cannot be numeric, " + headers.getKeyAt(position) + " given");
            for (String value : listValues(name, headers.getValueAt(position))) {
                checkHeader(name, value);
                text.append(name).append(": ").append(value).append("\r\n");
            }
        }
        return text.toString();
    }

    private static List<String> listValues(String name, Object value) {
        String lowerName = Bytes.toLowerCase(name);
        if (lowerName.equals("to") || lowerName.equals("subject"))
            throw Errors.newValueError("The additional headers cannot contain the \""
                    + (lowerName.equals("to") ? "To" : "Subject") + "\" header");
        if (value instanceof String text) return List.of(text);
        if (!(value instanceof PhpArray array))
            throw Errors.newTypeError(
                    "Header \"" + name + "\" must be of type array|string, " + Values.getValueName(value) + " given");
        if (SINGLE_HEADERS.contains(lowerName))
            throw Errors.newTypeError("Header \"" + lowerName + "\" must be of type string, array given");
        List<String> values = new ArrayList<>();
        for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position)) {
            if (array.getKeyAt(position) instanceof String key)
                throw Errors.newTypeError(
                        "Header \"" + name + "\" must only contain numeric keys, \"" + key + "\" found");
            if (!(array.getValueAt(position) instanceof String text)) {
                throw Errors.newTypeError("Header \"" + name + "\" must only contain values of type string, "
                        + Values.getValueName(array.getValueAt(position)) + " found");
            }
            values.add(text);
        }
        return List.copyOf(values);
    }

    private static void checkHeader(String name, String value) {
        if (!name.matches("[!-9;-~]*"))
            throw Errors.newValueError("Header name \"" + name + "\" contains invalid characters");
        String unfolded = FOLDING.matcher(value).replaceAll(" ");
        String problem = null;
        if (unfolded.contains("\r\n")) problem = "CRLF characters that are used as a line separator and are";
        else if (unfolded.contains("\n")) problem = "LF character that is";
        else if (unfolded.contains("\r")) problem = "CR character that is";
        else if (unfolded.contains("\0")) problem = "NULL character that is";
        if (problem != null)
            throw Errors.newValueError("Header \"" + name + "\" contains " + problem + " not allowed in the header");
    }
}
