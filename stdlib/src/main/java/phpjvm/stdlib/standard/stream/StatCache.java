package phpjvm.stdlib.standard.stream;

import org.jspecify.annotations.Nullable;
import phpjvm.stdlib.standard.disk.Stat;

/** PHP's stat cache: the last stat() result and the last lstat() result. File modifications clear it. */
public final class StatCache {
    private @Nullable Entry file;
    private @Nullable Entry link;

    private record Entry(String url, Stat stat) {}

    public void clear() {
        file = null;
        link = null;
    }

    @Nullable
    Stat findEntry(String url, boolean noFollow) {
        Entry entry = noFollow ? link : file;
        return entry != null && entry.url.equals(url) ? entry.stat : null;
    }

    void putEntry(String url, boolean noFollow, Stat stat) {
        Entry entry = new Entry(url, stat);
        if (noFollow) link = entry;
        if (!noFollow || !stat.isLink()) file = entry;
    }
}
