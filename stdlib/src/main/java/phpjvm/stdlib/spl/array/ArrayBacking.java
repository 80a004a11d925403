package phpjvm.stdlib.spl.array;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Ref;

/** Stores the elements in an array, which it owns. */
final class ArrayBacking extends Backing {
    private PhpArray array;

    ArrayBacking(PhpArray array) {
        this.array = RefCounts.retainAndGet(array);
    }

    private PhpArray separateArray() {
        array = array.separateIfShared();
        return array;
    }

    @Override
    int nextPosition(int position) {
        return array.getNextPosition(position);
    }

    @Override
    int findNthPosition(long skipped) {
        return array.isPacked() ? array.findPosition(skipped) : super.findNthPosition(skipped);
    }

    @Override
    int findPosition(Object key) {
        return array.findPosition(key);
    }

    @Override
    Object keyAt(int position) {
        return array.getKeyAt(position);
    }

    @Override
    Object valueAt(int position) {
        return array.getValueAt(position);
    }

    @Override
    Ref referenceAt(int position) {
        return separateArray().makeReferenceAt(position);
    }

    @Override
    void setAt(int position, Object value) {
        separateArray().setAt(position, value);
    }

    @Override
    int insertElement(@Nullable Object key, Object value) {
        if (key == null) separateArray().append(value);
        else separateArray().put(key, value);
        return array.getLastPosition();
    }

    @Override
    Object takeAt(int position) {
        return separateArray().removeAt(position);
    }

    @Override
    int getSize() {
        return array.size();
    }

    @Override
    PhpArray toArray() {
        return array;
    }

    @Override
    void reorderElements(PhpArray sorted) {
        PhpArray old = array;
        array = RefCounts.retainAndGet(sorted);
        old.release();
    }
}
