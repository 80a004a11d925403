package phpjvm.stdlib.standard.file;

import java.util.Objects;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.unit.IncludeStreams;
import phpjvm.runtime.unit.Includes;
import phpjvm.stdlib.standard.stream.Streams;

/** parse_ini_string() and parse_ini_file(). */
public final class IniParser {
    @BuiltinConstant
    public static final long INI_SCANNER_NORMAL = 0;

    @BuiltinConstant
    public static final long INI_SCANNER_RAW = 1;

    @BuiltinConstant
    public static final long INI_SCANNER_TYPED = 2;

    private final IniScanner scanner;
    private final IniValueParser values;
    private final boolean raw;
    private final boolean keepsSections;
    private final PhpArray result = new PhpArray();
    private PhpArray section = result;

    private IniParser(Context context, String source, boolean keepsSections, long mode) {
        scanner = new IniScanner(source);
        values = new IniValueParser(context, scanner, mode == INI_SCANNER_TYPED);
        raw = mode == INI_SCANNER_RAW;
        this.keepsSections = keepsSections;
    }

    @Builtin(value = "parse_ini_string", flags = Flags.RESOLVES_NAMES)
    @PhpType("array|false")
    public static Object parseIniString(
            Context context,
            String iniString,
            @Default("false") boolean processSections,
            @Default("INI_SCANNER_NORMAL") long scannerMode) {
        return parseSource(context, iniString, "Unknown", processSections, scannerMode);
    }

    @Builtin(value = "parse_ini_file", flags = Flags.RESOLVES_NAMES)
    @PhpType("array|false")
    public static Object parseIniFile(
            Context context,
            String filename,
            @Default("false") boolean processSections,
            @Default("INI_SCANNER_NORMAL") long scannerMode) {
        if (filename.isEmpty()) throw BuiltinErrors.newArgumentValueError(1, "must not be empty");
        Streams streams = Streams.of(context);
        String found = Includes.resolvePath(context, Streams.checkPath(filename, 1));
        IncludeStreams.Source source = streams.includes.readSource(found != null ? found : filename, false);
        if (source == null) return false;
        return parseSource(context, Objects.requireNonNull(source.text()), filename, processSections, scannerMode);
    }

    /** Returns an array, or false after a warning. {@code name} is the file name for messages. */
    public static Object parseSource(Context context, String source, String name, boolean keepsSections, long mode) {
        if (mode < INI_SCANNER_NORMAL || mode > INI_SCANNER_TYPED) {
            Errors.raiseWarning("Invalid scanner mode");
            return false;
        }
        IniParser parser = new IniParser(context, source, keepsSections, mode);
        try {
            while (parser.scanner.peek() != IniScanner.END) parser.parseStatement();
            return parser.result;
        } catch (IniScanner.SyntaxException e) {
            Errors.raiseWarning(e.getMessage() + " in " + name + " on line " + e.line + "\n");
            return false;
        }
    }

    private void parseStatement() throws IniScanner.SyntaxException {
        String indentation = scanner.readBlanks();
        if (scanner.isAtLineEnd()) {
            scanner.readUntil("\r\n");
            scanner.readCharacter();
        } else if (scanner.consumeIf("[")) {
            startSection(raw ? parseRawSectionName() : values.parseBracketed(false));
        } else {
            // Leading spaces are part of the key's token, so an indented keyword is an ordinary key.
            parseEntry(indentation.isEmpty() || indentation.contains("\t"));
        }
    }

    private String parseRawSectionName() throws IniScanner.SyntaxException {
        String name = scanner.readUntil("]\r\n");
        if (!scanner.consumeIf("]")) throw scanner.createSyntaxError("end of file", "']'");
        return name;
    }

    private void startSection(String name) {
        if (!keepsSections) return;
        section = new PhpArray();
        result.put(name, section);
    }

    private void parseEntry(boolean rejectsKeywords) throws IniScanner.SyntaxException {
        String label = scanner.readUntil("=\n\r\t;&|^$~(){}!\"[").strip();
        if (label.isEmpty()) throw scanner.createSyntaxError("");
        String offset = scanner.consumeIf("[") ? values.parseBracketed(true) : null;
        String keyword = offset == null && rejectsKeywords ? IniValueParser.findKeywordToken(label) : null;
        if (keyword != null) throw scanner.createSyntaxError(keyword, "");
        scanner.readBlanks();
        if (!scanner.consumeIf("=")) {
            if (offset != null)
                throw scanner.peek() == '['
                        ? scanner.createSyntaxError("TC_SECTION", "'='")
                        : scanner.createSyntaxError("'='");
            return;
        }
        scanner.readBlanks();
        Object value = raw ? parseRawValue() : values.parseValue();
        if (offset == null) {
            section.put(label, value);
            return;
        }
        if (!(section.get(label) instanceof PhpArray)) section.put(label, new PhpArray());
        PhpArray list = section.getWritableArrayAt(section.findPosition(label));
        if (offset.isEmpty()) list.append(value);
        else list.put(offset, value);
    }

    /** Returns the rest of the line without its comment and enclosing quotes. */
    private String parseRawValue() {
        String line = scanner.readUntil("\r\n");
        int comment = line.indexOf(';', line.startsWith("\"") ? line.lastIndexOf('"') : 0);
        String value = (comment < 0 ? line : line.substring(0, comment)).stripTrailing();
        return value.length() > 1 && value.startsWith("\"") && value.endsWith("\"")
                ? value.substring(1, value.length() - 1)
                : value;
    }
}
