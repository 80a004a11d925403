package phpjvm.codegen.emit;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import phpjvm.codegen.alloc.MethodSplitter;
import phpjvm.codegen.alloc.SlotAllocator;
import phpjvm.codegen.alloc.ValueLocation;
import phpjvm.codegen.asm.Asm;
import phpjvm.codegen.asm.RuntimeMember;
import phpjvm.frontend.ir.BasicBlock;
import phpjvm.frontend.ir.Instruction;
import phpjvm.frontend.ir.IrFunction;
import phpjvm.frontend.ir.IrUnit;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.Register;
import phpjvm.frontend.ir.Temp;
import phpjvm.frontend.ir.Var;
import phpjvm.runtime.call.HeapFrame;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;

/** Writes the class of one optimized function, plus one class for each part if the function must be split. */
public final class FunctionWriter {
    private static final String RESUME = RuntimeMember.RESUME.getDescriptor();
    private static final int MAX_METHOD_SIZE = 65_535;

    /** The lower bound of bytecode bytes per unit of instruction weight. */
    private static final int MIN_BYTES_PER_WEIGHT = 2;

    private static final int TYPICAL_BYTES_PER_WEIGHT = 11;

    /** The maximum size of a method with fast paths. In a larger method they cost more JIT time than they save. */
    private static final int MAX_GUARDED_METHOD_SIZE = 4500;

    private static final int UNGUARDED = Integer.MAX_VALUE;

    private final IrUnit unit;
    private final ClassNames names;
    private final FunctionInfo info;
    private final IrFunction function;
    private final int sizeLimit;

    public FunctionWriter(IrUnit unit, int id, IrFunction function, int sizeLimit) {
        this.unit = unit;
        this.names = new ClassNames(unit);
        this.info = unit.info().functions().get(id);
        this.function = function;
        this.sizeLimit = sizeLimit;
    }

    /**
     * Returns the class files by internal name. An oversized function first loses its fast paths, then is split into
     * successively smaller parts.
     */
    public Map<String, byte[]> writeClasses() {
        Map<String, byte[]> classes = null;
        if (function.blocks.stream().mapToLong(MethodSplitter::getWeight).sum() * MIN_BYTES_PER_WEIGHT <= sizeLimit) {
            int maxLoopDepth = function.blocks.stream()
                    .mapToInt(block -> block.loopDepth)
                    .max()
                    .orElse(0);
            for (int depth = 1; depth <= maxLoopDepth && classes == null; depth++)
                classes = tryWriteUnsplit(depth, Math.min(sizeLimit, MAX_GUARDED_METHOD_SIZE));
            if (classes == null) classes = tryWriteUnsplit(UNGUARDED, sizeLimit);
        }
        for (int budget = Math.max(1, sizeLimit / TYPICAL_BYTES_PER_WEIGHT); classes == null; budget = budget * 2 / 3) {
            // A single instruction may exceed sizeLimit. Its method then stays interpreted.
            classes = tryWriteWithHeapFrame(
                    MethodSplitter.splitFunction(function, Math.max(budget, 1)),
                    UNGUARDED,
                    budget <= 1 ? MAX_METHOD_SIZE : sizeLimit);
            if (classes == null && budget <= 1)
                throw new IllegalStateException("An expression in " + info.name() + " is too large for the JVM");
        }
        return classes;
    }

    private @Nullable Map<String, byte[]> tryWriteUnsplit(int minGuardedLoopDepth, int limit) {
        if (info.hasFlag(Flags.GENERATOR))
            return tryWriteWithHeapFrame(
                    MethodSplitter.splitFunction(function, Integer.MAX_VALUE), minGuardedLoopDepth, limit);
        FunctionClassWriter owner = new FunctionClassWriter(names.getFunctionClassName(info.id()), unit.fileName(), 0);
        IrFunction specialization = function.specialization;
        SpecializationDispatcher dispatcher =
                specialization == null ? null : new SpecializationDispatcher(owner, specialization);

        if (!writeBody(
                owner,
                dispatcher == null ? startEntryMethod(owner) : dispatcher.startGeneralMethod(),
                function,
                dispatcher,
                minGuardedLoopDepth,
                limit)) return null;
        if (specialization != null && dispatcher != null) {
            if (!writeBody(
                    owner, dispatcher.startSpecializedMethod(), specialization, dispatcher, minGuardedLoopDepth, limit))
                return null;
            dispatcher.writeDispatchMethod(startEntryMethod(owner));
        }
        return Map.of(owner.name, owner.toClassFile());
    }

    private boolean writeBody(
            FunctionClassWriter owner,
            MethodVisitor code,
            IrFunction body,
            @Nullable SpecializationDispatcher dispatcher,
            int minGuardedLoopDepth,
            int limit) {
        OperandStackEmitter stack = new OperandStackEmitter(code, new SlotAllocator(body, List.of()), owner);
        return finishMethod(
                code,
                new BodyEmitter(body, stack, dispatcher, Map.of(), minGuardedLoopDepth).emitMethod(body.blocks),
                limit);
    }

    private static boolean finishMethod(MethodVisitor code, int size, int limit) {
        if (size > limit) return false;
        code.visitMaxs(0, 0);
        code.visitEnd();
        return true;
    }

    /**
     * Starts the function's entry point. For a lazy argument it is static, with the function body as its first
     * parameter.
     */
    private MethodVisitor startEntryMethod(FunctionClassWriter owner) {
        MethodVisitor code;
        if (info.hasFlag(Flags.LAZY)) {
            writeThunkBridge(owner);
            code = owner.writer.visitMethod(
                    Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC,
                    ClassNames.THUNK_METHOD,
                    ClassNames.getThunkDescriptor(owner.name),
                    null,
                    null);
        } else if (info.hasFlag(Flags.ARGUMENT_ARRAY)) {
            code = owner.writer.visitMethod(
                    Opcodes.ACC_PUBLIC,
                    RuntimeMember.CALL_N.memberName,
                    RuntimeMember.CALL_N.getDescriptor(),
                    null,
                    null);
        } else {
            code = owner.writer.visitMethod(
                    Opcodes.ACC_PUBLIC,
                    RuntimeMember.getDirectCall(info.params().size()).memberName,
                    CallEmitter.getCallDescriptor(info.params().size()),
                    null,
                    null);
        }
        code.visitCode();
        return code;
    }

    private static void writeThunkBridge(FunctionClassWriter owner) {
        String descriptor = "(" + ClassNames.THUNK_CAPTURES + ")Ljava/lang/Object;";
        Asm.writeMethod(owner.writer, Opcodes.ACC_PUBLIC, ClassNames.THUNK_METHOD, descriptor, code -> {
            code.visitVarInsn(Opcodes.ALOAD, 0);
            Asm.loadArguments(code, descriptor);
            code.visitMethodInsn(
                    Opcodes.INVOKESTATIC,
                    owner.name,
                    ClassNames.THUNK_METHOD,
                    ClassNames.getThunkDescriptor(owner.name),
                    false);
            code.visitInsn(Opcodes.ARETURN);
        });
    }

    private @Nullable Map<String, byte[]> tryWriteWithHeapFrame(
            MethodSplitter parts, int minGuardedLoopDepth, int limit) {
        SlotAllocator slots = new SlotAllocator(function, parts.states().keySet());
        int partCount = parts.groups().size();
        FunctionClassWriter main = new FunctionClassWriter(
                names.getFunctionClassName(info.id()), unit.fileName(), partCount > 1 ? partCount : 0);
        Map<String, byte[]> classes = new TreeMap<>();
        Map<BasicBlock, List<Temp>> ownedTemps = findOwnedTemps();
        for (int i = 0; i < partCount; i++) {
            FunctionClassWriter owner = partCount == 1
                    ? main
                    : new FunctionClassWriter(names.getPartClassName(info.id(), i), unit.fileName(), 0);
            MethodVisitor code =
                    owner.writer.visitMethod(Opcodes.ACC_PUBLIC, RuntimeMember.RESUME.memberName, RESUME, null, null);
            code.visitCode();
            if (!finishMethod(
                    code,
                    new BodyEmitter(
                                    function,
                                    new OperandStackEmitter(code, slots, owner),
                                    null,
                                    parts.states(),
                                    minGuardedLoopDepth)
                            .emitMethod(parts.groups().get(i)),
                    limit)) return null;
            if (info.hasFlag(Flags.GENERATOR))
                writeOwnedTempSlots(owner, slots, parts.groups().get(i), parts, ownedTemps);
            if (owner != main) classes.put(owner.name, owner.toClassFile());
        }
        writeFrameEntry(main, slots);
        if (partCount > 1)
            new FactoryMethodWriter(main.writer, main.name, classes)
                    .writeFactory(
                            RuntimeMember.NEW_PART,
                            IntStream.range(0, partCount)
                                    .boxed()
                                    .collect(Collectors.toMap(i -> i, i -> names.getPartClassName(info.id(), i))));
        if (info.hasFlag(Flags.GENERATOR)) {
            writeOwnedVariableSlots(main, slots);
            writeSuspensionLines(main, parts);
        }
        classes.put(main.name, main.toClassFile());
        return classes;
    }

    /** Writes the entry point that stores the arguments in a new heap frame and resumes it. */
    private void writeFrameEntry(FunctionClassWriter main, SlotAllocator slots) {
        MethodVisitor code = startEntryMethod(main);
        OperandStackEmitter stack = new OperandStackEmitter(code, slots, main);
        code.visitTypeInsn(Opcodes.NEW, Asm.getInternalName(HeapFrame.class));
        code.visitInsn(Opcodes.DUP);
        Asm.pushInt(code, slots.getFrameObjectCount());
        Asm.pushInt(code, slots.getFrameBitsCount());
        code.visitMethodInsn(Opcodes.INVOKESPECIAL, Asm.getInternalName(HeapFrame.class), "<init>", "(II)V", false);
        code.visitVarInsn(Opcodes.ASTORE, slots.scratchObject);
        BodyEmitter.loadFrameArrays(code, slots, slots.scratchObject);
        int slot = 1;
        for (Var parameter : function.parameters) {
            ValueLocation location = slots.getLocation(parameter);
            code.visitVarInsn(Opcodes.ALOAD, slot++);
            stack.storeObject(location);
            if (location.representation() != ValueLocation.Representation.TAGGED) continue;
            code.visitVarInsn(Opcodes.LLOAD, slot);
            stack.storeBits(location);
            slot += 2;
        }
        stack.borrowedArguments.emitRetains(stack);
        code.visitVarInsn(Opcodes.ALOAD, 0);
        code.visitVarInsn(Opcodes.ALOAD, slots.scratchObject);
        code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, main.name, RuntimeMember.RESUME.memberName, RESUME, false);
        code.visitInsn(Opcodes.ARETURN);
        finishMethod(code, 0, MAX_METHOD_SIZE);
    }

    /** The frame owns the variables that the unwinding exit ends. */
    private void writeOwnedVariableSlots(FunctionClassWriter main, SlotAllocator slots) {
        Set<Var> ended = new LinkedHashSet<>();
        for (BasicBlock block : function.blocks)
            for (Instruction instruction : block.instructions)
                if (instruction.op == Op.Store.END && block.unwinding) ended.add(instruction.target);
        Asm.writeOverride(
                main.writer,
                Opcodes.ACC_PUBLIC,
                RuntimeMember.GET_OWNED_VARIABLE_SLOTS,
                code -> returnSlots(code, slots, ended));
    }

    private void writeSuspensionLines(FunctionClassWriter main, MethodSplitter parts) {
        StringBuilder lines = new StringBuilder();
        for (BasicBlock block : function.blocks) {
            Instruction terminator = block.getTerminator();
            if (terminator.op != Op.Terminator.SUSPEND) continue;
            HeapFrame.appendInt(lines, Objects.requireNonNull(parts.states().get(terminator.successors.get(0))));
            HeapFrame.appendInt(lines, terminator.line);
        }
        Asm.writeOverride(main.writer, Opcodes.ACC_PUBLIC, RuntimeMember.GET_SUSPENSION_LINES, code -> {
            Asm.pushString(code, lines.toString());
            code.visitInsn(Opcodes.ARETURN);
        });
    }

    /** Maps each block at which a generator resumes to the temporaries that own a reference there, if any do. */
    private Map<BasicBlock, List<Temp>> findOwnedTemps() {
        Map<BasicBlock, List<Temp>> ownedTemps = new HashMap<>();
        for (BasicBlock block : function.blocks) {
            Instruction terminator = block.getTerminator();
            if (!terminator.ownedAcrossSuspension.isEmpty())
                ownedTemps.put(terminator.successors.get(0), terminator.ownedAcrossSuspension);
        }
        return ownedTemps;
    }

    private static void writeOwnedTempSlots(
            FunctionClassWriter owner,
            SlotAllocator slots,
            List<BasicBlock> blocks,
            MethodSplitter parts,
            Map<BasicBlock, List<Temp>> ownedTemps) {
        Map<Integer, List<Temp>> tempsByState = new TreeMap<>();
        for (BasicBlock block : blocks)
            if (ownedTemps.containsKey(block)) tempsByState.put(parts.states().get(block), ownedTemps.get(block));
        if (tempsByState.isEmpty()) return;
        Asm.writeOverride(owner.writer, Opcodes.ACC_PUBLIC, RuntimeMember.GET_OWNED_TEMP_SLOTS, code -> {
            code.visitVarInsn(Opcodes.ILOAD, 1);
            Asm.emitSwitch(
                    code,
                    tempsByState.keySet(),
                    state -> returnSlots(code, slots, Objects.requireNonNull(tempsByState.get(state))),
                    () -> returnSlots(code, slots, List.of()));
        });
    }

    private static void returnSlots(
            MethodVisitor code, SlotAllocator allocator, Collection<? extends Register> registers) {
        StringBuilder slots = new StringBuilder();
        for (Register register : registers) {
            ValueLocation location = allocator.getLocation(register);
            if (location.representation().hasObject()) HeapFrame.appendInt(slots, location.objectSlot());
        }
        Asm.pushString(code, slots.toString());
        code.visitInsn(Opcodes.ARETURN);
    }
}
