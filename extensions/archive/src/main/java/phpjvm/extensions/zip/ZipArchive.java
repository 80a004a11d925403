package phpjvm.extensions.zip;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.zip.ZipEntry;
import org.apache.commons.io.input.BoundedInputStream;
import org.jspecify.annotations.Nullable;
import phpjvm.extensions.archive.Member;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.stdlib.standard.disk.OverlayFileSystem;
import phpjvm.stdlib.standard.disk.Stat;
import phpjvm.stdlib.standard.os.ConstantTables;
import phpjvm.stdlib.standard.os.OsError;
import phpjvm.stdlib.standard.stream.PhpStream;
import phpjvm.stdlib.standard.stream.Streams;

/** PHP's ZipArchive. */
@BuiltinClass(
        value = "ZipArchive",
        interfaces = "Countable",
        flags = Flags.NOT_CLONEABLE,
        properties = {
            @BuiltinClass.Prop(name = "lastId", type = "int", value = "-1"),
            @BuiltinClass.Prop(name = "status", type = "int", value = "0"),
            @BuiltinClass.Prop(name = "statusSys", type = "int", value = "0"),
            @BuiltinClass.Prop(name = "numFiles", type = "int", value = "0"),
            @BuiltinClass.Prop(name = "filename", type = "string", value = "''"),
            @BuiltinClass.Prop(name = "comment", type = "string", value = "''")
        })
public class ZipArchive extends PhpObject {
    @BuiltinConstant
    public static final Map<String, Long> CONSTANTS = ConstantTables.parseIntegers("", """
            CREATE=1 EXCL=2 CHECKCONS=4 OVERWRITE=8 RDONLY=16 FL_NOCASE=1 FL_NODIR=2 FL_UNCHANGED=8 FL_OVERWRITE=8192
            FL_ENC_GUESS=0 FL_ENC_UTF_8=2048 LENGTH_TO_END=0 CM_DEFAULT=-1 CM_STORE=0 CM_DEFLATE=8 EM_NONE=0 ER_OK=0
            ER_MULTIDISK=1 ER_RENAME=2 ER_CLOSE=3 ER_SEEK=4 ER_READ=5 ER_WRITE=6 ER_CRC=7 ER_ZIPCLOSED=8 ER_NOENT=9
            ER_EXISTS=10 ER_OPEN=11 ER_TMPOPEN=12 ER_ZLIB=13 ER_MEMORY=14 ER_CHANGED=15 ER_COMPNOTSUPP=16 ER_EOF=17
            ER_INVAL=18 ER_NOZIP=19 ER_INTERNAL=20 ER_INCONS=21 ER_REMOVE=22 ER_DELETED=23 ER_ENCRNOTSUPP=24 ER_RDONLY=25
            ER_NOPASSWD=26 ER_WRONGPASSWD=27 OPSYS_DOS=0 OPSYS_UNIX=3 OPSYS_DEFAULT=3
            """);

    private static final long CREATE = 1;
    private static final long EXCLUSIVE = 2;
    private static final long OVERWRITE = 8;
    private static final long READ_ONLY = 16;
    private static final long IGNORE_CASE = 1;
    private static final long IGNORE_DIRECTORY = 2;
    private static final long REPLACE_ENTRY = 8192;

    private enum Status {
        OK(0, "No error"),
        READ(5, "Read error"),
        WRITE(6, "Write error"),
        NOT_FOUND(9, "No such file"),
        EXISTS(10, "File already exists"),
        UNSUPPORTED_METHOD(16, "Compression method not supported"),
        INVALID(18, "Invalid argument"),
        NOT_ZIP(19, "Not a zip archive"),
        ENCRYPTED(24, "Encryption method not supported"),
        READ_ONLY(25, "Read-only archive");

        final long code;
        final String message;

        Status(long code, String message) {
            this.code = code;
            this.message = message;
        }
    }

    private @Nullable OpenArchive archive;
    private Status status = Status.OK;

    public ZipArchive(PhpClass cls) {
        super(cls);
    }

    @Override
    protected @Nullable UnwindException releaseState(@Nullable UnwindException pending) {
        if (archive != null) archive.closeImplicitly(getContext());
        return super.releaseState(pending);
    }

    private OpenArchive requireArchive() {
        if (archive == null) throw Errors.newValueError("Invalid or uninitialized Zip object");
        return archive;
    }

    /** Records {@code result} and returns true if it is OK. */
    private boolean recordStatus(Status result) {
        status = result;
        setPropertyUnchecked("status", result.code);
        setPropertyUnchecked("numFiles", count());
        setPropertyUnchecked("filename", archive == null ? "" : archive.path);
        setPropertyUnchecked("comment", archive == null ? "" : archive.comment);
        return result == Status.OK;
    }

    @Builtin(value = "open", flags = Flags.TENTATIVE)
    @PhpType("int|bool")
    public Object open(String filename, @Default("0") long flags) {
        if (Streams.checkPath(filename, 1).isEmpty()) throw BuiltinErrors.newArgumentValueError(1, "must not be empty");
        if (archive != null) close();
        OverlayFileSystem files = OverlayFileSystem.of(getContext());
        boolean exists = files.exists(filename);
        if (exists && (flags & EXCLUSIVE) != 0) return Status.EXISTS.code;
        if (!exists && (flags & CREATE) == 0) return Status.NOT_FOUND.code;
        try {
            boolean loadsEntries = exists && (flags & OVERWRITE) == 0;
            if (loadsEntries
                    && (flags & READ_ONLY) == 0
                    && files.stat(filename, false).get(Stat.Field.SIZE) == 0) {
                BuiltinErrors.raiseDeprecation("Using empty file as ZipArchive is deprecated");
                loadsEntries = false;
            }
            archive = new OpenArchive(
                    getContext(), files.normalizePath(filename), loadsEntries, (flags & READ_ONLY) != 0);
            archive.modified = exists && !loadsEntries;
            return recordStatus(Status.OK);
        } catch (IOException e) {
            return e instanceof FileSystemException ? Status.READ.code : Status.NOT_ZIP.code;
        }
    }

    @Builtin(value = "close", flags = Flags.TENTATIVE)
    public boolean close() {
        OpenArchive closing = requireArchive();
        archive = null;
        try {
            closing.closeArchive(getContext());
            return recordStatus(Status.OK);
        } catch (IOException e) {
            BuiltinErrors.raiseWarning(Status.WRITE.message + ": " + OsError.getReason(e));
            return recordStatus(Status.WRITE);
        }
    }

    @Builtin(value = "count", flags = Flags.TENTATIVE)
    public long count() {
        return archive == null ? 0 : archive.items.size();
    }

    @Builtin(value = "getStatusString", flags = Flags.TENTATIVE)
    public String getStatusString() {
        return status.message;
    }

    private int findIndex(String name, long flags) {
        OpenArchive open = requireArchive();
        int exact = open.findIndex(name);
        for (int i = 0; exact < 0 && (flags & (IGNORE_CASE | IGNORE_DIRECTORY)) != 0 && i < open.items.size(); i++) {
            ZipItem item = open.items.get(i);
            if (item == null) continue;
            String candidate =
                    (flags & IGNORE_DIRECTORY) == 0 ? item.name : item.name.substring(item.name.lastIndexOf('/') + 1);
            if ((flags & IGNORE_CASE) == 0
                    ? candidate.equals(name)
                    : Bytes.toLowerCase(candidate).equals(Bytes.toLowerCase(name))) return i;
        }
        if (exact < 0) recordStatus(Status.NOT_FOUND);
        return exact;
    }

    /** Returns the result of {@code action} for the entry at {@code index}, or false if there is none. */
    private Object readItem(long index, Function<ZipItem, Object> action) {
        ZipItem item = requireArchive().findItem(index);
        if (item != null) return action.apply(item);
        return index >= 0 && recordStatus(Status.INVALID);
    }

    private boolean updateItem(long index, Consumer<ZipItem> action) {
        if (requireArchive().readOnly) return recordStatus(Status.READ_ONLY);
        return (Boolean) readItem(index, item -> {
            action.accept(item);
            requireArchive().modified = true;
            return true;
        });
    }

    @Builtin(value = "locateName", flags = Flags.TENTATIVE)
    @PhpType("int|false")
    public Object locateName(String name, @Default("0") long flags) {
        long index = findIndex(name, flags);
        return index < 0 ? (Object) false : (Object) index;
    }

    @Builtin(value = "getNameIndex", flags = Flags.TENTATIVE)
    @PhpType("string|false")
    public Object getNameIndex(long index, @Default("0") long flags) {
        return readItem(index, item -> item.name);
    }

    @Builtin(value = "statIndex", flags = Flags.TENTATIVE)
    @PhpType("array|false")
    public Object statIndex(long index, @Default("0") long flags) {
        return readItem(index, item -> item.toStatArray(index));
    }

    @Builtin(value = "statName", flags = Flags.TENTATIVE)
    @PhpType("array|false")
    public Object statName(String name, @Default("0") long flags) {
        return statIndex(findIndex(name, flags), flags);
    }

    private boolean recordReadFailure(ZipItem item) {
        return recordStatus(item.attributes.getGeneralPurposeBit().usesEncryption() ? Status.ENCRYPTED : Status.READ);
    }

    @Builtin(value = "getFromIndex", flags = Flags.TENTATIVE)
    @PhpType("string|false")
    public Object getFromIndex(long index, @Default("0") long len, @Default("0") long flags) {
        return readItem(index, item -> {
            try (InputStream input = item.member.contents().openStream()) {
                return Bytes.of(
                        len > 0 && len < item.member.size()
                                ? input.readNBytes(Math.clamp(len, 0, Integer.MAX_VALUE))
                                : item.member.readBytes());
            } catch (IOException _) {
                return recordReadFailure(item);
            }
        });
    }

    @Builtin(value = "getFromName", flags = Flags.TENTATIVE)
    @PhpType("string|false")
    public Object getFromName(String name, @Default("0") long len, @Default("0") long flags) {
        return getFromIndex(findIndex(name, flags), len, flags);
    }

    @Builtin("getStreamIndex")
    @PhpType("")
    public Object getStreamIndex(long index, @Default("0") long flags) {
        return getFromIndex(index, 0, flags) instanceof String bytes
                ? PhpStream.ofBytes(getContext(), Bytes.toArray(bytes), "zip")
                : false;
    }

    @Builtin({"getStreamName", "getStream"})
    @PhpType("")
    public Object getStreamName(String name, @Default("0") long flags) {
        return getStreamIndex(findIndex(name, flags), flags);
    }

    @Builtin(value = "getExternalAttributesIndex", flags = Flags.TENTATIVE)
    public boolean getExternalAttributesIndex(long index, Ref opsys, Ref attr, @Default("0") long flags) {
        return (Boolean) readItem(index, item -> {
            opsys.set((long) item.attributes.getPlatform());
            attr.set(item.attributes.getExternalAttributes());
            return true;
        });
    }

    @Builtin(value = "getExternalAttributesName", flags = Flags.TENTATIVE)
    public boolean getExternalAttributesName(String name, Ref opsys, Ref attr, @Default("0") long flags) {
        return getExternalAttributesIndex(findIndex(name, 0), opsys, attr, flags);
    }

    @Builtin(value = "getArchiveComment", flags = Flags.TENTATIVE)
    @PhpType("string|false")
    public Object getArchiveComment(@Default("0") long flags) {
        return requireArchive().comment;
    }

    @Builtin(value = "extractTo", flags = Flags.TENTATIVE)
    public boolean extractTo(String pathto, @PhpType("array|string|null") @Default("null") Object files) {
        OpenArchive open = requireArchive();
        if (Streams.checkPath(pathto, 1).isEmpty()) return false;
        List<@Nullable ZipItem> selected = new ArrayList<>();
        PhpArray names =
                files instanceof PhpArray array ? array : files instanceof String ? PhpArray.of(files) : PhpArray.EMPTY;
        for (int index = names.getFirstPosition(); index >= 0; index = names.getNextPosition(index)) {
            if (names.getValueAt(index) instanceof String name) selected.add(open.findItem(findIndex(name, 0)));
        }
        if (files == Null.NULL) open.items.stream().filter(Objects::nonNull).forEach(selected::add);
        for (ZipItem item : selected) {
            if (item == null) return false;
            try {
                item.member.withName(item.name).extractTo(getContext(), pathto);
            } catch (IOException e) {
                BuiltinErrors.raiseWarning(pathto + "/" + item.name, "Failed to open stream: " + OsError.getReason(e));
                return recordReadFailure(item);
            }
        }
        return true;
    }

    private boolean addItem(String name, long flags, Member member) {
        OpenArchive open = requireArchive();
        setPropertyUnchecked("lastId", -1L);
        if (open.readOnly) return recordStatus(Status.READ_ONLY);
        if ((flags & REPLACE_ENTRY) == 0 && open.findIndex(name) >= 0) return recordStatus(Status.EXISTS);
        setPropertyUnchecked("lastId", (long) open.putItem(new ZipItem(name, member)));
        return recordStatus(Status.OK);
    }

    private static Member createMember(String name, String content, int permissions) {
        return new Member(
                name,
                name.endsWith("/"),
                content.length(),
                Instant.now().getEpochSecond(),
                permissions,
                "",
                () -> new ByteArrayInputStream(Bytes.toArray(content)));
    }

    @Builtin(value = "addFromString", flags = Flags.TENTATIVE)
    public boolean addFromString(String name, String content, @Default("ZipArchive::FL_OVERWRITE") long flags) {
        return addItem(name, flags, createMember(name, content, 0666));
    }

    @Builtin(value = "addEmptyDir", flags = Flags.TENTATIVE)
    public boolean addEmptyDir(String dirname, @Default("0") long flags) {
        String name = dirname.endsWith("/") ? dirname : dirname + "/";
        return !dirname.isEmpty() && addItem(name, 0, createMember(name, "", 0777));
    }

    /** The file is read when the archive is closed. */
    @Builtin(value = "addFile", flags = Flags.TENTATIVE)
    public boolean addFile(
            String filepath,
            @Default("\"\"") String entryname,
            @Default("0") long start,
            @Default("ZipArchive::LENGTH_TO_END") long length,
            @Default("ZipArchive::FL_OVERWRITE") long flags) {
        if (Streams.checkPath(filepath, 1).isEmpty()) throw BuiltinErrors.newArgumentValueError(1, "must not be empty");
        OverlayFileSystem files = OverlayFileSystem.of(getContext());
        String path = files.normalizePath(filepath);
        String name = entryname.isEmpty() ? filepath : entryname;
        try {
            Stat stat = files.stat(path, false);
            long size = length > 0 ? length : stat.get(Stat.Field.SIZE) - start;
            if (start < 0 || size < 0 || size > stat.get(Stat.Field.SIZE) - start) return recordStatus(Status.INVALID);
            return addItem(
                    name,
                    flags,
                    new Member(
                            name,
                            false,
                            size,
                            stat.get(Stat.Field.MTIME),
                            (int) stat.get(Stat.Field.MODE) & 0777,
                            "",
                            () -> {
                                InputStream input = files.isBundledFile(path)
                                        ? new ByteArrayInputStream(files.readBundled(path))
                                        : Files.newInputStream(files.resolveOnDisk(path));
                                input.skipNBytes(start);
                                return BoundedInputStream.builder()
                                        .setInputStream(input)
                                        .setMaxCount(size)
                                        .get();
                            }));
        } catch (IOException e) {
            BuiltinErrors.raiseWarning(OsError.getReason(e));
            return false;
        }
    }

    @Builtin(value = "deleteIndex", flags = Flags.TENTATIVE)
    public boolean deleteIndex(long index) {
        return updateItem(index, item -> requireArchive().deleteItem((int) index, item));
    }

    @Builtin(value = "deleteName", flags = Flags.TENTATIVE)
    public boolean deleteName(String name) {
        return deleteIndex(findIndex(name, 0));
    }

    @Builtin(value = "renameIndex", flags = Flags.TENTATIVE)
    public boolean renameIndex(long index, @Named("new_name") String newName) {
        if (newName.isEmpty()) throw BuiltinErrors.newArgumentValueError(2, "must not be empty");
        int existing = requireArchive().findIndex(newName);
        if (existing >= 0 && existing != index) return recordStatus(Status.EXISTS);
        return updateItem(index, item -> requireArchive().renameItem((int) index, item, newName));
    }

    @Builtin(value = "renameName", flags = Flags.TENTATIVE)
    public boolean renameName(String name, @Named("new_name") String newName) {
        return renameIndex(findIndex(name, 0), newName);
    }

    @Builtin(value = "setCompressionIndex", flags = Flags.TENTATIVE)
    public boolean setCompressionIndex(long index, long method, @Default("0") long compflags) {
        if (method != -1 && method != ZipEntry.STORED && method != ZipEntry.DEFLATED)
            return recordStatus(Status.UNSUPPORTED_METHOD);
        return updateItem(
                index,
                item -> item.attributes.setMethod(method == ZipEntry.STORED ? ZipEntry.STORED : ZipEntry.DEFLATED));
    }

    @Builtin(value = "setCompressionName", flags = Flags.TENTATIVE)
    public boolean setCompressionName(String name, long method, @Default("0") long compflags) {
        return setCompressionIndex(findIndex(name, 0), method, compflags);
    }

    @Builtin(value = "setMtimeIndex", flags = Flags.TENTATIVE)
    public boolean setMtimeIndex(long index, long timestamp, @Default("0") long flags) {
        return updateItem(index, item -> item.attributes.setTime(1000 * Math.clamp(timestamp, 0, 1L << 32)));
    }

    @Builtin(value = "setMtimeName", flags = Flags.TENTATIVE)
    public boolean setMtimeName(String name, long timestamp, @Default("0") long flags) {
        return setMtimeIndex(findIndex(name, 0), timestamp, flags);
    }

    @Builtin(value = "setExternalAttributesIndex", flags = Flags.TENTATIVE)
    public boolean setExternalAttributesIndex(long index, long opsys, long attr, @Default("0") long flags) {
        return updateItem(index, item -> item.attributes.setExternalAttributes(attr & 0xffffffffL));
    }

    @Builtin(value = "setExternalAttributesName", flags = Flags.TENTATIVE)
    public boolean setExternalAttributesName(String name, long opsys, long attr, @Default("0") long flags) {
        return setExternalAttributesIndex(findIndex(name, 0), opsys, attr, flags);
    }

    @Builtin(value = "setArchiveComment", flags = Flags.TENTATIVE)
    public boolean setArchiveComment(String comment) {
        OpenArchive open = requireArchive();
        if (comment.length() > 0xffff) throw BuiltinErrors.newArgumentValueError(1, "must be less than 65535 bytes");
        if (open.readOnly) return recordStatus(Status.READ_ONLY);
        open.comment = comment;
        open.modified = true;
        return recordStatus(Status.OK);
    }
}
