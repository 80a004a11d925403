package phpjvm.stdlib.standard.stream;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.NativePaths;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.standard.disk.Stat;
import phpjvm.stdlib.standard.disk.TempFiles;
import phpjvm.stdlib.standard.disk.Umask;
import phpjvm.stdlib.standard.os.ChannelDescriptors;
import phpjvm.stdlib.standard.os.Deadline;
import phpjvm.stdlib.standard.os.Descriptor;
import phpjvm.stdlib.standard.os.OsConstants;
import phpjvm.stdlib.standard.os.OsError;

/** An open file on the disk. */
public final class FileBackend extends StreamBackend {
    /** Limits each request, because the JDK copies through a cached native buffer of the request's size. */
    private static final int MAX_IO_SIZE = 1 << 18;

    public final Path path;
    private final Context context;
    private final StatCache statCache;
    private final FileChannel channel;
    /** A separate channel in append mode, because a FileChannel cannot both read and append. */
    private final FileChannel writer;

    private final boolean readable;
    private final boolean writable;
    private final boolean appends;
    private final Object identity;
    private final boolean special;
    private boolean seekable = true;
    private boolean temporary;
    private boolean blocking = true;
    private final boolean closesOnExec;

    /** A duplicate of the channel's descriptor, created when a system call first needs it. */
    private @Nullable Descriptor descriptor;

    /** True once {@link #getDescriptor} has returned the descriptor, so that a child process may share its lock. */
    private boolean isShared;

    /** Opens {@code path} with the fopen() {@code mode}. */
    FileBackend(Context context, Path path, String mode) throws IOException {
        this.context = context;
        this.path = path;
        statCache = Streams.of(context).statCache;
        char kind = mode.charAt(0);
        readable = kind == 'r' || mode.contains("+");
        writable = kind != 'r' || mode.contains("+");
        appends = kind == 'a';
        closesOnExec = mode.contains("e");
        writer = openChannel(kind);
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            identity = attributes.fileKey();
            special = attributes.isOther();
            channel = appends && readable ? FileChannel.open(path) : writer;
        } catch (IOException e) {
            writer.close();
            throw e;
        }
        if (special) seekable = seek(0, PhpStream.CURRENT) >= 0;
    }

    /** Creates a temporary file that is deleted when it is closed. */
    public static FileBackend createTemporary(Context context) throws IOException {
        String name = TempFiles.createFile(context, TempFiles.getTempDirectory(context), "php");
        FileBackend backend = new FileBackend(context, NativePaths.toPath(name), "r+");
        backend.temporary = true;
        return backend;
    }

    private FileChannel openChannel(char kind) throws IOException {
        Set<OpenOption> options = new HashSet<>();
        if (readable && !appends) options.add(StandardOpenOption.READ);
        if (writable) options.add(appends ? StandardOpenOption.APPEND : StandardOpenOption.WRITE);
        if (kind == 'r') return FileChannel.open(path, options);
        options.add(kind == 'x' ? StandardOpenOption.CREATE_NEW : StandardOpenOption.CREATE);
        if (kind == 'w') options.add(StandardOpenOption.TRUNCATE_EXISTING);
        statCache.clear();
        Umask umask = Umask.of(context);
        if (!umask.isChanged() || Files.exists(path)) return FileChannel.open(path, options);
        FileChannel created = FileChannel.open(path, options, umask.getCreationAttribute(0666));
        umask.applyMode(path, 0666);
        return created;
    }

    @Override
    public String getStreamType() {
        return "STDIO";
    }

    @Override
    protected int read(byte[] target, int offset, int length) {
        if (!readable) return super.read(target, offset, length);
        statCache.clear();
        if (special) context.output.flush();
        try {
            if (wouldBlock(OsConstants.POLLIN)) return 0;
            int count = channel.read(ByteBuffer.wrap(target, offset, Math.min(length, MAX_IO_SIZE)));
            eof = count < 0;
            return Math.max(count, 0);
        } catch (IOException e) {
            eof = true;
            return reportIoError("Read", length, e);
        }
    }

    @Override
    protected int write(String bytes) {
        if (!writable) return super.write(bytes);
        statCache.clear();
        int done = 0;
        try {
            while (done < bytes.length()) {
                if (wouldBlock(OsConstants.POLLOUT)) break;
                int maxSize = blocking || seekable ? MAX_IO_SIZE : Descriptor.ATOMIC_WRITE_SIZE;
                String chunk = bytes.substring(done, done + Math.min(bytes.length() - done, maxSize));
                done += writer.write(ByteBuffer.wrap(Bytes.toArray(chunk)));
            }
            if (writer != channel && seekable) channel.position(channel.size());
            return done;
        } catch (IOException e) {
            return done > 0 ? done : reportIoError("Write", bytes.length(), e);
        }
    }

    private boolean wouldBlock(int events) throws IOException {
        return !blocking && !seekable && !getDescriptor().waitUntilReady(events, Deadline.IMMEDIATE);
    }

    @Override
    protected boolean returnsBufferedBytesEarly() {
        return !seekable;
    }

    @Override
    protected boolean fillsRequests() {
        return seekable;
    }

    @Override
    public boolean isSeekable() {
        return seekable;
    }

    @Override
    protected long seek(long offset, int whence) {
        return seekChannel(channel, offset, whence);
    }

    static long seekChannel(FileChannel channel, long offset, int whence) {
        if (whence < PhpStream.SET || whence > PhpStream.END) return FAILED;
        try {
            long target = offset
                    + (whence == PhpStream.SET ? 0 : whence == PhpStream.END ? channel.size() : channel.position());
            if (target < 0) return FAILED;
            channel.position(target);
            return target;
        } catch (IOException _) {
            return FAILED;
        }
    }

    @Override
    long getSizeHint() {
        try {
            return readable ? channel.size() : 0;
        } catch (IOException _) {
            return 0;
        }
    }

    @Override
    protected boolean flush() {
        statCache.clear();
        return true;
    }

    @Override
    public @Nullable Stat stat() {
        try {
            return isAtPath()
                    ? Stat.of(path, false)
                    : Stat.ofDescriptor(openDescriptor().getNumber());
        } catch (IOException _) {
            return null;
        }
    }

    private boolean isAtPath() {
        try {
            return identity.equals(
                    Files.readAttributes(path, BasicFileAttributes.class).fileKey());
        } catch (IOException _) {
            return false;
        }
    }

    @Override
    public boolean canTruncate() {
        return true;
    }

    @Override
    public boolean truncate(long size) {
        if (!writable) return false;
        statCache.clear();
        try {
            long position = channel.position();
            long missing = size - writer.size();
            // FileChannel.truncate() cannot extend a file, so write its last byte instead.
            if (missing <= 0) writer.truncate(size);
            else if (!appends) writer.write(ByteBuffer.allocate(1), size - 1);
            else while (missing > 0) missing -= writer.write(ByteBuffer.allocate((int) Math.min(missing, MAX_IO_SIZE)));
            channel.position(position);
            return true;
        } catch (IOException _) {
            return false;
        }
    }

    /** Flushes the file to the storage device. Returns false on failure. */
    public boolean sync(boolean withMetadata) {
        try {
            writer.force(withMetadata);
            return true;
        } catch (IOException _) {
            return false;
        }
    }

    @Override
    public boolean canLock() {
        return true;
    }

    @Override
    public LockResult lock(long operation) {
        LockResult result;
        try {
            result = FileLocks.applyOperation(context, openDescriptor(), operation);
        } catch (IOException _) {
            return LockResult.FAILED;
        }
        List<FileBackend> inheritable = Streams.of(context).inheritableLocks;
        if (result == LockResult.DONE && !closesOnExec && !inheritable.contains(this)) inheritable.add(this);
        return result;
    }

    @Override
    public Descriptor getDescriptor() throws IOException {
        isShared = true;
        return openDescriptor();
    }

    private Descriptor openDescriptor() throws IOException {
        if (descriptor == null) {
            int accessMode =
                    !writable ? OsConstants.O_RDONLY : readable && !appends ? OsConstants.O_RDWR : OsConstants.O_WRONLY;
            descriptor = ChannelDescriptors.duplicateDescriptor(writer, !special, identity, accessMode);
        }
        return descriptor;
    }

    /** A regular file is always ready. */
    @Override
    @Nullable
    Descriptor getPollableDescriptor() throws IOException {
        return special ? getDescriptor() : null;
    }

    OutputStream toOutputStream() {
        return writable ? Channels.newOutputStream(writer) : OutputStream.nullOutputStream();
    }

    @Override
    public @Nullable Boolean setOption(Option option, long first, Object second) {
        if (option != Option.BLOCKING) return null;

        blocking = first != 0;
        return true;
    }

    @Override
    protected boolean isBlocking() {
        return blocking;
    }

    @Override
    public boolean isSelectable() {
        return true;
    }

    @Override
    public boolean isTerminal() {
        try {
            return special && getDescriptor().isTerminal();
        } catch (IOException _) {
            return false;
        }
    }

    @Override
    protected void close() {
        Streams streams = Streams.of(context);
        streams.stdio.releaseNumber(this);
        streams.inheritableLocks.remove(this);
        if (descriptor != null) {
            // A child that another context is spawning has a copy of the descriptor until exec, and would keep the
            // lock.
            if (!isShared) FileLocks.applyOperation(context, descriptor, StreamConstants.LOCK_UN);
            descriptor.close();
        }
        try (writer;
                channel) {
            if (temporary) Files.deleteIfExists(path);
        } catch (IOException e) {
            BuiltinErrors.raiseNotice("Close failed with errno=" + OsError.getErrno(e) + " " + OsError.getReason(e));
        }
    }
}
