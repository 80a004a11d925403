package phpjvm.property.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Values;

/** Checks that PhpArray behaves like {@link ArrayModel} across all storage transitions. */
class PhpArrayModelTest {
    enum Action {
        APPEND,
        APPEND_MANY,
        PUT,
        PUT_COLLIDING,
        REMOVE,
        POP,
        SHIFT,
        SHIFT_MANY,
        MAKE_REFERENCE,
        MOVE_CURSOR,
        COPY,
        REBUILD,
        SPLICE,
        PIN_OR_UNPIN
    }

    record Step(Action action, int choice) {}

    /** The types of the stored values. INTS and FLOATS keep a list unboxed. */
    enum ValueKind {
        INTS,
        FLOATS,
        ANY
    }

    /** Each run uses a random subset of the actions; otherwise arrays would rarely remain packed. */
    @Provide
    Arbitrary<List<Step>> steps() {
        return Arbitraries.of(Action.class)
                .set()
                .ofMinSize(2)
                .flatMap(actions -> Combinators.combine(
                                Arbitraries.of(actions), Arbitraries.integers().between(0, 999))
                        .as(Step::new)
                        .list()
                        .ofMinSize(1)
                        .ofMaxSize(60));
    }

    @Property(seed = "1", tries = 1500)
    void arrayMatchesModel(@ForAll("steps") List<Step> steps, @ForAll ValueKind valueKind) {
        ModelRun run = new ModelRun(valueKind);
        for (Step step : steps) {
            run.applyAction(step.action(), step.choice());
            run.checkCurrentArray();
        }
        run.checkAllCopies();
    }

    @Property(seed = "2", tries = 4)
    void findsKeysWithCollidingHashes(@ForAll boolean strings, @ForAll Random random) {
        PhpArray array = new PhpArray();
        int count = 1 << 15;
        for (long i = 0; i < count; i++) array.put(createCollidingKey(strings, i), i);
        int removed = random.nextInt(count);
        array.remove(createCollidingKey(strings, removed));
        for (long i = 0; i < count; i++)
            assertEquals(i == removed ? null : i, array.get(createCollidingKey(strings, i)));
    }

    /** "Aa" and "BB" have the same hash code, as do all longs whose upper and lower 32 bits are equal. */
    private static Object createCollidingKey(boolean string, long number) {
        if (!string) return (number + 1) << 32 | (number + 1);
        StringBuilder key = new StringBuilder();
        for (int bit = 0; bit < 15; bit++) key.append((number >> bit & 1) == 0 ? "Aa" : "BB");
        return key.toString();
    }

    private static final class ModelRun {
        private final ValueKind valueKind;

        /** A reference-counted value, used to check that arrays own one reference per stored occurrence. */
        private final Ref probe = RefCounts.retainAndGet(new Ref("probe"));

        private final IdentityHashMap<PhpArray, ArrayModel> modelsByArray = new IdentityHashMap<>();
        private PhpArray array = new PhpArray();
        private ArrayModel model = new ArrayModel();

        /** The position of each key while the array is pinned. */
        private final Map<Object, Integer> pinnedPositions = new HashMap<>();

        ModelRun(ValueKind valueKind) {
            this.valueKind = valueKind;
            modelsByArray.put(array, model);
        }

        private Object createValue(int choice) {
            Object[] values = {(long) choice, choice + 0.5, "v" + choice, Null.NULL, probe};
            return values[valueKind == ValueKind.ANY ? choice % values.length : valueKind.ordinal()];
        }

        private static Object createKey(int choice) {
            return choice % 3 == 0 ? "k" + choice % 20 : (Object) (long) (choice % 20);
        }

        private Object dereferenceValue(@Nullable Object value) {
            return Values.dereference(Objects.requireNonNull(value));
        }

        void applyAction(Action action, int choice) {
            List<Object> keys = model.getKeys();
            Object existingKey = keys.isEmpty() ? createKey(choice) : keys.get(choice % keys.size());
            switch (action) {
                case APPEND -> appendValue(choice);
                case APPEND_MANY -> IntStream.range(0, choice % 50).forEach(this::appendValue);
                case PUT -> putValue(choice % 2 == 0 ? existingKey : createKey(choice), choice);
                case PUT_COLLIDING ->
                    IntStream.range(0, 24).forEach(i -> putValue(createCollidingKey(choice % 2 == 0, i), i));
                case REMOVE -> {
                    array.remove(existingKey);
                    model.remove(existingKey);
                    pinnedPositions.remove(existingKey);
                    assertNull(array.get(existingKey));
                }
                case POP -> {
                    if (keys.isEmpty()) return;
                    assertEquals(dereferenceValue(model.pop()), array.removeLast());
                    pinnedPositions.remove(keys.getLast());
                }
                case SHIFT -> shiftValue();
                case SHIFT_MANY -> IntStream.range(0, choice % 50).forEach(i -> shiftValue());
                case MAKE_REFERENCE -> {
                    if (keys.isEmpty()) return;
                    assertEquals(
                            dereferenceValue(model.entries.get(existingKey)),
                            array.makeReferenceAt(array.findPosition(existingKey))
                                    .get());
                }
                case MOVE_CURSOR -> {
                    model.cursor = choice % (keys.size() + 1);
                    array.moveCursor(model.cursor == keys.size() ? -1 : array.findPosition(keys.get(model.cursor)));
                }
                case COPY -> copyArray(choice % 2 == 0);
                case SPLICE -> spliceValues(choice);
                case REBUILD -> rebuildArray();
                case PIN_OR_UNPIN -> togglePin();
            }
        }

        private void appendValue(int choice) {
            array.append(createValue(choice));
            model.append(createValue(choice));
        }

        private void putValue(Object key, int choice) {
            array.put(key, createValue(choice));
            model.put(key, createValue(choice));
        }

        private void shiftValue() {
            if (model.entries.isEmpty()) return;
            assertEquals(dereferenceValue(model.shift()), array.removeFirst());
            pinnedPositions.clear();
        }

        /** Copies the array and continues with either the copy or the original. The other must remain unchanged. */
        private void copyArray(boolean switchesToCopy) {
            PhpArray copy = array.copy();
            ArrayModel copyModel = model.copy();
            modelsByArray.put(copy, copyModel);
            if (!switchesToCopy) return;
            array = copy;
            model = copyModel;
        }

        private void spliceValues(int choice) {
            List<Object> added = IntStream.range(0, choice / 7 % 4)
                    .mapToObj(i -> createValue(choice + i))
                    .toList();
            PhpArray inserted = PhpArray.of(added.toArray());
            if (array.canSplice(inserted)) {
                List<Object> values = new ArrayList<>(model.entries.values());
                int from = choice % 2 == 0 ? 0 : choice % (values.size() + 1);
                List<Object> run = values.subList(from, Math.min(values.size(), from + choice / 28 % 3));
                modelsByArray.put(array.copySublist(from, run.size()), ArrayModel.ofList(run));
                array.spliceList(from, run.size(), inserted);
                run.clear();
                run.addAll(added);
                model = ArrayModel.ofList(values);
                modelsByArray.put(array, model);
            }
            inserted.freeIfUnowned();
        }

        private void rebuildArray() {
            PhpArray rebuilt = new PhpArray();
            for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position))
                rebuilt.addEntry(array, position);
            rebuilt.copyNextFreeKey(array);
            array.replaceWith(rebuilt);
            model.cursor = 0;
            pinnedPositions.clear();
        }

        private void togglePin() {
            pinnedPositions.clear();
            if (array.isPinned()) {
                array.unpinPositions();
                return;
            }
            array.pinPositions();
            for (Object key : model.getKeys()) pinnedPositions.put(key, array.findPosition(key));
        }

        void checkCurrentArray() {
            assertMatchesModel(array, model);
            pinnedPositions.forEach((key, position) -> assertEquals(position, array.findPosition(key)));
        }

        void checkAllCopies() {
            modelsByArray.forEach(this::assertMatchesModel);
            long stored = modelsByArray.values().stream()
                    .flatMap(each -> each.entries.values().stream())
                    .filter(probe::equals)
                    .count();
            assertEquals(stored + 1, probe.getRefCount());
        }

        private void assertMatchesModel(PhpArray actual, ArrayModel expected) {
            List<Object> keys = expected.getKeys();
            List<Object> forward = new ArrayList<>();
            List<Object> backward = new ArrayList<>();
            for (int position = actual.getFirstPosition(); position >= 0; position = actual.getNextPosition(position))
                forward.add(actual.getKeyAt(position));
            for (int position = actual.getLastPosition();
                    position >= 0;
                    position = actual.getPreviousPosition(position)) backward.add(actual.getKeyAt(position));
            Collections.reverse(backward);
            assertEquals(keys, forward);
            assertEquals(keys, backward);
            assertEquals(keys.size(), actual.size());
            expected.entries.forEach((key, value) -> assertEquals(dereferenceValue(value), actual.get(key)));
            assertEquals(expected.getNextFreeKey(), actual.getNextFreeKey());
            assertEquals(
                    IntStream.range(0, keys.size()).allMatch(i -> keys.get(i).equals((long) i)), actual.isList());
            assertEquals(
                    expected.cursor < keys.size() ? keys.get(expected.cursor) : null,
                    actual.getCursor() < 0 ? null : actual.getKeyAt(actual.getCursor()));
        }
    }
}
