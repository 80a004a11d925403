package phpjvm.stdlib.standard.string;

import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Bytes;

/** Lawrence Philips's Metaphone algorithm (1990), with PHP's results. In a key, X denotes "sh" and 0 denotes "th". */
final class Metaphone {
    private static final String VOWELS = "AEIOU";
    private static final String FRONT_VOWELS = "EIY";

    private final String word;
    private int index;

    Metaphone(String text) {
        word = Bytes.toUpperCase(Ascii.truncateAtNul(text));
    }

    String computeKey(long maxLength) {
        while (index < word.length() && !Ascii.isLetter(peekLetter(0))) index++;
        StringBuilder key = new StringBuilder(encodeInitialLetter());
        for (; index < word.length() && key.length() < maxLength; index++) {
            if (peekLetter(0) != peekLetter(-1) || peekLetter(0) == 'C') key.append(encodeLetter());
        }
        return key.toString();
    }

    private char peekLetter(int distance) {
        return Ascii.getCharOrNul(word, index + distance);
    }

    private boolean isLetterIn(int distance, String letters) {
        return letters.indexOf(peekLetter(distance)) >= 0;
    }

    private boolean isFollowedBy(String letters) {
        return word.startsWith(letters, index + 1);
    }

    private String skipAndReturn(int count, String sound) {
        index += count;
        return sound;
    }

    private String encodeInitialLetter() {
        return switch (peekLetter(0)) {
            case 'A' -> isFollowedBy("E") ? skipAndReturn(2, "E") : skipAndReturn(1, "A");
            case 'G', 'K', 'P' -> isFollowedBy("N") ? skipAndReturn(2, "N") : "";
            case 'W' ->
                isFollowedBy("R") ? skipAndReturn(2, "R") : isLetterIn(1, "H" + VOWELS) ? skipAndReturn(2, "W") : "";
            case 'X' -> skipAndReturn(1, "S");
            case 'E', 'I', 'O', 'U' -> skipAndReturn(1, BufferedString.of(peekLetter(0)));
            default -> "";
        };
    }

    private String encodeLetter() {
        return switch (peekLetter(0)) {
            case 'B' -> isLetterIn(-1, "M") ? "" : "B";
            case 'C' -> encodeC();
            case 'D' -> isFollowedBy("G") && isLetterIn(2, FRONT_VOWELS) ? skipAndReturn(1, "J") : "T";
            case 'G' -> encodeG();
            case 'H' -> isLetterIn(1, VOWELS) && !isLetterIn(-1, "CGPST") ? "H" : "";
            case 'K' -> isLetterIn(-1, "C") ? "" : "K";
            case 'P' -> isFollowedBy("H") ? "F" : "P";
            case 'Q' -> "K";
            case 'S' ->
                isFollowedBy("IO") || isFollowedBy("IA") ? "X" : isFollowedBy("H") ? skipAndReturn(1, "X") : "S";
            case 'T' -> encodeT();
            case 'V' -> "F";
            case 'W', 'Y' -> isLetterIn(1, VOWELS) ? BufferedString.of(peekLetter(0)) : "";
            case 'X' -> "KS";
            case 'Z' -> "S";
            case 'F', 'J', 'L', 'M', 'N', 'R' -> BufferedString.of(peekLetter(0));
            default -> "";
        };
    }

    private String encodeC() {
        if (isLetterIn(1, FRONT_VOWELS))
            return skipAndReturn(1, isFollowedBy("IA") ? "X" : isLetterIn(-1, "S") ? "" : "S");
        return isFollowedBy("H") ? skipAndReturn(1, "X") : "K";
    }

    private String encodeG() {
        if (isFollowedBy("H")) return isLetterIn(-3, "BDH") || isLetterIn(-4, "H") ? "" : skipAndReturn(1, "F");
        if (isFollowedBy("N")) return !Ascii.isLetter(peekLetter(2)) || isFollowedBy("NED") ? "" : "K";
        return isLetterIn(1, FRONT_VOWELS) ? "J" : "K";
    }

    private String encodeT() {
        if (isFollowedBy("IO") || isFollowedBy("IA")) return "X";
        if (isFollowedBy("H")) return skipAndReturn(1, "0");
        return isFollowedBy("CH") ? "" : "T";
    }
}
