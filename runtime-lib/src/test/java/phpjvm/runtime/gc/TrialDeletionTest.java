package phpjvm.runtime.gc;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import phpjvm.runtime.array.PhpArray;

class TrialDeletionTest {
    @Property(seed = "1", tries = 300)
    void findsUnreachableNodesAndRestoresRefCounts(@ForAll long seed) {
        Random random = new Random(seed);
        List<PhpArray> nodes = createArrays(1 + random.nextInt(30));
        for (int edges = random.nextInt(nodes.size() * 2); edges > 0; edges--)
            nodes.get(random.nextInt(nodes.size())).append(nodes.get(random.nextInt(nodes.size())));
        Set<RefCounted> garbage = new HashSet<>(nodes);
        List<RefCounted> roots = new ArrayList<>();
        for (PhpArray node : nodes) {
            if (random.nextInt(8) == 0) removeReachable(RefCounts.retainAndGet(node), garbage);
            // An unowned value is in use.
            if (node.getRefCount() == 0) removeReachable(node, garbage);
            else roots.add(node);
        }
        List<Integer> refCounts = nodes.stream().map(RefCounted::getRefCount).toList();

        List<RefCounted> actual = TrialDeletion.findGarbage(roots, null);

        assertEquals(garbage, new HashSet<>(actual));
        assertEquals(garbage.size(), actual.size());
        assertEquals(refCounts, nodes.stream().map(RefCounted::getRefCount).toList());
    }

    @Test
    void findsLongCycleWithoutRecursion() {
        List<PhpArray> cycle = createArrays(200_000);
        for (int i = 0; i < cycle.size(); i++) cycle.get(i).append(cycle.get((i + 1) % cycle.size()));
        assertEquals(cycle, TrialDeletion.findGarbage(List.of(cycle.get(0)), null));
    }

    @Test
    void rootBufferRemovesValuesWithEqualMarks() {
        List<PhpArray> values = createArrays(140_000);
        RootBuffer buffer = new RootBuffer();
        for (PhpArray value : values) buffer.add(RefCounts.retainAndGet(value));
        for (PhpArray value : values.subList(1, values.size())) buffer.remove(value);
        assertEquals(values.subList(0, 1), buffer.drainRoots());
    }

    private static List<PhpArray> createArrays(int count) {
        return Stream.generate(PhpArray::new).limit(count).toList();
    }

    private static void removeReachable(RefCounted from, Set<RefCounted> remaining) {
        if (remaining.remove(from))
            from.forEachOwned(child -> removeReachable((RefCounted) Objects.requireNonNull(child), remaining));
    }
}
