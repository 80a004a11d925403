package phpjvm.regex.jit;

import phpjvm.regex.vm.Engine;
import phpjvm.regex.vm.MatchState;

/** Runs a program that is too large for one method, by transferring control between its parts. */
public final class SplitEngine extends Engine {
    /** The result of a part that has stored its continuation in the match state. */
    static final int TRANSFERRED = -4;

    private final Engine[] partOfInstruction;

    SplitEngine(Engine[] partOfInstruction) {
        this.partOfInstruction = partOfInstruction;
    }

    /**
     * Runs the parts. An entry number is the index of an instruction to retry, or the complement of the index of one to
     * execute.
     */
    @Override
    public int matchAt(MatchState machine, byte[] subjectBytes, int end, int start) {
        machine.transferEntry = ~0;
        machine.transferPos = start;
        machine.transferSp = 0;
        while (true) {
            int entry = machine.transferEntry;
            int result = partOfInstruction[entry < 0 ? ~entry : entry].matchAt(
                    machine, subjectBytes, end, machine.transferPos);
            if (result != TRANSFERRED) return result;
        }
    }
}
