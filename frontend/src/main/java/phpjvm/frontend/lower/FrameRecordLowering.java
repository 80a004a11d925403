package phpjvm.frontend.lower;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ir.Const;
import phpjvm.frontend.ir.Instruction;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.RuntimeHelper;
import phpjvm.frontend.ir.Temp;
import phpjvm.frontend.ir.Var;
import phpjvm.frontend.program.FrameRecording;
import phpjvm.runtime.call.FrameRecords;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.decl.JavaMethod;
import phpjvm.runtime.decl.Types;

/** Emits the code that keeps a function's entry in {@link FrameRecords} up to date, if the program can observe it. */
final class FrameRecordLowering {
    /** Parameter checks after which the variable has the same content. */
    private static final Set<RuntimeHelper> NON_CONVERTING_CHECKS =
            Set.of(RuntimeHelper.CHECK_PASSED, RuntimeHelper.CHECK_OBJECT, RuntimeHelper.CHECK_ARRAY);

    private final LoweringContext body;

    /** The variable that supplies each argument slot: a parameter, the cell of one, or the array of the remaining arguments. */
    private final List<Var> slotVariables = new ArrayList<>();

    private final Map<Var, Integer> slotsByVariable = new HashMap<>();

    /** The index of the record, or null if the function has none. */
    private @Nullable Var record;

    /** A generator's record header, for the record of each resumption. */
    private @Nullable Var savedHeader;

    /** Identifies the function in its records. */
    int key;

    FrameRecordLowering(LoweringContext body) {
        this.body = body;
    }

    private boolean recordsLevel(FrameRecording level) {
        return body.unit.frameRecording.includes(level);
    }

    /** Emits the creation of the record. {@code rest} is the array of the arguments after {@code fixedParameters}, if any. */
    void emitEntry(List<Var> fixedParameters, int requiredCount, @Nullable Var rest) {
        IrBuilder out = body.out;
        if (body.hasFlag(Flags.SCRIPT) && recordsLevel(FrameRecording.RECEIVERS))
            out.emitVoidCall(RuntimeHelper.ENABLE_RECORDING);
        boolean mayHaveReceiver = body.scope.hasThis() || body.hasFlag(Flags.CLOSURE);
        if (body.hasFlag(Flags.SCRIPT | Flags.HIDDEN)
                || !recordsLevel(mayHaveReceiver ? FrameRecording.RECEIVERS : FrameRecording.ARGUMENTS)) return;
        Var index = createIntVariable("%record");
        record = index;
        if (recordsLevel(FrameRecording.ARGUMENTS)) {
            slotVariables.addAll(fixedParameters);
            if (rest != null) slotVariables.add(rest);
            out.storeListener = this::emitUpdateAfterStore;
        }
        int passedCount = recordsLevel(FrameRecording.ARGUMENTS) ? requiredCount : FrameRecords.NOT_RECORDED;
        emitEnter(index, Const.of(FrameRecords.encodeHeader(key, slotVariables.size(), passedCount)));
        for (int slot = 0; slot < slotVariables.size(); slot++) {
            slotsByVariable.put(slotVariables.get(slot), slot);
            boolean isOptional = slot >= requiredCount && slot < fixedParameters.size();
            emitSlotUpdate(isOptional ? RuntimeHelper.RECORD_OPTIONAL_ARGUMENT : RuntimeHelper.RECORD_ARGUMENT, slot);
        }
        if (!body.hasFlag(Flags.GENERATOR)) return;
        savedHeader = createIntVariable("%header");
        out.emitStore(Op.Store.BIND, savedHeader, out.emitCall(RuntimeHelper.GET_FRAME_HEADER, index.createUse()));
    }

    /** Type inference sees a path to the unwinding exit before the first store, so the variable starts as an int. */
    private Var createIntVariable(String name) {
        Var variable = body.out.function.newVar(name);
        variable.entryTypes = Types.INT;
        return variable;
    }

    private void emitEnter(Var index, Operand header) {
        body.out.emitStore(
                Op.Store.BIND,
                index,
                body.out.emitCall(RuntimeHelper.ENTER_FUNCTION, body.scope.self.createUse(), header));
    }

    private void emitSlotUpdate(RuntimeHelper helper, int slot) {
        body.out.emitVoidCall(
                helper,
                Objects.requireNonNull(record).createUse(),
                Const.of(slot),
                slotVariables.get(slot).createUse());
    }

    /** As in PHP, a trace shows the current value of a parameter. */
    private void emitUpdateAfterStore(Instruction store) {
        Integer slot = slotsByVariable.get(store.target);
        if (slot == null
                || store.op == Op.Store.END
                || (store.op instanceof Op.Call call && NON_CONVERTING_CHECKS.contains(call.callee()))) return;
        if (store.op == Op.Store.BIND && store.getLastOperand().equals(Const.UNDEFINED)) {
            // An undefined slot would mean that the argument was not passed.
            body.out.emitVoidCall(
                    RuntimeHelper.RECORD_ARGUMENT,
                    Objects.requireNonNull(record).createUse(),
                    Const.of(slot),
                    Const.NULL);
        } else {
            emitSlotUpdate(RuntimeHelper.RECORD_ARGUMENT, slot);
        }
    }

    /** Makes the slot of {@code parameter} follow {@code cell}, into which its value has been moved. */
    void emitMoveToCell(Var parameter, Var cell) {
        Integer slot = slotsByVariable.remove(parameter);
        if (slot == null) return;
        slotVariables.set(slot, cell);
        emitSlotUpdate(RuntimeHelper.RECORD_ARGUMENT, slot);
    }

    /** Emits the removal of the record, before the function returns, throws or suspends. */
    void emitExit() {
        if (record != null) body.out.emitVoidCall(RuntimeHelper.LEAVE_FRAME, record.createUse());
    }

    /** Emits the code that copies the arguments' record to the new {@code generator}. */
    void emitSave(Var generator) {
        if (record != null && recordsLevel(FrameRecording.ARGUMENTS))
            body.out.emitVoidCall(RuntimeHelper.SAVE_RECORD, generator.createUse(), record.createUse());
    }

    void emitResumption() {
        if (record == null) return;
        emitEnter(record, Objects.requireNonNull(savedHeader).createUse());
        for (int slot = 0; slot < slotVariables.size(); slot++) emitSlotUpdate(RuntimeHelper.RECORD_ARGUMENT, slot);
    }

    /** Emits {@code call}, a direct call of {@code builtin}, with a record of its {@code arguments} if it needs one. */
    Operand emitBuiltinCall(FunctionInfo builtin, List<Operand> arguments, Supplier<Operand> call) {
        JavaMethod java = Objects.requireNonNull(builtin.java());
        boolean mayCallPhp = java.hasParameterKind(JavaMethod.CALLABLE) || java.hasParameterKind(JavaMethod.CONTEXT);
        if (!recordsLevel(mayCallPhp ? FrameRecording.ARGUMENTS : FrameRecording.ALL)) return call.get();
        IrBuilder out = body.out;
        Temp index = out.emitCall(RuntimeHelper.ENTER_BUILTIN, Const.of(builtin.name()), Const.of(arguments.size()));
        Operand result = out.emitWithCleanup(() -> out.emitVoidCall(RuntimeHelper.LEAVE_FRAME, index), () -> {
            for (int i = 0; i < arguments.size(); i++)
                out.emitVoidCall(RuntimeHelper.RECORD_BUILTIN_ARGUMENT, index, Const.of(i), arguments.get(i));
            return call.get();
        });
        out.emitVoidCall(RuntimeHelper.LEAVE_FRAME, index);
        return result;
    }
}
