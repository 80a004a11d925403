package phpjvm.stdlib.standard.string;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.BufferedString;

/** A parsed and validated sscanf() format. */
final class ScanFormat {
    /** The target of a step whose result is discarded. */
    static final int NO_TARGET = -1;

    /** The letter of a step that matches the single byte in its set. */
    static final char LITERAL = '%';

    /** The letter of a step that skips whitespace. */
    static final char SPACE = ' ';

    private static final int MAX_POSITIONS = 255;

    /** One directive of the format: a conversion, a literal or whitespace. */
    record Step(char letter, int target, int width, ByteMask set) {}

    final List<Step> steps = new ArrayList<>();

    /** The number of values that a scan produces. */
    final int targetCount;

    private final String format;
    private final int variableCount;
    private final BitSet assigned = new BitSet();
    private int index;
    private int nextTarget;
    private boolean numbered;
    private boolean sequential;
    private boolean assignsTwice;

    ScanFormat(String format, int variableCount) {
        this.format = Ascii.truncateAtNul(format);
        this.variableCount = variableCount;
        while (index < this.format.length()) {
            char c = this.format.charAt(index++);
            if (c == '%' && !acceptCharacter('%')) readConversion();
            else
                steps.add(
                        new Step(Ascii.isSpace(c) ? SPACE : LITERAL, NO_TARGET, 1, ByteMask.of(BufferedString.of(c))));
        }
        targetCount = variableCount > 0 ? variableCount : assigned.length();
        if (assignsTwice) throw Errors.newValueError("Variable is assigned by multiple \"%n$\" conversion specifiers");
        if (assigned.cardinality() < variableCount) {
            throw Errors.newValueError("Variable is not assigned by any conversion specifiers");
        }
    }

    private boolean acceptCharacter(char c) {
        if (Ascii.getCharOrNul(format, index) != c) return false;
        index++;
        return true;
    }

    private int readNumber() {
        int number = 0;
        while (Ascii.isDigit(Ascii.getCharOrNul(format, index)))
            number = Sizes.clampToInt(number * 10L + format.charAt(index++) - '0');
        return number;
    }

    private void readConversion() {
        int target = acceptCharacter('*') ? NO_TARGET : readTarget();
        int width = readNumber();
        if ("lLh".indexOf(Ascii.getCharOrNul(format, index)) >= 0) index++;
        char letter = Ascii.getCharOrNul(format, index++);
        if ("ndDioxXufeEgsc[".indexOf(letter) < 0) {
            throw Errors.newValueError(Ascii.truncateAtNul("Bad scan conversion character \"" + letter + "\""));
        }
        steps.add(new Step(letter, target, width, letter == '[' ? readSet() : new ByteMask()));
    }

    private int readTarget() {
        int start = index;
        int position = readNumber();
        if (index > start && acceptCharacter('$')) {
            numbered = true;
            nextTarget = position - 1;
        } else {
            sequential = true;
            index = start;
        }
        if (numbered && sequential) throw Errors.newValueError("cannot mix \"%\" and \"%n$\" conversion specifiers");
        if (numbered && (position < 1 || position > (variableCount > 0 ? variableCount : MAX_POSITIONS))) {
            throw Errors.newValueError("\"%n$\" argument index out of range");
        }
        if (variableCount > 0 && nextTarget >= variableCount) {
            throw Errors.newValueError("Different numbers of variable names and field specifiers");
        }
        assignsTwice |= assigned.get(nextTarget);
        assigned.set(nextTarget);
        return nextTarget++;
    }

    private ByteMask readSet() {
        boolean negated = acceptCharacter('^');
        int end = format.indexOf(']', index + 1);
        if (end < 0) throw Errors.newValueError("Unmatched [ in format string");
        BitSet listed = new BitSet();
        while (index < end) {
            char first = format.charAt(index++);
            char last = first;
            if (index + 1 < end && acceptCharacter('-')) last = format.charAt(index++);
            listed.set(Math.min(first, last), Math.max(first, last) + 1);
        }
        index++;
        ByteMask set = new ByteMask();
        for (int c = 0; c < 256; c++) if (listed.get(c) != negated) set.add(c);
        return set;
    }
}
