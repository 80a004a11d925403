package phpjvm.runtime.error;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TracedMethodTest {
    @ParameterizedTest
    @EnumSource
    void ownerDeclaresMethod(TracedMethod traced) {
        assertTrue(Stream.of(traced.owner.getDeclaredMethods())
                .anyMatch(method -> method.getName().equals(traced.methodName)));
    }
}
