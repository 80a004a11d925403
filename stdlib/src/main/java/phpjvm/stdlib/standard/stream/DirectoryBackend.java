package phpjvm.stdlib.standard.stream;

import org.jspecify.annotations.Nullable;

/** An open directory. */
public abstract class DirectoryBackend extends StreamBackend {
    /** Returns the next entry name, or null after the last. */
    public abstract @Nullable String readEntry();

    public abstract void rewind();

    @Override
    protected int read(byte[] target, int offset, int length) {
        return FAILED;
    }

    @Override
    protected int write(String bytes) {
        return rejectWrite();
    }

    @Override
    public boolean isSeekable() {
        return true;
    }

    @Override
    protected long seek(long offset, int whence) {
        rewind();
        return 0;
    }
}
