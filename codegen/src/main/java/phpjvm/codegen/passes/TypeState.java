package phpjvm.codegen.passes;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An immutable map from variable ids to type masks. It is a radix tree whose versions share unchanged subtrees, so that
 * a state for each block of a large function does not take time and memory proportional to blocks times variables.
 */
final class TypeState {
    private static final int BITS_PER_LEVEL = 5;
    private static final int WIDTH = 1 << BITS_PER_LEVEL;
    private static final int[] NO_MASKS = {};
    private static final TypeState[] NO_CHILDREN = {};

    /** The number of low id bits that select within one child; 0 for a leaf. */
    private final int shift;

    private final int[] masks;
    private final TypeState[] children;

    private TypeState(int shift, int[] masks, TypeState[] children) {
        this.shift = shift;
        this.masks = masks;
        this.children = children;
    }

    static TypeState of(int[] masksById) {
        int shift = 0;
        while (masksById.length > (long) WIDTH << shift) shift += BITS_PER_LEVEL;
        return buildTree(masksById, 0, masksById.length, shift);
    }

    private static TypeState buildTree(int[] masksById, int start, int end, int shift) {
        if (shift == 0) return new TypeState(0, Arrays.copyOfRange(masksById, start, end), NO_CHILDREN);
        TypeState[] children = new TypeState[Math.ceilDiv(end - start, 1 << shift)];
        for (int i = 0; i < children.length; i++) {
            int childStart = start + (i << shift);
            children[i] =
                    buildTree(masksById, childStart, Math.min(end, childStart + (1 << shift)), shift - BITS_PER_LEVEL);
        }
        return new TypeState(shift, NO_MASKS, children);
    }

    int getTypes(int id) {
        int index = (id >> shift) & (WIDTH - 1);
        return shift == 0 ? masks[index] : children[index].getTypes(id);
    }

    /** Returns this instance if {@code id} already has exactly {@code types}. */
    TypeState withTypes(int id, int types) {
        if (getTypes(id) == types) return this;
        int index = (id >> shift) & (WIDTH - 1);
        TypeState copy = copyNode();
        if (shift == 0) copy.masks[index] = types;
        else copy.children[index] = children[index].withTypes(id, types);
        return copy;
    }

    /**
     * Returns the union with {@code other}, which is this instance if {@code other} adds nothing.
     *
     * @param included a state known to be a subset of this one, whose subtrees are skipped in {@code other}
     */
    TypeState withUnion(TypeState other, @Nullable TypeState included) {
        if (other == this || other == included) return this;
        TypeState union = this;
        for (int i = 0; i < masks.length; i++) {
            if ((other.masks[i] & ~masks[i]) == 0) continue;
            if (union == this) union = copyNode();
            union.masks[i] |= other.masks[i];
        }
        for (int i = 0; i < children.length; i++) {
            TypeState child = children[i].withUnion(other.children[i], included == null ? null : included.children[i]);
            if (child == children[i]) continue;
            if (union == this) union = copyNode();
            union.children[i] = child;
        }
        return union;
    }

    private TypeState copyNode() {
        return shift == 0
                ? new TypeState(0, masks.clone(), NO_CHILDREN)
                : new TypeState(shift, NO_MASKS, children.clone());
    }
}
