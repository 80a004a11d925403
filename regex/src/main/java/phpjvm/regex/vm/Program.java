package phpjvm.regex.vm;

/**
 * A pattern as instructions, which both engines run.
 *
 * <p>Registers come in pairs, named by the index of their first int: the start and end of each group, the mark, the
 * innermost call, and then temporaries.
 */
@SuppressWarnings("ArrayRecordComponent")
public // Never compared or written, and the interpreter needs an array's speed.
record Program(Instruction[] code, int groupCount, int registerCount, boolean utf) {
    public static int getMarkRegister(int groupCount) {
        return 2 * groupCount + 2;
    }

    public static int getCallRegister(int groupCount) {
        return 2 * groupCount + 4;
    }
}
