package phpjvm.regex.jit;

import java.lang.invoke.MethodHandles;
import java.util.Arrays;
import phpjvm.regex.vm.Engine;
import phpjvm.regex.vm.Program;

/** Compiles a hot program to hidden classes, which are unloaded with their pattern. ASM is loaded only from here. */
public final class CodeGenerator {
    /** HotSpot never compiles a method of more than 8,000 bytes. */
    private static final int MAX_METHOD_SIZE = 7_900;

    private CodeGenerator() {}

    public static Engine compileProgram(Program program) {
        return compileProgram(program, MAX_METHOD_SIZE);
    }

    public static Engine compileProgram(Program program, int maxMethodSize) {
        Engine[] parts = new Engine[program.code().length];
        for (int from = 0, to; from < parts.length; from = to) {
            // Every instruction needs several bytes of bytecode, which bounds the initial estimate.
            to = Math.min(parts.length, from + maxMethodSize / 8);
            InstructionTranslator part = new InstructionTranslator(program, from, to);
            while (part.getCodeSize() > maxMethodSize && to - from > 1) {
                to = from + Math.max(1, (int) (0.9 * (to - from) * maxMethodSize / part.getCodeSize()));
                part = new InstructionTranslator(program, from, to);
            }
            Arrays.fill(parts, from, to, loadEngine(part.toClassFile()));
        }
        return parts[0] == parts[parts.length - 1] ? parts[0] : new SplitEngine(parts);
    }

    private static Engine loadEngine(byte[] classFile) {
        try {
            Class<?> hidden =
                    MethodHandles.lookup().defineHiddenClass(classFile, true).lookupClass();
            return (Engine) hidden.getDeclaredConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot load a compiled regular expression", e);
        }
    }
}
