package phpjvm.runtime.gc;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeElement;
import java.lang.classfile.Instruction;
import java.lang.classfile.Label;
import java.lang.classfile.MethodModel;
import java.lang.classfile.Opcode;
import java.lang.classfile.attribute.CodeAttribute;
import java.lang.classfile.instruction.BranchInstruction;
import java.lang.classfile.instruction.ExceptionCatch;
import java.lang.classfile.instruction.LoadInstruction;
import java.lang.classfile.instruction.LookupSwitchInstruction;
import java.lang.classfile.instruction.ReturnInstruction;
import java.lang.classfile.instruction.StoreInstruction;
import java.lang.classfile.instruction.SwitchCase;
import java.lang.classfile.instruction.TableSwitchInstruction;
import java.lang.classfile.instruction.ThrowInstruction;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Determines from a method's bytecode whether it may read a local variable again. The JVM's interpreter keeps values in
 * dead locals, such as a temporary that PHP has already freed.
 */
final class LocalLiveness {
    /** The methods of each class, by name and descriptor. Empty if the class file is unavailable. */
    private static final ClassValue<Map<String, LocalLiveness>> METHODS = new ClassValue<>() {
        @Override
        protected Map<String, LocalLiveness> computeValue(Class<?> type) {
            return readMethods(type);
        }
    };

    private record Query(int offset, int slot) {}

    private final CodeAttribute code;
    private final Map<Query, Boolean> results = new ConcurrentHashMap<>();

    /** By bytecode offset. Decoded on the first query. */
    private final Map<Integer, Instruction> instructions = new HashMap<>();

    private LocalLiveness(CodeAttribute code) {
        this.code = code;
    }

    /** Returns the analysis of the method of {@code frame}, or null if its bytecode is unavailable. */
    static @Nullable LocalLiveness findForFrame(StackWalker.StackFrame frame) {
        return METHODS.get(frame.getDeclaringClass()).get(frame.getMethodName() + frame.getDescriptor());
    }

    private static Map<String, LocalLiveness> readMethods(Class<?> type) {
        Map<String, LocalLiveness> methods = new HashMap<>();
        try (InputStream in = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
            if (in == null) return methods;
            for (MethodModel method : ClassFile.of().parse(in.readAllBytes()).methods()) {
                String key =
                        method.methodName().stringValue() + method.methodType().stringValue();
                method.findAttribute(Attributes.code()).ifPresent(code -> methods.put(key, new LocalLiveness(code)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return methods;
    }

    /** Returns true if a path from the instruction at {@code offset} reads {@code slot} before writing it. */
    boolean isLive(int offset, int slot) {
        return results.computeIfAbsent(new Query(offset, slot), this::searchForRead);
    }

    private synchronized boolean searchForRead(Query query) {
        if (instructions.isEmpty()) decodeInstructions();
        BitSet visited = new BitSet();
        Deque<Integer> worklist = new ArrayDeque<>(List.of(query.offset));
        while (!worklist.isEmpty()) {
            int offset = worklist.pop();
            if (visited.get(offset)) continue;
            visited.set(offset);
            Instruction instruction = instructions.get(offset);
            // An agent has changed the loaded class if there is no instruction at the frame's offset.
            if (instruction == null) return true;
            if (instruction instanceof LoadInstruction load && load.slot() == query.slot) return true;
            if (instruction instanceof StoreInstruction store && store.slot() == query.slot) continue;
            for (Label target : getTargets(instruction, offset)) worklist.push(code.labelToBci(target));
            if (fallsThrough(instruction)) worklist.push(offset + instruction.sizeInBytes());
        }
        return false;
    }

    private void decodeInstructions() {
        int offset = 0;
        for (CodeElement element : code) {
            if (!(element instanceof Instruction instruction)) continue;
            instructions.put(offset, instruction);
            offset += instruction.sizeInBytes();
        }
    }

    /** Returns the branch targets and exception handlers of {@code instruction}. */
    private List<Label> getTargets(Instruction instruction, int offset) {
        List<Label> targets = new ArrayList<>();
        switch (instruction) {
            case BranchInstruction branch -> targets.add(branch.target());
            case TableSwitchInstruction table -> addCases(targets, table.defaultTarget(), table.cases());
            case LookupSwitchInstruction lookup -> addCases(targets, lookup.defaultTarget(), lookup.cases());
            default -> {}
        }
        for (ExceptionCatch entry : code.exceptionHandlers()) {
            if (offset >= code.labelToBci(entry.tryStart()) && offset < code.labelToBci(entry.tryEnd()))
                targets.add(entry.handler());
        }
        return targets;
    }

    private static void addCases(List<Label> targets, Label defaultTarget, List<SwitchCase> cases) {
        targets.add(defaultTarget);
        for (SwitchCase switchCase : cases) targets.add(switchCase.target());
    }

    private static boolean fallsThrough(Instruction instruction) {
        return !(instruction instanceof ReturnInstruction
                || instruction instanceof ThrowInstruction
                || instruction instanceof TableSwitchInstruction
                || instruction instanceof LookupSwitchInstruction
                || instruction.opcode() == Opcode.GOTO
                || instruction.opcode() == Opcode.GOTO_W);
    }
}
