package phpjvm.extensions.java.convert;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Iterates over the values of a PHP Traversable. It advances only on demand, so a generator does not run ahead. */
public final class TraversableIterator implements Iterator<@Nullable Object> {
    private final ProxyTarget iterator;
    private final UnaryOperator<@Nullable Object> convertElement;
    private boolean isStarted;
    private @Nullable Boolean hasElement;

    public TraversableIterator(
            Coercion coercion, ProxyTarget traversable, UnaryOperator<@Nullable Object> convertElement) {
        ProxyTarget source = traversable;
        while (!source.isInstanceOf("Iterator"))
            source = Objects.requireNonNull(
                    coercion.findTarget(source.callMethod("getIterator")), "getIterator() must return a Traversable");
        this.iterator = source;
        this.convertElement = convertElement;
    }

    @Override
    public boolean hasNext() {
        if (hasElement == null) {
            iterator.callMethod(isStarted ? "next" : "rewind");
            isStarted = true;
            hasElement = Objects.equals(iterator.callMethod("valid"), true);
        }
        return hasElement;
    }

    @Override
    public @Nullable Object next() {
        if (!hasNext()) throw new NoSuchElementException();
        hasElement = null;
        return convertElement.apply(iterator.callMethod("current"));
    }
}
