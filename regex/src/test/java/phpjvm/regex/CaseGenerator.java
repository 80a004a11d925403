package phpjvm.regex;

import java.util.Random;
import phpjvm.runtime.text.Utf8;

/** Generates random patterns and subjects over a small alphabet, so that most patterns match some subjects. */
final class CaseGenerator {
    private static final String[] ASCII = {"a", "a", "a", "b", "b", "c", "A", "1", " ", "\n", "-"};
    private static final String[] WIDE = {
        Utf8.encodeCodePoint(0xE9),
        Utf8.encodeCodePoint(0xC9),
        Utf8.encodeCodePoint(0x20AC),
        Utf8.encodeCodePoint(0x3C3),
        Utf8.encodeCodePoint(0x1F600)
    };
    private static final String[] CLASSES =
            ". . \\w \\W \\d \\D \\s \\S \\h \\N [ab] [^a] [^b\\n] [a-c1] [[:alpha:]] [^\\w-] \\pL \\P{Ll}".split(" ");
    private static final String[] ANCHORS = "^ $ \\b \\B \\A \\z \\Z \\G".split(" ");
    private static final String[] QUANTIFIERS = "* * + + ? ? {2} {0,2} {1,3} {2,} {5}".split(" ");
    private static final String[] VERBS =
            "(*COMMIT) (*PRUNE) (*SKIP) (*THEN) (*F) (*ACCEPT) (*:m) (*:n) (*SKIP:m) (*PRUNE:p)".split(" ");

    private final Random random;
    private final boolean verbs;
    private boolean utf;
    private int closedGroups;
    private int groups;
    private int lookDepth;

    CaseGenerator(long seed, boolean verbs) {
        this.random = new Random(seed);
        this.verbs = verbs;
    }

    MatchCase generateCase() {
        utf = random.nextInt(3) == 0;
        groups = 0;
        closedGroups = 0;
        StringBuilder modifiers = new StringBuilder(utf ? "u" : "");
        for (char modifier : "imsUDA".toCharArray()) {
            if (random.nextInt(8) == 0) modifiers.append(modifier);
        }
        StringBuilder subject = new StringBuilder();
        for (int n = random.nextInt(14); n > 0; n--) subject.append(generateCharacter());
        return new MatchCase(generateAlternation(2), modifiers.toString(), subject.toString());
    }

    private String pickRandom(String... options) {
        return options[random.nextInt(options.length)];
    }

    private String generateCharacter() {
        return utf && random.nextInt(4) == 0 ? pickRandom(WIDE) : pickRandom(ASCII);
    }

    private String generateAlternation(int depth) {
        return random.nextInt(3) == 0
                ? generateSequence(depth) + "|" + generateAlternation(depth)
                : generateSequence(depth);
    }

    private String generateSequence(int depth) {
        StringBuilder items = new StringBuilder();
        for (int n = random.nextInt(12) == 0 ? 0 : 1 + random.nextInt(3); n > 0; n--) items.append(generateItem(depth));
        return items.toString();
    }

    private String generateItem(int depth) {
        int kind = random.nextInt(40);
        if (kind < 3) return pickRandom(ANCHORS);
        if (kind == 3 && lookDepth == 0) return "\\K";
        if (kind < 8 && verbs) return pickRandom(VERBS);
        if (kind == 8)
            return pickRandom("(?<=", "(?<!") + generateLookbehindBody()
                    + pickRandom("", "", "|" + generateLookbehindBody()) + ")";
        if (kind < 11 && depth > 0) return generateLookahead(depth);
        return generateAtom(depth)
                + (random.nextInt(5) < 2 ? pickRandom(QUANTIFIERS) + pickRandom("", "", "", "?", "+") : "");
    }

    private String generateLookbehindBody() {
        return pickRandom(generateCharacter(), pickRandom(CLASSES))
                + pickRandom("", "", "?", "{2}", "{1,2}")
                + pickRandom("", generateCharacter());
    }

    private String generateLookahead(int depth) {
        lookDepth++;
        String look = pickRandom("(?=", "(?!") + generateAlternation(depth - 1) + ")";
        lookDepth--;
        return look;
    }

    private String generateAtom(int depth) {
        int kind = random.nextInt(depth > 0 ? 24 : 15);
        if (kind == 0 && closedGroups > 0) return "\\g{" + pickClosedGroup() + "}";
        if (kind == 1 && closedGroups > 0 && lookDepth == 0) return "(?" + pickClosedGroup() + ")";
        if (kind == 2)
            return pickRandom("\\R", "\\X", "[" + generateCharacter() + "b]", "[^" + generateCharacter() + "]");
        if (kind < 10) return generateCharacter();
        if (kind < 15) return pickRandom(CLASSES);
        if (kind < 19) return generateCapture(depth);
        if (kind < 23) return pickRandom("(?:", "(?:", "(?:", "(?>", "(?i:") + generateAlternation(depth - 1) + ")";
        String condition =
                closedGroups > 0 && random.nextBoolean() ? "(" + pickClosedGroup() + ")" : generateLookahead(1);
        return "(?" + condition + generateSequence(depth - 1) + "|" + generateSequence(depth - 1) + ")";
    }

    private String generateCapture(int depth) {
        int group = ++groups;
        // The character before a recursive call prevents infinite recursion.
        String recursion =
                random.nextInt(10) == 0 ? "|" + generateCharacter() + "(?" + group + ")" + pickRandom("", "b") : "";
        String capture = "(" + generateAlternation(depth - 1) + recursion + ")";
        if (group == closedGroups + 1) closedGroups = groups;
        return capture;
    }

    private int pickClosedGroup() {
        return 1 + random.nextInt(closedGroups);
    }
}
