package phpjvm.stdlib.spl.file;

import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.ByReference;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Resource;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.disk.Stat;
import phpjvm.stdlib.standard.file.CsvFormat;
import phpjvm.stdlib.standard.file.CsvFunctions;
import phpjvm.stdlib.standard.file.CsvReader;
import phpjvm.stdlib.standard.file.HandleFunctions;
import phpjvm.stdlib.standard.file.StatFunctions;
import phpjvm.stdlib.standard.os.OsError;
import phpjvm.stdlib.standard.stream.OpenRequest;
import phpjvm.stdlib.standard.stream.PhpStream;
import phpjvm.stdlib.standard.stream.StreamFunctions;
import phpjvm.stdlib.standard.stream.Streams;
import phpjvm.stdlib.standard.string.Scanf;

/** An open file that can be iterated by lines or CSV records. */
@BuiltinClass(
        value = "SplFileObject",
        parent = "SplFileInfo",
        interfaces = {"RecursiveIterator", "SeekableIterator"},
        flags = Flags.NOT_SERIALIZABLE | Flags.NOT_CLONEABLE)
public class SplFileObject extends SplFileInfo {
    @BuiltinConstant
    public static final long DROP_NEW_LINE = 1;

    @BuiltinConstant
    public static final long READ_AHEAD = 2;

    @BuiltinConstant
    public static final long SKIP_EMPTY = 4;

    @BuiltinConstant
    public static final long READ_CSV = 8;

    private @Nullable PhpStream stream;
    private String openMode = "";
    private long flagBits;
    private long maxLineLength;
    private CsvFormat csv = CsvFormat.DEFAULT;
    private boolean hasExplicitEscape;
    private long lineNumber;
    /** The text of the current line or record, or null if it has not been read. */
    private @Nullable String line;
    /** The fields of the current record, if it was read as CSV. */
    private @Nullable PhpArray fields;

    public SplFileObject(PhpClass cls) {
        super(cls);
    }

    @Override
    protected void forEachOwnedInState(ReferenceVisitor visitor) {
        visitor.visit(stream);
        visitor.visit(fields);
    }

    private PhpStream requireStream() {
        if (stream == null) throw Errors.newError(NOT_CONSTRUCTED);
        return stream;
    }

    @Override
    String getFullPath() {
        requireStream();
        return super.getFullPath();
    }

    @Override
    void addDebugInfo(PhpArray view) {
        if (stream == null) return;
        view.put("\0SplFileObject\0openMode", openMode);
        view.put("\0SplFileObject\0delimiter", BufferedString.of(csv.separator()));
        view.put("\0SplFileObject\0enclosure", BufferedString.of(csv.enclosure()));
    }

    private boolean hasFlag(long flag) {
        return (flagBits & flag) != 0;
    }

    @Builtin("__construct")
    public void constructFile(
            String filename,
            @Default("\"r\"") String mode,
            @Default("false") boolean useIncludePath,
            @Default("null") @Nullable Resource context) {
        if (stream != null) throw Errors.newError("Cannot call constructor twice");
        if (StatFunctions.isDir(getContext(), Streams.checkPath(filename, 1)))
            throw Errors.newException("LogicException", "Cannot use SplFileObject with directories");
        Streams streams = Streams.of(getContext());
        PhpStream opened;
        try {
            opened = streams.openStream(
                    filename, new OpenRequest(mode, useIncludePath, streams.resolveStreamContext(context)));
        } catch (IOException e) {
            throw createRuntimeException(BuiltinErrors.getFunctionName() + "(" + filename + "): Failed to open stream: "
                    + OsError.getReason(e));
        }
        opened.isCloseForbidden = true;
        stream = RefCounts.retainAndGet(opened);
        openMode = mode;
        setPathName(filename);
    }

    // Lines.

    private void clearCurrentLine() {
        PhpArray old = fields;
        line = null;
        fields = null;
        RefCounts.release(old);
    }

    /** Reads a line, and increments the line number if {@code incrementsLineNumber}. Returns false at end of file. */
    private boolean readText(boolean incrementsLineNumber, boolean keepsLineBreak) {
        clearCurrentLine();
        if (requireStream().isAtEnd()) return false;
        String text = Objects.requireNonNullElse(
                requireStream().readLine(maxLineLength > 0 ? maxLineLength : Long.MAX_VALUE), "");
        line = hasFlag(DROP_NEW_LINE) && !keepsLineBreak ? stripLineBreak(text) : text;
        if (incrementsLineNumber) lineNumber++;
        return true;
    }

    private static String stripLineBreak(String text) {
        return text.substring(0, text.length() - (text.endsWith("\r\n") ? 2 : text.endsWith("\n") ? 1 : 0));
    }

    private boolean isBlank() {
        return line != null && (hasFlag(READ_CSV) && hasFlag(DROP_NEW_LINE) ? stripLineBreak(line) : line).isEmpty();
    }

    private @Nullable PhpArray readRecord(CsvFormat format) {
        do {
            if (!readText(line != null, true)) return null;
        } while (hasFlag(SKIP_EMPTY) && isBlank());
        fields = RefCounts.retainAndGet(CsvReader.parseRecord(format, Objects.requireNonNull(line), requireStream()));
        return fields;
    }

    private boolean readLineOrRecord() {
        if (hasFlag(READ_CSV)) return readRecord(csv) != null;
        PhpFunction reader = cls.findMethod("getcurrentline");
        if (reader == null || reader.hasFlag(Flags.BUILTIN)) return readText(line != null, false);
        clearCurrentLine();
        if (requireStream().isAtEnd()) return false;
        Object result = callMethod("getcurrentline");
        if (!(result instanceof String text)) {
            String type = Values.getValueName(result);
            RefCounts.freeIfUnowned(result);
            throw Errors.newTypeError(
                    cls.name + "::getCurrentLine(): Return value must be of type string, " + type + " returned");
        }
        if (line != null) lineNumber++;
        clearCurrentLine();
        line = text;
        return true;
    }

    private boolean readCurrent() {
        boolean read = readLineOrRecord();
        while (read && hasFlag(SKIP_EMPTY) && isBlank()) {
            clearCurrentLine();
            read = readLineOrRecord();
        }
        return read;
    }

    private String requireLine(boolean incrementsLineNumber) {
        if (!readText(incrementsLineNumber, false)) throw createReadError();
        return Objects.requireNonNull(line);
    }

    private ThrownException createReadError() {
        return createRuntimeException("Cannot read from file " + pathName);
    }

    @Builtin(value = "rewind", flags = Flags.TENTATIVE)
    public void rewind() {
        if (!requireStream().seek(0, PhpStream.SET)) throw createRuntimeException("Cannot rewind file " + pathName);
        clearCurrentLine();
        lineNumber = 0;
        if (hasFlag(READ_AHEAD)) readCurrent();
    }

    @Builtin(value = "eof", flags = Flags.TENTATIVE)
    public boolean eof() {
        return requireStream().isAtEnd();
    }

    @Builtin(value = "valid", flags = Flags.TENTATIVE)
    public boolean valid() {
        return hasFlag(READ_AHEAD) ? line != null : !requireStream().isAtEnd();
    }

    @Builtin(
            value = {"fgets", "getCurrentLine"},
            flags = Flags.TENTATIVE)
    public String fgets() {
        return requireLine(true);
    }

    @Builtin(value = "current", flags = Flags.TENTATIVE)
    @PhpType("array|string|false")
    public Object current() {
        if (line == null) readCurrent();
        if (fields != null && hasFlag(READ_CSV)) return fields;
        return HandleFunctions.toValueOrFalse(line);
    }

    @Builtin(value = "key", flags = Flags.TENTATIVE)
    public long key() {
        return lineNumber;
    }

    @Builtin(value = "next", flags = Flags.TENTATIVE)
    public void next() {
        clearCurrentLine();
        if (hasFlag(READ_AHEAD)) readCurrent();
        lineNumber++;
    }

    @Builtin(value = "seek", flags = Flags.TENTATIVE)
    public void seek(@Named("line") long target) {
        if (target < 0) throw BuiltinErrors.newArgumentValueError(1, "must be greater than or equal to 0");
        rewind();
        for (long i = 0; i < target; i++) if (!readCurrent()) return;
        if (target > 0 && !hasFlag(READ_AHEAD)) next();
    }

    @Builtin("__toString")
    public String convertLineToString() {
        if (line == null && !readCurrent()) throw createReadError();
        return Objects.requireNonNull(line);
    }

    @Builtin(value = "setFlags", flags = Flags.TENTATIVE)
    public void setFlags(long flags) {
        flagBits = flags;
    }

    @Builtin(value = "getFlags", flags = Flags.TENTATIVE)
    public long getFlags() {
        return flagBits & (DROP_NEW_LINE | READ_AHEAD | SKIP_EMPTY | READ_CSV);
    }

    @Builtin(value = "setMaxLineLen", flags = Flags.TENTATIVE)
    public void setMaxLineLen(long maxLength) {
        if (maxLength < 0) throw BuiltinErrors.newArgumentValueError(1, "must be greater than or equal to 0");
        maxLineLength = maxLength;
    }

    @Builtin(value = "getMaxLineLen", flags = Flags.TENTATIVE)
    public long getMaxLineLen() {
        return maxLineLength;
    }

    @Builtin(value = "hasChildren", flags = Flags.TENTATIVE)
    @PhpType("false")
    public boolean hasChildren() {
        return false;
    }

    @Builtin(value = "getChildren", flags = Flags.TENTATIVE)
    @PhpType("null")
    public Object getChildren() {
        return Null.NULL;
    }

    // CSV. An omitted argument defaults to the value from setCsvControl().

    private CsvFormat resolveCsvFormat(
            int firstArgument, @Nullable String separator, @Nullable String enclosure, @Nullable String escape) {
        CsvFormat format = csv.with(firstArgument, separator, enclosure, escape);
        if (escape == null && !hasExplicitEscape) {
            BuiltinErrors.raiseDeprecation(
                    "the $escape parameter must be provided, as its default value will change, either explicitly or via SplFileObject::setCsvControl()");
        }
        return format;
    }

    @Builtin(value = "fgetcsv", flags = Flags.TENTATIVE)
    @PhpType("array|false")
    public Object fgetcsv(
            @Default("\",\"") @PhpType("string") @Nullable String separator,
            @Default("\"\\\"\"") @PhpType("string") @Nullable String enclosure,
            @Default("\"\\\\\"") @PhpType("string") @Nullable String escape) {
        return HandleFunctions.toValueOrFalse(readRecord(resolveCsvFormat(1, separator, enclosure, escape)));
    }

    @Builtin(value = "fputcsv", flags = Flags.TENTATIVE)
    @PhpType("int|false")
    public Object fputcsv(
            @Named("fields") PhpArray values,
            @Default("\",\"") @PhpType("string") @Nullable String separator,
            @Default("\"\\\"\"") @PhpType("string") @Nullable String enclosure,
            @Default("\"\\\\\"") @PhpType("string") @Nullable String escape,
            @Default("\"\\n\"") String eol) {
        return StreamFunctions.toCountOrFalse(requireStream()
                .write(resolveCsvFormat(2, separator, enclosure, escape).formatRecord(values, eol)));
    }

    @Builtin(value = "setCsvControl", flags = Flags.TENTATIVE)
    public void setCsvControl(
            @Default("\",\"") String separator,
            @Default("\"\\\"\"") String enclosure,
            @Default("\"\\\\\"") @PhpType("string") @Nullable String escape) {
        CsvFormat format = CsvFormat.DEFAULT.with(1, separator, enclosure, escape);
        if (escape == null) BuiltinErrors.raiseDeprecation(CsvFunctions.ESCAPE_DEPRECATION);
        hasExplicitEscape |= escape != null;
        csv = format;
    }

    @Builtin(value = "getCsvControl", flags = Flags.TENTATIVE)
    public PhpArray getCsvControl() {
        return PhpArray.of(
                BufferedString.of(csv.separator()),
                BufferedString.of(csv.enclosure()),
                csv.escape() == CsvFormat.NO_ESCAPE ? "" : BufferedString.of(csv.escape()));
    }

    // Methods that delegate to the stream.

    @Builtin(value = "fread", flags = Flags.TENTATIVE)
    @PhpType("string|false")
    public Object fread(long length) {
        if (length <= 0) throw BuiltinErrors.newArgumentValueError(1, "must be greater than 0");
        return HandleFunctions.toValueOrFalse(requireStream().read(length));
    }

    @Builtin(value = "fgetc", flags = Flags.TENTATIVE)
    @PhpType("string|false")
    public Object fgetc() {
        clearCurrentLine();
        Object character = HandleFunctions.fgetc(getContext(), requireStream());
        if (character.equals("\n")) lineNumber++;
        return character;
    }

    @Builtin(value = "fscanf", flags = Flags.TENTATIVE)
    @PhpType("array|int|null")
    public Object fscanf(String format, @ByReference Object... vars) {
        return Scanf.scan(requireLine(line != null), format, vars);
    }

    @Builtin(value = "fpassthru", flags = Flags.TENTATIVE)
    public long fpassthru() {
        return requireStream().passThrough(getContext().output);
    }

    @Builtin(value = "fwrite", flags = Flags.TENTATIVE)
    @PhpType("int|false")
    public Object fwrite(String data, @Default("null") @Nullable Long length) {
        return HandleFunctions.fwrite(getContext(), requireStream(), data, length);
    }

    @Builtin(value = "fflush", flags = Flags.TENTATIVE)
    public boolean fflush() {
        return requireStream().flush();
    }

    @Builtin(value = "flock", flags = Flags.TENTATIVE)
    public boolean flock(long operation, @Default("null") @Nullable Ref wouldBlock) {
        return HandleFunctions.lockStream(requireStream(), operation, 1, wouldBlock);
    }

    @Builtin(value = "ftell", flags = Flags.TENTATIVE)
    @PhpType("int|false")
    public Object ftell() {
        return requireStream().getPosition();
    }

    @Builtin(value = "fseek", flags = Flags.TENTATIVE)
    public long fseek(long offset, @Default("SEEK_SET") long whence) {
        clearCurrentLine();
        return HandleFunctions.fseek(getContext(), requireStream(), offset, whence);
    }

    @Builtin(value = "fstat", flags = Flags.TENTATIVE)
    public PhpArray fstat() {
        Stat stat = requireStream().backend.stat();
        if (stat == null) throw createRuntimeException("Cannot stat file " + pathName);
        return stat.toArray();
    }

    @Builtin(value = "ftruncate", flags = Flags.TENTATIVE)
    public boolean ftruncate(long size) {
        if (size < 0) throw BuiltinErrors.newArgumentValueError(1, "must be greater than or equal to 0");
        if (!requireStream().backend.canTruncate())
            throw Errors.newException("LogicException", "Can't truncate file " + pathName);
        return requireStream().backend.truncate(size);
    }
}
