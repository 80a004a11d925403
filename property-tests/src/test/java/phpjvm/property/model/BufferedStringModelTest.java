package phpjvm.property.model;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import phpjvm.runtime.value.BufferedString;

/** Checks that each view of a BufferedString keeps its value, regardless of operations on other views. */
class BufferedStringModelTest {
    enum Action {
        APPEND,
        REPLACE,
        READ,
        FLATTEN
    }

    /** An operation on a view. {@code age} is the view's index, counted backwards from the newest view. */
    record Step(Action action, int age, int choice) {}

    @Provide
    Arbitrary<List<Step>> steps() {
        Arbitrary<Integer> ages = Arbitraries.oneOf(
                Arbitraries.just(0), Arbitraries.just(0), Arbitraries.integers().between(0, 30));
        return Combinators.combine(
                        Arbitraries.of(Action.class),
                        ages,
                        Arbitraries.integers().between(0, 255))
                .as(Step::new)
                .list()
                .ofMaxSize(150);
    }

    @Property(seed = "3", tries = 1500)
    void everyViewMatchesStringModel(@ForAll("steps") List<Step> steps) {
        List<Object> views = new ArrayList<>(List.of("seed"));
        List<String> expected = new ArrayList<>(List.of("seed"));
        for (Step step : steps) {
            int chosen = Math.max(0, views.size() - 1 - step.age());
            Object view = views.get(chosen);
            String string = expected.get(chosen);
            char unit = (char) step.choice();
            int index = step.choice() * 31 % string.length();
            switch (step.action()) {
                case APPEND -> {
                    String suffix = String.valueOf(unit).repeat(step.choice() % 70);
                    views.add(BufferedString.append(view, suffix));
                    expected.add(string + suffix);
                }
                case REPLACE -> {
                    views.add(BufferedString.replaceByte(view, index, unit));
                    expected.add(string.substring(0, index) + unit + string.substring(index + 1));
                }
                case READ -> assertEquals(string.charAt(index), BufferedString.getCharAt(view, index));
                case FLATTEN -> assertEquals(string, BufferedString.toFlatString(view));
            }
        }
        for (int i = 0; i < views.size(); i++) {
            assertEquals(expected.get(i).length(), BufferedString.getLength(views.get(i)));
            assertEquals(
                    expected.get(i),
                    ((CharSequence) views.get(i)).subSequence(0, expected.get(i).length()));
        }
    }
}
