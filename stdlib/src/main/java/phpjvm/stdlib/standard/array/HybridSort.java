package phpjvm.stdlib.standard.array;

/**
 * Sorts int items by {@link #compare}: Hoare's quicksort with a sampled median pivot, and insertion sort for short
 * ranges. A program observes the compared pairs through a callback or an inconsistent order, so the thresholds and
 * the probe order reproduce the sequence of callback arguments that PHP's usort() logs.
 */
abstract class HybridSort {
    private static final int MAX_INSERTION_LENGTH = 16;

    /** A range of three up to this many items starts by ordering its first three together. */
    private static final int MAX_SEEDED_LENGTH = 5;

    /** An insertion into at least this many sorted items probes every second one. */
    private static final int MIN_DOUBLE_STRIDE_LENGTH = 6;

    private static final int MIN_FIVE_SAMPLE_LENGTH = 1024;

    private boolean breaksTies;

    abstract int compare(int left, int right);

    /** Sorts {@code items} in place and returns it. If {@code stable}, equal items are ordered by their int value. */
    final int[] sort(int[] items, boolean stable) {
        breaksTies = stable;
        sortRange(items, 0, items.length);
        return items;
    }

    /** Returns the items 0 to {@code count - 1} in sorted order. */
    final int[] sortIndexes(int count, boolean stable) {
        int[] items = new int[count];
        for (int i = 0; i < count; i++) items[i] = i;
        return sort(items, stable);
    }

    private boolean isGreater(int left, int right) {
        int order = compare(left, right);
        return order > 0 || (order == 0 && breaksTies && left > right);
    }

    /** Recurses only into the shorter partition, which bounds the stack depth by the logarithm of the length. */
    private void sortRange(int[] items, int from, int to) {
        int start = from;
        int end = to;
        while (end - start > MAX_INSERTION_LENGTH) {
            int pivotIndex = partitionRange(items, start, end);
            if (pivotIndex - start < end - pivotIndex - 1) {
                sortRange(items, start, pivotIndex);
                start = pivotIndex + 1;
            } else {
                sortRange(items, pivotIndex + 1, end);
                end = pivotIndex;
            }
        }
        sortByInsertion(items, start, end);
    }

    /** Returns the final index of the pivot. No greater item precedes it, and no lesser item follows it. */
    private int partitionRange(int[] items, int start, int end) {
        int middle = start + (end - start) / 2;
        if (end - start < MIN_FIVE_SAMPLE_LENGTH) {
            sortTriple(items, start, middle, end - 1);
        } else {
            int quarter = (end - start) / 4;
            sortSample(items, start, start + quarter, middle, middle + quarter, end - 1);
        }
        // The sample's extremes at both ends are already on the correct sides.
        int pivot = items[middle];
        swapItems(items, start + 1, middle);
        int lowerEnd = start + 2;
        for (int upperStart = end - 1; lowerEnd < upperStart; lowerEnd++) {
            if (isGreater(pivot, items[lowerEnd])) continue;
            upperStart = findLastNotGreater(items, lowerEnd, upperStart, pivot);
            if (upperStart == lowerEnd) break;
            swapItems(items, lowerEnd, upperStart);
        }
        swapItems(items, start + 1, lowerEnd - 1);
        return lowerEnd - 1;
    }

    /** Returns the last index between {@code low} and {@code high}, exclusive, of an item not above {@code pivot}, or {@code low}. */
    private int findLastNotGreater(int[] items, int low, int high, int pivot) {
        int index = high - 1;
        while (index > low && isGreater(items[index], pivot)) index--;
        return index;
    }

    /** Sorts the items at {@code indexes} among themselves. */
    private void sortSample(int[] items, int... indexes) {
        int[] sample = new int[indexes.length];
        for (int i = 0; i < sample.length; i++) sample[i] = items[indexes[i]];
        sortByInsertion(sample, 0, sample.length);
        for (int i = 0; i < sample.length; i++) items[indexes[i]] = sample[i];
    }

    /** Two comparisons show whether the middle item is an extreme. Only then are the outer two compared. */
    private void sortTriple(int[] items, int firstIndex, int middleIndex, int lastIndex) {
        int first = items[firstIndex];
        int middle = items[middleIndex];
        int last = items[lastIndex];
        boolean descends = isGreater(first, middle);
        boolean isMiddleExtreme = descends ? isGreater(last, middle) : isGreater(middle, last);
        if (isMiddleExtreme ? isGreater(first, last) : descends) swapItems(items, firstIndex, lastIndex);
        if (isMiddleExtreme) swapItems(items, middleIndex, descends ? firstIndex : lastIndex);
    }

    private void sortByInsertion(int[] items, int start, int end) {
        boolean isSeeded = end - start >= 3 && end - start <= MAX_SEEDED_LENGTH;
        if (isSeeded) sortTriple(items, start, start + 1, start + 2);
        for (int next = start + (isSeeded ? 3 : 1); next < end; next++) {
            int item = items[next];
            int target = findInsertionIndex(items, start, next, item);
            for (int i = next; i > target; i--) items[i] = items[i - 1];
            items[target] = item;
        }
    }

    /** Searches the sorted range from {@code start} to {@code end} backwards for the index at which {@code item} belongs. */
    private int findInsertionIndex(int[] items, int start, int end, int item) {
        if (!isGreater(items[end - 1], item)) return end;
        int stride = end - start < MIN_DOUBLE_STRIDE_LENGTH ? 1 : 2;
        int bound = end - 1;
        while (bound - stride >= start && isGreater(items[bound - stride], item)) bound -= stride;
        if (stride == 1 || bound == start) return bound;
        // A double stride leaves one item untested.
        int untested = items[bound - 1];
        boolean precedesUntested = bound - 1 == start ? !isGreater(item, untested) : isGreater(untested, item);
        return precedesUntested ? bound - 1 : bound;
    }

    private static void swapItems(int[] items, int first, int second) {
        int item = items[first];
        items[first] = items[second];
        items[second] = item;
    }
}
