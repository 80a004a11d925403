package phpjvm.stdlib.standard.stream;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.gc.RefCounts;

/** A directory backend that calls the methods of a user-space wrapper. */
final class UserDirectory extends DirectoryBackend {
    private final UserHandler handler;

    UserDirectory(UserHandler handler) {
        this.handler = handler;
    }

    @Override
    public String getStreamType() {
        return "user-space-dir";
    }

    @Override
    public @Nullable String readEntry() {
        Object result = handler.callRequiredMethod("dir_readdir");
        return result == null || result instanceof Boolean ? null : UserHandler.toStr(result);
    }

    @Override
    public void rewind() {
        RefCounts.freeIfUnowned(handler.callMethod("dir_rewinddir"));
    }

    @Override
    protected void close() {
        RefCounts.freeIfUnowned(handler.callMethod("dir_closedir"));
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        visitor.visit(handler.object);
    }
}
