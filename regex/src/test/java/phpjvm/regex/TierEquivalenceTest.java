package phpjvm.regex;

import static org.junit.jupiter.api.Assertions.assertEquals;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class TierEquivalenceTest {
    @Provide
    Arbitrary<MatchCase> cases() {
        return Arbitraries.randomValue(
                random -> new CaseGenerator(random.nextLong(), random.nextInt(3) == 0).generateCase());
    }

    @Property(tries = 1000, seed = "85")
    void compiledCodeMatchesInterpreter(@ForAll("cases") MatchCase generated) {
        String interpreted = generated.computeResult(MatchCase.Tier.INTERPRETED);
        // Compiled code pushes fewer frames, so it may finish where the interpreter reaches a limit.
        Assume.that(!interpreted.endsWith("limit exhausted"));
        assertEquals(interpreted, generated.computeResult(MatchCase.Tier.COMPILED));
        assertEquals(interpreted, generated.computeResult(MatchCase.Tier.SPLIT));
    }
}
