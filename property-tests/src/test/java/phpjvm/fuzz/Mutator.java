package phpjvm.fuzz;

import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Generates inputs, one byte per char, by mutation and crossover of well-formed seeds. */
final class Mutator {
    private static final int BATCH_SIZE = 200;
    private static final int MAX_INPUT_LENGTH = 20_000;
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final Pattern WORD = Pattern.compile("\\w+|\\S");
    private static final List<String> BOUNDARY_NUMBERS = List.of(
            "0",
            "-1",
            "1",
            "2",
            "00",
            "13",
            "60",
            "255",
            "256",
            "65535",
            "65536",
            "1114112",
            "999999999",
            "2147483647",
            "2147483648",
            "-2147483649",
            "4294967296",
            "999999999999",
            "9223372036854775807",
            "9223372036854775808",
            "-9223372036854775808",
            "99999999999999999999999",
            "1e999",
            "0.5",
            "");
    private static final List<String> SPECIAL_BYTES = List.of(
            "\0",
            "\r",
            "\n",
            "\t",
            " ",
            "\\",
            "\u007f",
            "\u0080",
            "\u00ff",
            "\u00c3\u00a9",
            "\u00e2\u0082",
            "\u00ed\u00a0\u0080",
            "\u00f0\u009f\u0098\u0080",
            "\u00ef\u00bb\u00bf");

    private final List<String> seeds;
    private final List<String> words;

    Mutator(List<String> seeds) {
        this.seeds = seeds;
        this.words = seeds.stream()
                .flatMap(seed -> WORD.matcher(seed).results())
                .map(MatchResult::group)
                .distinct()
                .toList();
    }

    List<String> generateBatch(Random random) {
        return Stream.generate(() -> generateMutant(random)).limit(BATCH_SIZE).toList();
    }

    private String generateMutant(Random random) {
        String input = pickRandom(seeds, random);
        do {
            input = mutateInput(input, random);
        } while (random.nextInt(5) < 3 && input.length() < MAX_INPUT_LENGTH);
        return input.substring(0, Math.min(input.length(), MAX_INPUT_LENGTH));
    }

    private String mutateInput(String input, Random random) {
        int start = random.nextInt(input.length() + 1);
        int end = Math.min(input.length(), start + 1 + random.nextInt(random.nextBoolean() ? 3 : 24));
        String before = input.substring(0, start);
        String substring = input.substring(start, end);
        String after = input.substring(end);
        return switch (random.nextInt(16)) {
            case 0 -> before;
            case 1, 2 -> before + after;
            case 3 -> before + substring.repeat(random.nextInt(30) == 0 ? random.nextInt(3000) : 2) + after;
            case 4 -> before + (char) random.nextInt(256) + after;
            case 5 -> before + pickRandom(SPECIAL_BYTES, random) + substring + after;
            case 6, 7 -> before + pickRandom(words, random) + substring + after;
            case 8, 9 -> replaceRandomMatch(WORD, input, pickRandom(words, random), random);
            case 10, 11 -> replaceRandomMatch(NUMBER, input, pickRandom(BOUNDARY_NUMBERS, random), random);
            case 12 -> replaceRandomMatch(WORD, input, pickRandom(seeds, random), random);
            case 13 -> input + " " + pickRandom(seeds, random);
            default ->
                before
                        + pickSubstring(pickRandom(seeds, random), random)
                        + (random.nextBoolean() ? substring : "")
                        + after;
        };
    }

    private static String replaceRandomMatch(Pattern pattern, String input, String replacement, Random random) {
        List<MatchResult> found = pattern.matcher(input).results().toList();
        if (found.isEmpty()) return input + replacement;
        MatchResult match = pickRandom(found, random);
        return input.substring(0, match.start()) + replacement + input.substring(match.end());
    }

    private static String pickSubstring(String seed, Random random) {
        int start = random.nextInt(seed.length());
        return seed.substring(start, Math.min(seed.length(), start + 1 + random.nextInt(40)));
    }

    private static <T> T pickRandom(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
