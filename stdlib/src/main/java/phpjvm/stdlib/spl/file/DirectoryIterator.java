package phpjvm.stdlib.spl.file;

import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.stdlib.standard.os.OsError;
import phpjvm.stdlib.standard.stream.DirectoryBackend;
import phpjvm.stdlib.standard.stream.GlobDirectory;
import phpjvm.stdlib.standard.stream.PhpStream;
import phpjvm.stdlib.standard.stream.Streams;

/** Iterates over a directory; the object itself represents the current entry. */
@BuiltinClass(
        value = "DirectoryIterator",
        parent = "SplFileInfo",
        interfaces = "SeekableIterator",
        flags = Flags.NOT_SERIALIZABLE)
public class DirectoryIterator extends SplFileInfo {
    long flagBits;
    String subPath = "";
    /** The current entry name, or "" after the last entry. */
    String entry = "";

    private @Nullable PhpStream stream;
    private long index;

    public DirectoryIterator(PhpClass cls) {
        super(cls);
    }

    @Override
    protected void forEachOwnedInState(ReferenceVisitor visitor) {
        visitor.visit(stream);
    }

    @Override
    protected void copyStateFrom(PhpObject original) {
        DirectoryIterator other = (DirectoryIterator) original;
        if (other.stream == null) throw Errors.newError("The parent constructor has not been called");
        openDirectory(other.directoryPath, other.flagBits);
        super.copyStateFrom(other);
        subPath = other.subPath;
        while (index < other.index) next();
    }

    final void openDirectory(String directory, long newFlags) {
        if (directory.isEmpty()) throw BuiltinErrors.newArgumentValueError(1, "must not be empty");
        if (stream != null) throw Errors.newError("Directory object is already initialized");
        Streams streams = Streams.of(getContext());
        try {
            stream = RefCounts.retainAndGet(streams.openDirectory(Streams.checkPath(directory, 1), null));
        } catch (IOException e) {
            throw Errors.newException(
                    "UnexpectedValueException",
                    BuiltinErrors.getFunctionName() + "(" + directory + "): Failed to open directory: "
                            + OsError.getReason(e));
        }
        directoryPath = directory.length() > 1 && directory.endsWith("/")
                ? directory.substring(0, directory.length() - 1)
                : directory;
        pathName = directoryPath;
        flagBits = newFlags;
        readEntry();
    }

    DirectoryBackend getDirectory() {
        if (stream == null) throw Errors.newError(NOT_INITIALIZED);
        return (DirectoryBackend) stream.backend;
    }

    private void readEntry() {
        do {
            entry = Objects.requireNonNullElse(getDirectory().readEntry(), "");
        } while ((flagBits & FilesystemIterator.SKIP_DOTS) != 0 && isDot());
    }

    @Override
    String getDirectoryPath() {
        return stream != null && stream.backend instanceof GlobDirectory matches
                ? matches.getDirectoryPath()
                : directoryPath;
    }

    @Override
    String getFullPath() {
        return getDirectoryPath().isEmpty() ? getEntryName() : getDirectoryPath() + "/" + getEntryName();
    }

    @Override
    String getEntryName() {
        getDirectory();
        return entry;
    }

    @Override
    String getDisplayPath() {
        return entry.isEmpty() ? "" : getFullPath();
    }

    @Override
    String requireEntryPath() {
        if (entry.isEmpty()) throw createRuntimeException("Could not open file");
        return getFullPath();
    }

    @Override
    void addDebugInfo(PhpArray view) {
        if (stream == null) return;
        view.put("\0DirectoryIterator\0glob", stream.backend instanceof GlobDirectory ? directoryPath : false);
        view.put("\0RecursiveDirectoryIterator\0subPathName", subPath);
    }

    @Builtin("__construct")
    public void constructDirectory(String directory) {
        openDirectory(directory, 0);
    }

    @Builtin(value = "isDot", flags = Flags.TENTATIVE)
    public boolean isDot() {
        return getEntryName().equals(".") || entry.equals("..");
    }

    @Builtin(value = "rewind", flags = Flags.TENTATIVE)
    public void rewind() {
        getDirectory().rewind();
        index = 0;
        readEntry();
    }

    @Builtin(value = "valid", flags = Flags.TENTATIVE)
    public boolean valid() {
        return !getEntryName().isEmpty();
    }

    @Builtin(value = "key", flags = Flags.TENTATIVE)
    public Object key() {
        getDirectory();
        return index;
    }

    @Builtin(value = "current", flags = Flags.TENTATIVE)
    public Object current() {
        getDirectory();
        return this;
    }

    @Builtin(value = "next", flags = Flags.TENTATIVE)
    public void next() {
        readEntry();
        index++;
    }

    @Builtin(value = "seek", flags = Flags.TENTATIVE)
    public void seek(long offset) {
        getDirectory();
        if (index > offset) RefCounts.freeIfUnowned(callMethod("rewind"));
        while (index < offset) {
            if (!FunctionBody.consumeAsBool(callMethod("valid")))
                throw Errors.newException("OutOfBoundsException", "Seek position " + offset + " is out of range");
            RefCounts.freeIfUnowned(callMethod("next"));
        }
    }

    @Builtin("__toString")
    public String toPhpString() {
        return getEntryName();
    }
}
