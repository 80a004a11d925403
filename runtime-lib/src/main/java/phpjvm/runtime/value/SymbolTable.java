package phpjvm.runtime.value;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.lazy.Thunk;

/** Variables by name. A name's cell is never replaced, so compiled code looks it up once. */
public final class SymbolTable extends RefCounted {
    private final Map<String, Cell> cells = new LinkedHashMap<>();

    /** Fast path for static variables, which are looked up on each call. Most functions have at most one. */
    private @Nullable Cell first;

    public Cell getCell(String name) {
        return first != null && first.name == name ? first : findOrAddCell(name);
    }

    @OutOfLine
    private Cell findOrAddCell(String name) {
        Cell cell = cells.get(name);
        if (cell == null) {
            cell = new Cell(name);
            if (first == null) first = cell;
            cells.put(name, cell);
        }
        return cell;
    }

    public @Nullable Cell findCell(String name) {
        return cells.get(name);
    }

    /** Returns the value of the variable {@code name}, or null if it is undefined. */
    public @Nullable Object get(String name) {
        Cell cell = cells.get(name);
        return cell == null ? null : cell.get();
    }

    /** Returns all cells, including undefined ones, in creation order. */
    public List<Cell> getCells() {
        return new ArrayList<>(cells.values());
    }

    /** Returns the defined variables, preserving references. */
    public PhpArray toArray() {
        // Force lazy parameters first, because they may throw and the array would leak.
        for (Cell cell : getCells()) if (cell.value instanceof Thunk) cell.get();
        PhpArray array = new PhpArray();
        for (Cell cell : getCells()) {
            Object value = cell.value instanceof Ref ref && ref.refCount > 1 ? ref : cell.get();
            if (value != null) array.put(cell.name, value);
        }
        return array;
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        for (Cell cell : cells.values()) visitor.visit(cell.value);
    }

    @Override
    public @Nullable UnwindException releaseContents(@Nullable UnwindException pending) {
        return RefCounts.releaseOwned(pending, this);
    }
}
