package phpjvm.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.GenerationMode;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import phpjvm.fuzz.Fuzzer.Failure;

/** Checks that no input makes a parser throw a Java exception, hang, or corrupt a reference count. */
class FuzzTest {
    private static final int MIN_BATCH_COUNT = 25;

    @Provide
    Arbitrary<Target> targets() {
        String selectedTarget = System.getProperty("fuzz.target");
        return Arbitraries.of(Target.class)
                .filter(target -> selectedTarget == null || target.getLabel().equals(selectedTarget));
    }

    @Property(generation = GenerationMode.EXHAUSTIVE)
    void seedsCauseNoFailure(@ForAll("targets") Target target) {
        assertEquals(Optional.empty(), new Fuzzer(target).findFailure(target.loadSeeds()));
    }

    /** Continues after a failure, and reports the first failure of each kind. */
    @Property(generation = GenerationMode.EXHAUSTIVE)
    void mutantsCauseNoFailure(@ForAll("targets") Target target) {
        Duration budget = Duration.ofSeconds(Long.getLong("fuzz.seconds", 0));
        Random random = new Random(Long.getLong("fuzz.seed", 1));
        Fuzzer fuzzer = new Fuzzer(target);
        Mutator mutator = new Mutator(target.loadSeeds());
        Map<String, Failure> failures = new LinkedHashMap<>();
        Duration start = getCpuTime();
        long inputCount = 0;
        for (int batchCount = 0;
                batchCount < MIN_BATCH_COUNT || getCpuTime().minus(start).compareTo(budget) < 0;
                batchCount++) {
            List<String> batch = mutator.generateBatch(random);
            inputCount += batch.size();
            fuzzer.findFailure(batch)
                    .filter(failure -> !failures.containsKey(failure.getKind()))
                    .ifPresent(failure -> {
                        failures.put(failure.getKind(), fuzzer.shrinkFailure(failure));
                        System.out.println(failures.get(failure.getKind()));
                    });
        }
        System.out.printf(
                "%s: %,d inputs in %d s of CPU, %d kinds of failure%n",
                target.getLabel(), inputCount, getCpuTime().minus(start).toSeconds(), failures.size());
        assertTrue(failures.isEmpty(), failures.values()::toString);
    }

    private static Duration getCpuTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }
}
