package phpjvm.regex;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.io.InputStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The expected results in cases.tsv were recorded on PHP 8.5 by answer.php. */
class RecordedCasesTest {
    @TestFactory
    Stream<DynamicTest> allTiersMatchRecordedResults() throws IOException {
        try (InputStream cases = getClass().getResourceAsStream("cases.tsv")) {
            return new String(cases.readAllBytes(), ISO_8859_1)
                    .lines()
                    .map(line -> dynamicTest(line, () -> {
                        for (MatchCase.Tier tier : MatchCase.Tier.values()) {
                            assertEquals(
                                    MatchCase.getExpectedResult(line),
                                    MatchCase.parseLine(line).computeResult(tier),
                                    tier + " " + line);
                        }
                    }));
        }
    }
}
