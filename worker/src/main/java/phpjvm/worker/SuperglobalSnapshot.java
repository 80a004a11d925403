package phpjvm.worker;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.Superglobals;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.gc.Traceable;
import phpjvm.runtime.value.Cell;

/** The superglobals of a worker script as they were before its first request. */
public final class SuperglobalSnapshot implements Traceable {
    private static final List<String> NAMES =
            List.of("_GET", "_POST", "_COOKIE", "_FILES", "_SERVER", "_ENV", "_REQUEST", "_SESSION");

    private final List<SavedVariable> variables = new ArrayList<>();

    /** A superglobal and its retained value, or null if it was undefined. */
    private record SavedVariable(Cell cell, @Nullable Object value) {}

    public SuperglobalSnapshot(Context context) {
        for (String name : NAMES) {
            Cell cell = Superglobals.getCell(context, name);
            Object value = cell.get();
            RefCounts.retain(value);
            variables.add(new SavedVariable(cell, value));
        }
    }

    /** Restores the saved values, and adds the displaced ones to {@code owned} for the caller to release. */
    void restoreValues(List<Object> owned, boolean restoresEnv) {
        for (SavedVariable saved : variables) {
            Cell cell = saved.cell;
            if (cell.value == saved.value || (!restoresEnv && cell.name.equals("_ENV"))) continue;
            if (cell.value != null) owned.add(cell.value);
            RefCounts.retain(saved.value);
            cell.value = saved.value;
        }
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        for (SavedVariable saved : variables) visitor.visit(saved.value);
    }
}
