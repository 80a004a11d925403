package phpjvm.runtime.gc;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Resource;

/**
 * Finds garbage cycles by Bacon and Rajan's trial deletion. It subtracts the references internal to the subgraph
 * reachable from the roots; a value is garbage unless it then has a positive count or is reachable from one that has.
 * It runs no PHP code and restores every reference count.
 */
final class TrialDeletion implements Traceable.ReferenceVisitor {
    private enum Phase {
        MARK_GRAY,
        SCAN_BLACK,
        COLLECT_WHITE
    }

    /** If not null, a WeakMap value is treated as owned by its key instead of by the map. */
    private final ObjectStore.@Nullable FreeListener weakMapIndex;

    private final ArrayDeque<RefCounted> worklist = new ArrayDeque<>();
    private final List<RefCounted> reached = new ArrayList<>();
    private Phase phase = Phase.MARK_GRAY;

    /** In PHP's order of collection, the first child precedes the worklist. */
    private @Nullable RefCounted firstChild;

    private TrialDeletion(ObjectStore.@Nullable FreeListener weakMapIndex) {
        this.weakMapIndex = weakMapIndex;
    }

    /** Returns the garbage among {@code roots}, followed by the garbage reachable from them. */
    static List<RefCounted> findGarbage(List<RefCounted> roots, ObjectStore.@Nullable FreeListener weakMapIndex) {
        TrialDeletion trial = new TrialDeletion(weakMapIndex);
        trial.markGrayFrom(roots);
        trial.scanBlack();
        return trial.collectWhite(roots);
    }

    private void markGrayFrom(List<RefCounted> roots) {
        for (RefCounted root : roots) markGray(root);
        for (int i = 0; i < reached.size(); i++) visitChildren(reached.get(i));
    }

    private void markGray(RefCounted value) {
        if (value.gcMark == CycleCollector.GRAY) return;
        value.gcMark = CycleCollector.GRAY;
        reached.add(value);
    }

    private void scanBlack() {
        phase = Phase.SCAN_BLACK;
        for (RefCounted value : reached) {
            if (value.gcMark != CycleCollector.GRAY || value.refCount == 0) continue;
            value.gcMark = CycleCollector.UNBUFFERED;
            visitChildren(value);
            while (!worklist.isEmpty()) visitChildren(worklist.pop());
        }
    }

    private List<RefCounted> collectWhite(List<RefCounted> roots) {
        phase = Phase.COLLECT_WHITE;
        List<RefCounted> garbage = new ArrayList<>();
        // As in PHP, the last garbage root takes the position of a live one, which determines the order of destructors.
        for (int index = 0, end = roots.size(); index < end; index++) {
            RefCounted root = roots.get(index);
            while (root.gcMark != CycleCollector.GRAY && end - 1 > index) root = roots.get(--end);
            if (root.gcMark == CycleCollector.GRAY) garbage.add(root);
        }
        List<RefCounted> visited = new ArrayList<>();
        for (RefCounted root : garbage) {
            if (root.gcMark != CycleCollector.GRAY) continue;
            root.gcMark = CycleCollector.WHITE;
            for (RefCounted value = root; value != null; value = firstChild != null ? firstChild : worklist.poll()) {
                firstChild = null;
                visited.add(value);
                visitChildren(value);
            }
        }
        for (RefCounted root : garbage) root.gcMark = CycleCollector.UNBUFFERED;
        for (RefCounted value : visited) {
            if (value.gcMark == CycleCollector.WHITE) garbage.add(value);
            value.gcMark = CycleCollector.UNBUFFERED;
        }
        return garbage;
    }

    private void visitChildren(RefCounted owner) {
        if (weakMapIndex == null || !(owner instanceof ObjectStore.WeaklyKeyed)) owner.forEachOwned(this);
        if (weakMapIndex != null && owner instanceof PhpObject key) weakMapIndex.forEachValueForKey(key, this);
    }

    @Override
    public void visit(@Nullable Object child) {
        // Closing a resource may run PHP code, so the resource and the values that it owns must outlive the garbage.
        if (!(child instanceof RefCounted value) || value instanceof Resource) return;
        boolean isGray = value.gcMark == CycleCollector.GRAY;
        if (value.refCount < 0 && !isGray) return;
        if (phase == Phase.MARK_GRAY) {
            value.refCount--;
            markGray(value);
            return;
        }
        value.refCount++;
        if (!isGray) return;
        value.gcMark = phase == Phase.SCAN_BLACK ? CycleCollector.UNBUFFERED : CycleCollector.WHITE;
        if (phase == Phase.COLLECT_WHITE && firstChild == null) firstChild = value;
        else worklist.push(value);
    }
}
