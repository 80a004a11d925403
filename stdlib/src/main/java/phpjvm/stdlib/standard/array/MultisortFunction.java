package phpjvm.stdlib.standard.array;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.ByReference;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.PreferRef;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Ref;

/** Implements array_multisort(). */
public final class MultisortFunction {
    private MultisortFunction() {}

    /** An array argument with its sort direction and flags. */
    private static final class Column {
        final Ref variable;
        final PhpArray array;

        @Nullable
        Long direction;

        @Nullable
        Long flags;

        Column(Ref variable) {
            this.variable = variable;
            this.array = (PhpArray) variable.value;
        }

        HybridSort createSorter() {
            return new FlagSort(
                    FlagSort.getValues(array),
                    flags == null ? SortFunctions.SORT_REGULAR : flags,
                    direction != null && direction == SortFunctions.SORT_DESC);
        }
    }

    @Builtin("array_multisort")
    @PhpType("true")
    public static boolean multisort(@PreferRef Ref array, @PreferRef @ByReference @PhpType("") Object... rest) {
        List<Column> columns = new ArrayList<>();
        for (int i = 0; i <= rest.length; i++) parseArgument(i == 0 ? array : (Ref) rest[i - 1], i + 1, columns);
        int size = columns.get(0).array.size();
        for (Column column : columns) {
            if (column.array.size() != size) throw Errors.newValueError("Array sizes are inconsistent");
        }
        Object[] retained = new Object[columns.size()];
        for (int i = 0; i < retained.length; i++) retained[i] = RefCounts.retainAndGet(columns.get(i).array);
        try {
            int[] order = sortRows(columns, size);
            for (Column column : columns) {
                int[] positions = Entries.getPositions(column.array);
                PhpArray sorted = new PhpArray(size);
                for (int index : order) Entries.mergeEntry(sorted, column.array, positions[index]);
                column.variable.set(sorted);
            }
        } finally {
            UnwindException.throwIfPending(RefCounts.releaseAll(null, retained, 0, retained.length));
        }
        return true;
    }

    private static void parseArgument(Ref argument, int number, List<Column> columns) {
        if (argument.value instanceof PhpArray) {
            columns.add(new Column(argument));
            return;
        }
        if (!(argument.get() instanceof Long flag)) {
            throw BuiltinErrors.newArgumentTypeError(number, "must be an array or a sort flag");
        }
        Column column = columns.isEmpty() ? null : columns.getLast();
        long kind = flag & ~SortFunctions.SORT_FLAG_CASE;
        if (kind < SortFunctions.SORT_REGULAR || kind > SortFunctions.SORT_NATURAL) {
            throw BuiltinErrors.newArgumentValueError(number, "must be a valid sort flag");
        }
        boolean isDirection = kind == SortFunctions.SORT_ASC || kind == SortFunctions.SORT_DESC;
        if (column == null || (isDirection ? column.direction : column.flags) != null) {
            throw BuiltinErrors.newArgumentTypeError(
                    number, "must be an array or a sort flag that has not already been specified");
        }
        if (isDirection) column.direction = flag;
        else column.flags = flag;
    }

    private static int[] sortRows(List<Column> columns, int size) {
        HybridSort[] orderings = new HybridSort[columns.size()];
        for (int i = 0; i < orderings.length; i++) orderings[i] = columns.get(i).createSorter();
        HybridSort rows = new HybridSort() {
            @Override
            int compare(int left, int right) {
                int order = 0;
                for (int i = 0; order == 0 && i < orderings.length; i++) order = orderings[i].compare(left, right);
                return order;
            }
        };
        return rows.sortIndexes(size, true);
    }
}
