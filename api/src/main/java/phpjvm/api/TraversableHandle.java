package phpjvm.api;

import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import phpjvm.extensions.java.convert.TraversableIterator;
import phpjvm.runtime.gc.RefCounted;

/** The handle of a generator or another Traversable. It iterates over the values. */
final class TraversableHandle extends PhpHandle implements Iterable<@Nullable Object> {
    TraversableHandle(Session session, RefCounted value) {
        super(session, value);
    }

    @Override
    public Iterator<@Nullable Object> iterator() {
        return new TraversableIterator(HandleTarget.COERCION, new HandleTarget(this), element -> element);
    }
}
