package phpjvm.stdlib.standard.process;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.standard.stream.Streams;

/** Quotes text for the shell. */
public final class ShellEscaping {
    private static final String SPECIAL = "#&;`|*?~<>^()[]{}$\\\n";

    private ShellEscaping() {}

    static String quoteArgument(String argument) {
        return "'" + argument.replace("'", "'\\''") + "'";
    }

    /** Removes the bytes of {@code text} that are not valid UTF-8, as PHP does. */
    private static String removeInvalidUtf8(String text) {
        if (Ascii.isAscii(Streams.checkPath(text, 1))) return text;
        CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder().onMalformedInput(CodingErrorAction.IGNORE);
        CharBuffer characters = CharBuffer.allocate(text.length());
        decoder.decode(ByteBuffer.wrap(Bytes.toArray(text)), characters, true);
        return Bytes.fromJava(characters.flip().toString());
    }

    @Builtin("escapeshellarg")
    public static String escapeshellarg(String arg) {
        return quoteArgument(removeInvalidUtf8(arg));
    }

    @Builtin("escapeshellcmd")
    public static String escapeshellcmd(String command) {
        return escapeCommand(command);
    }

    static String escapeCommand(String command) {
        String text = removeInvalidUtf8(command);
        StringBuilder escaped = new StringBuilder();
        int closingQuote = -1;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean quote = c == '"' || c == '\'';
            // Paired quotes are not escaped.
            boolean opens = quote && closingQuote < i && text.indexOf(c, i + 1) >= 0;
            if (opens) closingQuote = text.indexOf(c, i + 1);
            if (quote ? !opens && i != closingQuote : SPECIAL.indexOf(c) >= 0) escaped.append('\\');
            escaped.append(c);
        }
        return escaped.toString();
    }
}
