package phpjvm.codegen.passes;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TypeStateTest {
    /** The sizes are at the boundaries of trees with one, two and three levels. */
    @ParameterizedTest
    @ValueSource(ints = {1, 32, 33, 1024, 1025})
    void updatesAndUnionsMatchArrays(int size) {
        Random random = new Random(size);
        int[] expectedState = random.ints(size, 0, 4).toArray();
        int[] expectedUnion = expectedState.clone();
        TypeState state = TypeState.of(expectedState);
        TypeState union = state;
        for (int step = 0; step < 200; step++) {
            TypeState previous = state;
            int id = step == 0 ? size - 1 : random.nextInt(size);
            expectedState[id] = 1 << random.nextInt(8);
            state = state.withTypes(id, expectedState[id]);
            int[] unionBefore = expectedUnion.clone();
            expectedUnion[id] |= expectedState[id];
            TypeState widened = union.withUnion(state, step % 2 == 0 ? previous : null);
            assertEquals(Arrays.equals(unionBefore, expectedUnion), widened == union);
            assertArrayEquals(unionBefore, toArray(union, size));
            assertArrayEquals(expectedState, toArray(state, size));
            assertArrayEquals(expectedUnion, toArray(widened, size));
            union = widened;
        }
    }

    private static int[] toArray(TypeState state, int size) {
        return IntStream.range(0, size).map(state::getTypes).toArray();
    }
}
