package phpjvm.regex.compile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import phpjvm.regex.charset.ByteSet;
import phpjvm.regex.charset.CharClass;
import phpjvm.regex.charset.CodePointPredicate;
import phpjvm.regex.syntax.Node;
import phpjvm.regex.vm.Instruction;
import phpjvm.regex.vm.Instruction.Op;
import phpjvm.runtime.text.Utf8;

/** Builds an instruction list. Merges adjacent literals, and matches classes bytewise where no decoding is required. */
final class InstructionBuilder {
    private final boolean utf;
    private final List<Instruction> instructions = new ArrayList<>();
    private final StringBuilder pendingText = new StringBuilder();
    private final Map<ByteSet, byte[]> tables = new HashMap<>();

    InstructionBuilder(boolean utf) {
        this.utf = utf;
    }

    Instruction[] toArray() {
        return instructions.toArray(new Instruction[0]);
    }

    /** Returns the index of the next instruction, for use as a jump target. */
    int createLabel() {
        if (pendingText.length() > 0) {
            Instruction text = new Instruction(Op.TEXT);
            text.text = pendingText.toString();
            pendingText.setLength(0);
            instructions.add(text);
        }
        return instructions.size();
    }

    /** Sets the target of each of {@code jumps} to the next instruction. */
    void bindJumps(List<Instruction> jumps) {
        for (Instruction jump : jumps) jump.target = createLabel();
    }

    Instruction addInstruction(Op op) {
        return addInstruction(op, Instruction.NONE);
    }

    Instruction addInstruction(Op op, int register) {
        Instruction instruction = new Instruction(op);
        instruction.register = register;
        instructions.add(createLabel(), instruction);
        return instruction;
    }

    /** Adds a SPLIT whose first alternative is the next instruction. */
    Instruction addSplit() {
        Instruction split = addInstruction(Op.SPLIT);
        split.target = createLabel();
        return split;
    }

    void addLiteral(int c) {
        if (utf && c >= 0x80) pendingText.append(Utf8.encodeCodePoint(c));
        else pendingText.append((char) c);
    }

    void addFixedRepeat(CharClass set, int count) {
        if (count == 1 && set.low().size() == 1 && (!utf || set.high() == CodePointPredicate.NONE))
            addLiteral(set.low().findFirst());
        else if (count > 0) addClassInstruction(Op.CLASS, set, count, utf && !set.isAscii());
    }

    void addClassRepeat(CharClass set, Node.Repeat repeat, boolean leading) {
        addFixedRepeat(set, repeat.min());
        if (repeat.max() == repeat.min()) return;
        boolean unbounded = repeat.max() == Node.UNBOUNDED;
        Op op = repeat.mode() == Node.QuantifierMode.GREEDY
                ? Op.GREEDY
                : repeat.mode() == Node.QuantifierMode.LAZY ? Op.LAZY : Op.POSSESSIVE;
        // An unbounded repeat of a class like [^"] needs no decoding: guards prevent it from stopping inside a
        // character.
        boolean wide = utf && !set.isAscii() && !(unbounded && set.hasAllNonAscii());
        Instruction run = addClassInstruction(op, set, unbounded ? Node.UNBOUNDED : repeat.max() - repeat.min(), wide);
        run.leading = leading;
        if (unbounded && !wide && run.set.size() == 0xFF)
            run.stopByte = ByteSet.BYTES.subtract(run.set).findFirst();
    }

    private Instruction addClassInstruction(Op op, CharClass set, int max, boolean wide) {
        Instruction instruction = addInstruction(op);
        ByteSet singleBytes = wide ? set.low().subtract(ByteSet.NON_ASCII) : set.low();
        byte[] table = tables.get(singleBytes);
        if (table == null) {
            table = singleBytes.toLookupTable();
            tables.put(singleBytes, table);
        }
        instruction.table = table;
        instruction.max = max;
        instruction.set = wide ? set.getLeadBytes() : singleBytes;
        instruction.wide = wide ? set : null;
        return instruction;
    }
}
