package phpjvm.stdlib.standard.stream;

import java.util.Arrays;
import phpjvm.runtime.MemoryLimit;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.standard.disk.Stat;

/** The backend of php://memory. */
public class MemoryBackend extends StreamBackend {
    /** The stream_type of stream_get_meta_data(). */
    String streamType = "MEMORY";

    private final boolean writable;
    private final boolean appends;
    private byte[] bytes;
    private int size;
    private long position;

    /** Creates a backend; {@code mode} is a result of {@link #normalizeMode}. */
    public MemoryBackend(byte[] contents, String mode) {
        bytes = contents;
        size = contents.length;
        writable = !mode.startsWith("r");
        appends = mode.startsWith("a");
    }

    static String normalizeMode(String requestedMode) {
        if (requestedMode.contains("a")) return "a+b";
        return requestedMode.contains("w")
                        || requestedMode.contains("+")
                        || requestedMode.contains("x")
                        || requestedMode.contains("c")
                ? "w+b"
                : "rb";
    }

    @Override
    public String getStreamType() {
        return streamType;
    }

    @Override
    protected int read(byte[] target, int offset, int length) {
        if (position >= size) {
            eof = true;
            return 0;
        }
        int count = Math.min(length, size - (int) position);
        System.arraycopy(bytes, (int) position, target, offset, count);
        position += count;
        return count;
    }

    @Override
    protected int write(String data) {
        if (!writable) return FAILED;
        if (appends) position = size;
        if (position > size - data.length()) resize(Math.min(position, Integer.MAX_VALUE) + data.length());
        position += ByteQueue.copyBytes(data, bytes, (int) position);
        return data.length();
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        if (writable) visitor.visitBuffer(size);
    }

    private void resize(long newSize) {
        if (newSize > bytes.length) MemoryLimit.checkGrowth(newSize);
        if (newSize > ByteQueue.MAX_CAPACITY) throw new OutOfMemoryError();
        if (newSize > bytes.length)
            bytes = Arrays.copyOf(bytes, (int) Math.min(ByteQueue.MAX_CAPACITY, Math.max(newSize, 2L * size)));
        if (newSize < size) Arrays.fill(bytes, (int) newSize, size, (byte) 0);
        size = (int) newSize;
    }

    String getContents() {
        return Bytes.of(bytes, 0, size);
    }

    @Override
    protected boolean fillsRequests() {
        return true;
    }

    @Override
    boolean isUnbuffered() {
        return true;
    }

    @Override
    public boolean isSeekable() {
        return true;
    }

    @Override
    protected long seek(long offset, int whence) {
        long target = offset + (whence == PhpStream.SET ? 0 : whence == PhpStream.END ? size : position);
        if (target < 0 || whence < PhpStream.SET || whence > PhpStream.END) return FAILED;
        position = target;
        return target;
    }

    @Override
    long getSizeHint() {
        return size;
    }

    @Override
    public Stat stat() {
        return Stat.ofVirtualFile(Stat.REGULAR | (writable ? 0666 : 0444), size);
    }

    @Override
    public boolean canTruncate() {
        return true;
    }

    @Override
    public boolean truncate(long newSize) {
        if (!writable) return false;
        if (newSize < size) position = Math.min(position, newSize);
        resize(newSize);
        return true;
    }
}
