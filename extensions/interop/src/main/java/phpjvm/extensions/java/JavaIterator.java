package phpjvm.extensions.java;

import java.util.Collections;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.Map;
import java.util.stream.BaseStream;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.object.ObjectIterator;

/** Iterates over a Java collection, map, iterator, enumeration or stream. A map's keys are the keys; others count from 0. */
final class JavaIterator extends ObjectIterator {
    private final JavaBridge bridge;
    private final Object source;
    private Iterator<?> iterator = Collections.emptyIterator();
    private boolean isValid;
    private @Nullable Object key;
    private @Nullable Object element;
    private long index;

    JavaIterator(JavaBridge bridge, Object source) {
        this.bridge = bridge;
        this.source = source;
    }

    @Override
    public void rewind() {
        iterator = bridge.callJava(() -> switch (source) {
            case Map<?, ?> map -> map.entrySet().iterator();
            case Iterable<?> iterable -> iterable.iterator();
            case BaseStream<?, ?> stream -> stream.iterator();
            case Enumeration<?> enumeration -> enumeration.asIterator();
            default -> (Iterator<?>) source;
        });
        index = 0;
        moveNext();
    }

    @Override
    public void moveNext() {
        isValid = bridge.callJava(() -> {
            if (!iterator.hasNext()) return false;
            element = iterator.next();
            key = index++;
            if (source instanceof Map && element instanceof Map.Entry<?, ?> entry) {
                key = entry.getKey();
                element = entry.getValue();
            }
            return true;
        });
    }

    @Override
    public boolean isValid() {
        return isValid;
    }

    @Override
    public Object getCurrent() {
        return bridge.toPhp(element);
    }

    @Override
    public Object getKey() {
        return bridge.toPhp(key);
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {}
}
