package phpjvm.extensions.java.convert;

import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An unmodifiable Java copy of a PHP array. Unlike a collection that Java owns, it may be copied again to another type. */
public sealed interface ArrayCopy {
    Collection<@Nullable Object> values();

    /** The copy of a list. */
    final class OfList extends AbstractList<@Nullable Object> implements ArrayCopy, RandomAccess {
        private final List<@Nullable Object> items;

        OfList(List<@Nullable Object> items) {
            this.items = items;
        }

        @Override
        public @Nullable Object get(int index) {
            return items.get(index);
        }

        @Override
        public int size() {
            return items.size();
        }

        @Override
        public Collection<@Nullable Object> values() {
            return this;
        }
    }

    /** The copy of any other array, in its order. */
    final class OfMap extends AbstractMap<Object, @Nullable Object> implements ArrayCopy {
        private final Map<Object, @Nullable Object> entries;

        OfMap(Map<Object, @Nullable Object> entries) {
            this.entries = Collections.unmodifiableMap(entries);
        }

        @Override
        public @Nullable Object get(Object key) {
            return entries.get(key);
        }

        @Override
        public boolean containsKey(Object key) {
            return entries.containsKey(key);
        }

        @Override
        public Set<Map.Entry<Object, @Nullable Object>> entrySet() {
            return entries.entrySet();
        }
    }
}
