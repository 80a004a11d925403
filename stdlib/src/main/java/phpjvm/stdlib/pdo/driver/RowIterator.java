package phpjvm.stdlib.pdo.driver;

import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.ObjectIterator;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;

/** Iterates over the rows of a statement or result, numbering them from 0. */
public abstract class RowIterator extends ObjectIterator {
    private final PhpObject source;
    private Object row = false;
    private long index = -1;

    protected RowIterator(PhpObject source) {
        this.source = RefCounts.retainAndGet(source);
    }

    /** Returns the next row, or false. */
    protected abstract Object fetchRow();

    /** Moves the source before its first row. Returns false if it cannot go back. */
    protected abstract boolean restartRows();

    @Override
    public final void rewind() {
        if (restartRows()) index = -1;
        if (index < 0) moveNext();
    }

    @Override
    public final boolean isValid() {
        return !row.equals(false);
    }

    @Override
    public final Object getCurrent() {
        return row;
    }

    @Override
    public final Object getKey() {
        return isValid() ? (Object) index : Null.NULL;
    }

    @Override
    public final void moveNext() {
        Object previous = row;
        row = false;
        RefCounts.release(previous);
        row = RefCounts.retainAndGet(fetchRow());
        index++;
    }

    @Override
    public final void forEachOwned(ReferenceVisitor visitor) {
        visitor.visit(row);
        visitor.visit(source);
    }
}
