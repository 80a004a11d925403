package phpjvm.codegen.emit;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import phpjvm.codegen.alloc.ValueLocation.Representation;
import phpjvm.codegen.analysis.CallResolver;
import phpjvm.codegen.analysis.CallSignature;
import phpjvm.codegen.analysis.CallSignature.Passing;
import phpjvm.codegen.analysis.Effects;
import phpjvm.codegen.asm.Asm;
import phpjvm.codegen.asm.RuntimeMember;
import phpjvm.frontend.ir.Const;
import phpjvm.frontend.ir.Implicit;
import phpjvm.frontend.ir.Instruction;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.RuntimeHelper;
import phpjvm.runtime.annotation.FastPath;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.lazy.Thunk;

/** Emits calls to Java methods, calls to PHP functions, and the {@code invokedynamic} that creates a thunk. */
final class CallEmitter {
    private static final Handle THUNK_BOOTSTRAP = new Handle(
            Opcodes.H_INVOKESTATIC,
            Asm.getInternalName(RuntimeMember.BOOTSTRAP_THUNK.owner),
            RuntimeMember.BOOTSTRAP_THUNK.memberName,
            RuntimeMember.BOOTSTRAP_THUNK.getDescriptor(),
            false);

    private static final String THUNK_FACTORY = "(" + Type.getDescriptor(FunctionBody.class) + ClassNames.THUNK_CAPTURES
            + ")" + Type.getDescriptor(Supplier.class);

    private final OperandStackEmitter stack;
    private final MethodVisitor code;

    private final @Nullable SpecializationDispatcher dispatcher;

    CallEmitter(OperandStackEmitter stack, @Nullable SpecializationDispatcher dispatcher) {
        this.dispatcher = dispatcher;
        this.stack = stack;
        this.code = stack.code;
    }

    /** If {@code emitsFastPaths} is true, the helper's {@link FastPath}s precede the general call. */
    void emitJavaCall(Instruction instruction, boolean emitsFastPaths) {
        CallSignature general = CallResolver.resolveCall(instruction);
        Label done = new Label();
        if (emitsFastPaths
                && ((Op.Call) instruction.op).callee() instanceof RuntimeHelper helper
                && instruction.target == null) {
            boolean isContainer = helper == RuntimeHelper.GET_ELEMENT
                    && instruction.result != null
                    && stack.slots.isContainer(instruction.result);
            for (CallResolver.GuardedCall fastPath : CallResolver.getFastPaths(helper)) {
                if (fastPath.call() != general
                        && fastPath.forContainers() == isContainer
                        && mayApply(instruction, fastPath.call())) emitFastPath(instruction, fastPath, done);
            }
        }
        emitCallAndStore(instruction, general, false);
        code.visitLabel(done);
    }

    private static int getRequiredType(CallSignature.Parameter parameter) {
        return parameter.passing() == Passing.LONG
                ? Types.INT
                : parameter.passing() == Passing.DOUBLE ? Types.FLOAT : 0;
    }

    private boolean mayApply(Instruction instruction, CallSignature call) {
        List<CallSignature.Parameter> parameters = call.getOperandParameters();
        if (call.returns() != CallSignature.ReturnKind.VOID && (call.types() & instruction.producedTypes) == 0)
            return false;
        for (int i = 0; i < parameters.size(); i++) {
            Operand operand = instruction.operands.get(i);
            int requiredType = getRequiredType(parameters.get(i));
            if (i == 0 && parameters.get(i).passing() == Passing.TAG && (operand.types() & Types.ARRAY) == 0)
                return false;
            if (requiredType != 0 && !stack.mayBeUnboxed(operand, requiredType)) return false;
        }
        return true;
    }

    private void emitFastPath(Instruction instruction, CallResolver.GuardedCall fastPath, Label done) {
        Label guardFailed = new Label();
        List<CallSignature.Parameter> parameters = fastPath.call().getOperandParameters();
        for (int i = 0; i < parameters.size(); i++) {
            int requiredType = getRequiredType(parameters.get(i));
            if (requiredType == 0 || instruction.operands.get(i).types() == requiredType) continue;
            stack.pushTag(instruction.operands.get(i));
            OperandStackEmitter.pushNumberTag(code, requiredType);
            code.visitJumpInsn(Opcodes.IF_ACMPNE, guardFailed);
        }
        for (Map.Entry<FastPath.Condition, CallSignature> test :
                fastPath.guards().entrySet()) {
            if (test.getKey() == FastPath.Condition.IS_ARRAY
                    && instruction.operands.get(0).types() == Types.ARRAY) continue;
            emitInvocation(instruction, test.getValue(), true);
            code.visitJumpInsn(Opcodes.IFEQ, guardFailed);
        }
        emitCallAndStore(instruction, fastPath.call(), true);
        code.visitJumpInsn(Opcodes.GOTO, done);
        code.visitLabel(guardFailed);
    }

    private void emitInvocation(Instruction instruction, CallSignature call, boolean guarded) {
        int next = 0;
        for (CallSignature.Parameter parameter : call.parameters()) {
            switch (parameter.passing()) {
                case CONTEXT -> stack.pushContext();
                case RUNNING -> code.visitVarInsn(Opcodes.ALOAD, 0);
                case REST, FLATTENED_REST ->
                    pushArray(
                            instruction.operands.subList(next, instruction.operands.size()),
                            parameter.passing() == Passing.FLATTENED_REST);
                default -> pushArgument(instruction.operands.get(next++), parameter, guarded);
            }
        }
        code.visitMethodInsn(
                call.isStatic() ? Opcodes.INVOKESTATIC : Opcodes.INVOKEVIRTUAL,
                call.owner(),
                call.name(),
                call.descriptor(),
                false);
    }

    private void emitCallAndStore(Instruction instruction, CallSignature call, boolean guarded) {
        emitInvocation(instruction, call, guarded);
        if (call.returns() == CallSignature.ReturnKind.NULLABLE) RuntimeMember.OR_NULL.emitCall(code);
        Representation representation = switch (call.returns()) {
            case VOID -> null;
            case LONG -> Representation.LONG;
            case DOUBLE -> Representation.DOUBLE;
            case BOOLEAN -> Representation.BOOLEAN;
            case BOXED, NULLABLE -> Representation.OBJECT;
            case TAGGED -> Representation.TAGGED;
        };
        if (representation == null) return;
        if (instruction.target != null && representation == Representation.OBJECT) stack.storeBoxed(instruction.target);
        else
            stack.storeResult(
                    Objects.requireNonNull(instruction.target != null ? instruction.target : instruction.result),
                    representation,
                    instruction.producedTypes);
    }

    private void pushArgument(Operand operand, CallSignature.Parameter parameter, boolean guarded) {
        switch (parameter.passing()) {
            case LONG -> stack.pushLong(operand, guarded);
            case INT -> stack.pushInt(operand);
            case DOUBLE -> stack.pushDouble(operand, guarded);
            case BOOLEAN -> stack.pushBoolean(operand);
            case TAGGED -> stack.pushTaggedValue(operand);
            case TAG, CHAR_SEQUENCE -> stack.pushTag(operand);
            case STRING -> {
                stack.pushTag(operand);
                if (!(operand instanceof Const)) RuntimeMember.FLATTEN_STRING.emitCall(code);
            }
            default -> {
                if (parameter.passing() == Passing.FLATTENED) stack.pushFlattened(operand);
                else stack.pushBoxed(operand);
                stack.emitCast(operand, parameter.javaClass());
            }
        }
    }

    private void pushArray(List<Operand> operands, boolean flatten) {
        Asm.pushInt(code, operands.size());
        code.visitTypeInsn(Opcodes.ANEWARRAY, Asm.OBJECT);
        for (int i = 0; i < operands.size(); i++) {
            code.visitInsn(Opcodes.DUP);
            Asm.pushInt(code, i);
            if (flatten) stack.pushFlattened(operands.get(i));
            else stack.pushBoxed(operands.get(i));
            code.visitInsn(Opcodes.AASTORE);
        }
    }

    /** Returns the descriptor of the {@link FunctionBody} entry point with {@code arguments} parameters. */
    static String getCallDescriptor(int arguments) {
        return RuntimeMember.getDirectCall(arguments).getDescriptor();
    }

    void emitPhpCall(Instruction instruction) {
        Operand callee = instruction.operands.get(0);
        Operand self = instruction.operands.get(1);
        List<Operand> arguments = instruction.operands.subList(2, instruction.operands.size());
        int argumentCount = arguments.size();
        int borrowedMask = 0;
        for (int i = 0; i < argumentCount; i++)
            if (Effects.isPassedBorrowed(instruction, i + 2)) borrowedMask |= 1 << i;
        Label done = new Label();
        if (callee == Implicit.OWN_BODY && dispatcher != null && dispatcher.mayMatchSpecialization(stack, arguments)) {
            Label general = new Label();
            dispatcher.emitSpecializedCall(stack, self, arguments, borrowedMask, general);
            code.visitJumpInsn(Opcodes.GOTO, done);
            code.visitLabel(general);
        }
        stack.pushTag(callee);
        stack.emitCast(callee, Asm.getInternalName(FunctionBody.class));
        stack.pushTag(self);
        if (argumentCount > FunctionBody.MAX_DIRECT_ARGUMENTS) {
            pushArray(arguments, false);
            RuntimeMember.CALL_N.emitCall(code);
        } else {
            arguments.forEach(stack::pushTaggedValue);
            if (argumentCount > 0) Asm.pushInt(code, borrowedMask);
            RuntimeMember.getDirectCall(argumentCount).emitCall(code);
        }
        code.visitLabel(done);
        stack.storeResult(Objects.requireNonNull(instruction.result), Representation.TAGGED, instruction.producedTypes);
    }

    void emitMakeThunk(Instruction instruction) {
        stack.pushTag(instruction.operands.get(0));
        stack.emitCast(instruction.operands.get(0), Asm.getInternalName(FunctionBody.class));
        stack.pushTag(instruction.operands.get(1));
        List<Operand> captures = instruction.operands.subList(2, instruction.operands.size());
        for (int i = 0; i < Thunk.TAGGED_CAPTURE_COUNT; i++)
            stack.pushTaggedValue(i < captures.size() ? captures.get(i) : Const.UNDEFINED);
        if (captures.size() > Thunk.TAGGED_CAPTURE_COUNT)
            pushArray(captures.subList(Thunk.TAGGED_CAPTURE_COUNT, captures.size()), false);
        else code.visitInsn(Opcodes.ACONST_NULL);
        code.visitInvokeDynamicInsn("get", THUNK_FACTORY, THUNK_BOOTSTRAP);
        stack.storeBoxed(Objects.requireNonNull(instruction.result));
    }
}
