package phpjvm.codegen.emit;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import phpjvm.codegen.alloc.SlotAllocator;
import phpjvm.codegen.alloc.ValueLocation;
import phpjvm.codegen.alloc.ValueLocation.Representation;
import phpjvm.codegen.asm.Asm;
import phpjvm.codegen.asm.RuntimeMember;
import phpjvm.frontend.ir.Const;
import phpjvm.frontend.ir.Implicit;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.Register;
import phpjvm.frontend.ir.Site;
import phpjvm.frontend.ir.Temp;
import phpjvm.frontend.ir.Var;
import phpjvm.frontend.ir.VarUse;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.value.Null;

/** Moves values between their locations and the operand stack, converting between representations. */
final class OperandStackEmitter {
    final MethodVisitor code;
    final SlotAllocator slots;
    final BorrowedArguments borrowedArguments;
    final FunctionClassWriter owner;

    OperandStackEmitter(MethodVisitor code, SlotAllocator slots, FunctionClassWriter owner) {
        this.borrowedArguments = new BorrowedArguments(slots.function, slots);
        this.code = code;
        this.slots = slots;
        this.owner = owner;
    }

    static VarUse createUse(Var variable, int types) {
        VarUse use = variable.createUse();
        use.types = types;
        return use;
    }

    @Nullable
    ValueLocation findLocation(Operand operand) {
        return operand instanceof Temp temp
                ? slots.getLocation(temp)
                : operand instanceof VarUse use ? slots.getLocation(use.variable) : null;
    }

    Representation getRepresentation(Operand operand) {
        ValueLocation location = findLocation(operand);
        return location != null ? location.representation() : Representation.of(operand.types());
    }

    private ValueLocation getLocation(Operand register) {
        return Objects.requireNonNull(findLocation(register));
    }

    // Slot access.

    void loadObject(ValueLocation location) {
        if (!location.inFrame()) {
            code.visitVarInsn(Opcodes.ALOAD, location.objectSlot());
            return;
        }
        code.visitVarInsn(Opcodes.ALOAD, slots.frameObjects);
        Asm.pushInt(code, location.objectSlot());
        code.visitInsn(Opcodes.AALOAD);
    }

    void storeObject(ValueLocation location) {
        if (!location.inFrame()) {
            code.visitVarInsn(Opcodes.ASTORE, location.objectSlot());
            return;
        }
        code.visitVarInsn(Opcodes.ALOAD, slots.frameObjects);
        Asm.pushInt(code, location.objectSlot());
        RuntimeMember.STORE_IN_FRAME.emitCall(code);
    }

    /** Pushes a long, double or boolean, according to the representation of {@code location}. A payload is a long. */
    private void loadBits(ValueLocation location) {
        if (!location.inFrame()) {
            code.visitVarInsn(
                    getPrimitiveType(location.representation()).getOpcode(Opcodes.ILOAD), location.bitsSlot());
            return;
        }
        code.visitVarInsn(Opcodes.ALOAD, slots.frameBits);
        Asm.pushInt(code, location.bitsSlot());
        code.visitInsn(Opcodes.LALOAD);
        if (location.representation() == Representation.DOUBLE) convertBitsToDouble();
        if (location.representation() == Representation.BOOLEAN) code.visitInsn(Opcodes.L2I);
    }

    void storeBits(ValueLocation location) {
        if (location.floatSlot() >= 0) {
            code.visitInsn(Opcodes.DUP2);
            convertBitsToDouble();
            code.visitVarInsn(Opcodes.DSTORE, location.floatSlot());
        }
        if (!location.inFrame()) {
            code.visitVarInsn(
                    getPrimitiveType(location.representation()).getOpcode(Opcodes.ISTORE), location.bitsSlot());
            return;
        }
        if (location.representation() == Representation.DOUBLE) convertDoubleToBits();
        if (location.representation() == Representation.BOOLEAN) code.visitInsn(Opcodes.I2L);
        code.visitVarInsn(Opcodes.LSTORE, slots.scratchBits);
        code.visitVarInsn(Opcodes.ALOAD, slots.frameBits);
        Asm.pushInt(code, location.bitsSlot());
        code.visitVarInsn(Opcodes.LLOAD, slots.scratchBits);
        code.visitInsn(Opcodes.LASTORE);
    }

    private void loadFloat(ValueLocation location) {
        if (location.floatSlot() >= 0) {
            code.visitVarInsn(Opcodes.DLOAD, location.floatSlot());
        } else {
            loadBits(location);
            convertBitsToDouble();
        }
    }

    private static Type getPrimitiveType(Representation representation) {
        return representation == Representation.DOUBLE
                ? Type.DOUBLE_TYPE
                : representation == Representation.BOOLEAN ? Type.BOOLEAN_TYPE : Type.LONG_TYPE;
    }

    private void convertBitsToDouble() {
        Asm.emitStaticCall(code, Double.class, "longBitsToDouble", double.class, long.class);
    }

    private void convertDoubleToBits() {
        Asm.emitStaticCall(code, Double.class, "doubleToRawLongBits", long.class, double.class);
    }

    static void pushNumberTag(MethodVisitor code, int numberType) {
        (numberType == Types.INT ? RuntimeMember.INT_TAG : RuntimeMember.FLOAT_TAG).emitLoad(code);
    }

    /** Returns true if {@code operand} has exactly {@code numberType}, or is a tagged value that may have it. */
    boolean mayBeUnboxed(Operand operand, int numberType) {
        return operand.types() == numberType
                || ((operand.types() & numberType) != 0 && getRepresentation(operand) == Representation.TAGGED);
    }

    void pushContext() {
        code.visitVarInsn(Opcodes.ALOAD, slots.context);
    }

    /** Pushes the payload of the tagged value that the last call returned. */
    private void pushReturnedBits() {
        pushContext();
        RuntimeMember.CONTEXT_BITS.emitLoad(code);
    }

    // Operands.

    /** Pushes an int {@code operand}. {@code guarded} is true if a guard has already tested its tag. */
    void pushLong(Operand operand, boolean guarded) {
        if (operand instanceof Const constant && constant.value() instanceof Long value) {
            Asm.pushLong(code, value);
        } else if (getRepresentation(operand) == Representation.LONG
                || (getRepresentation(operand) == Representation.TAGGED && (guarded || operand.types() == Types.INT))) {
            loadBits(getLocation(operand));
        } else {
            pushTaggedValue(operand);
            RuntimeMember.INT_OF.emitCall(code);
        }
    }

    void pushInt(Operand operand) {
        if (operand instanceof Const constant && constant.value() instanceof Long value) {
            Asm.pushInt(code, value.intValue());
        } else {
            pushLong(operand, false);
            code.visitInsn(Opcodes.L2I);
        }
    }

    /** Pushes an int or float {@code operand} as a double. */
    void pushDouble(Operand operand, boolean guarded) {
        if (operand instanceof Const constant && constant.value() instanceof Number value) {
            code.visitLdcInsn(value.doubleValue());
        } else if (operand.types() == Types.INT) {
            pushLong(operand, false);
            code.visitInsn(Opcodes.L2D);
        } else if (getRepresentation(operand) == Representation.DOUBLE) {
            loadBits(getLocation(operand));
        } else if (getRepresentation(operand) == Representation.TAGGED && (guarded || operand.types() == Types.FLOAT)) {
            loadFloat(getLocation(operand));
        } else {
            pushTaggedValue(operand);
            RuntimeMember.FLOAT_OF.emitCall(code);
        }
    }

    void pushBoolean(Operand operand) {
        if (operand instanceof Const constant && constant.value() instanceof Boolean value) {
            Asm.pushInt(code, value ? 1 : 0);
        } else if (getRepresentation(operand) == Representation.BOOLEAN) {
            if (!(operand instanceof Temp temp && slots.staysOnStack(temp))) loadBits(getLocation(operand));
        } else {
            pushTag(operand);
            Asm.emitUnbox(code, Type.BOOLEAN_TYPE);
        }
    }

    /** Pushes the tag of a number, or the value itself for any other type. */
    void pushTag(Operand operand) {
        Representation representation = getRepresentation(operand);
        if (representation == Representation.LONG || representation == Representation.DOUBLE) {
            pushNumberTag(code, representation == Representation.LONG ? Types.INT : Types.FLOAT);
        } else if (operand instanceof Const constant) {
            pushConstant(constant.value());
        } else if (operand instanceof Site site) {
            owner.pushSite(code, site);
        } else if (operand instanceof Implicit implicit) {
            pushImplicit(implicit);
        } else if (representation == Representation.BOOLEAN) {
            loadBits(getLocation(operand));
            Asm.emitBox(code, Type.BOOLEAN_TYPE);
        } else {
            loadObject(getLocation(operand));
        }
    }

    private void pushConstant(@Nullable Object value) {
        if (value == null) code.visitInsn(Opcodes.ACONST_NULL);
        else if (value == Null.NULL) RuntimeMember.NULL.emitLoad(code);
        else if (value instanceof Boolean flag)
            code.visitFieldInsn(
                    Opcodes.GETSTATIC,
                    Asm.getInternalName(Boolean.class),
                    flag ? "TRUE" : "FALSE",
                    Type.getDescriptor(Boolean.class));
        else if (value instanceof String text && Asm.fitsInConstantPool(text)) code.visitLdcInsn(text);
        else if (value == PhpArray.EMPTY) RuntimeMember.EMPTY_ARRAY.emitLoad(code);
        else owner.pushLiteral(code, value);
    }

    private void pushImplicit(Implicit implicit) {
        code.visitVarInsn(Opcodes.ALOAD, implicit == Implicit.FRAME ? 1 : 0);
        // In a split function, this is one part, and a recursive call must go to the main class.
        if (implicit == Implicit.OWN_BODY && slots.hasHeapFrame()) {
            RuntimeMember.BODY_FUNCTION.emitLoad(code);
            RuntimeMember.GET_BODY.emitCall(code);
        }
    }

    /** Pushes the payload of {@code operand} as a tagged value. */
    void pushBits(Operand operand) {
        Representation representation = getRepresentation(operand);
        if (representation == Representation.LONG) {
            pushLong(operand, false);
        } else if (representation == Representation.DOUBLE) {
            pushDouble(operand, false);
            convertDoubleToBits();
        } else if (hasBits(operand)) {
            loadBits(getLocation(operand));
        } else {
            code.visitInsn(Opcodes.LCONST_0);
        }
    }

    boolean hasBits(Operand operand) {
        return getRepresentation(operand) != Representation.OBJECT && (operand.types() & Types.NUMBER) != 0;
    }

    void pushTaggedValue(Operand operand) {
        pushTag(operand);
        pushBits(operand);
    }

    void pushBoxed(Operand operand) {
        if (!hasBits(operand)) {
            pushTag(operand);
        } else if (operand.types() == Types.INT) {
            pushLong(operand, false);
            Asm.emitBox(code, Type.LONG_TYPE);
        } else {
            pushTaggedValue(operand);
            RuntimeMember.BOX.emitCall(code);
        }
    }

    /** Pushes {@code operand} boxed, with a buffered string flattened to a String. */
    void pushFlattened(Operand operand) {
        pushBoxed(operand);
        if ((operand.types() & Types.STRING) != 0 && !(operand instanceof Const))
            RuntimeMember.FLATTEN_VALUE.emitCall(code);
    }

    /**
     * Casts {@code pushed} to {@code javaClass}. Constants and inline caches need no cast, because the verifier knows
     * their class.
     */
    void emitCast(Operand pushed, String javaClass) {
        if (findLocation(pushed) != null && !javaClass.equals(Asm.OBJECT))
            code.visitTypeInsn(Opcodes.CHECKCAST, javaClass);
    }

    // Results.

    /** Copies {@code source}, which has one of {@code types}, to {@code destination}. */
    void emitMove(Operand source, Register destination, int types) {
        ValueLocation location = slots.getLocation(destination);
        Representation representation = Representation.of(types);
        if (!location.representation().hasObject() && representation != location.representation()) {
            // Either the variable is never read while undefined, or this code is unreachable.
            if (destination instanceof Temp) clearLocation(location);
        } else if (representation == Representation.LONG) {
            pushLong(source, false);
            storeResult(destination, Representation.LONG, types);
        } else if (representation == Representation.DOUBLE) {
            pushDouble(source, false);
            storeResult(destination, Representation.DOUBLE, types);
        } else if (location.representation() == Representation.BOOLEAN) {
            pushBoolean(source);
            storeBits(location);
        } else if (location.representation() == Representation.TAGGED && hasBits(source)) {
            pushTaggedValue(source);
            storeBits(location);
            storeObject(location);
        } else {
            pushBoxed(source);
            storeBoxed(destination);
        }
    }

    void clearLocation(ValueLocation location) {
        if (location.representation().hasObject()) {
            code.visitInsn(Opcodes.ACONST_NULL);
            storeObject(location);
        }
        if (location.representation().hasBits()) {
            code.visitInsn(
                    location.representation() == Representation.DOUBLE
                            ? Opcodes.DCONST_0
                            : location.representation() == Representation.BOOLEAN
                                    ? Opcodes.ICONST_0
                                    : Opcodes.LCONST_0);
            storeBits(location);
        }
    }

    /**
     * Stores the top of the operand stack without unboxing. A variable keeps its payload, because the object may be its
     * tag.
     */
    void storeBoxed(Register destination) {
        ValueLocation location = slots.getLocation(destination);
        storeObject(location);
        if (location.representation() == Representation.TAGGED && destination instanceof Temp && !location.inFrame()) {
            code.visitInsn(Opcodes.LCONST_0);
            storeBits(location);
        }
    }

    /**
     * Stores the top of the operand stack, which has one of {@code types}. The payload of a tagged value is read from
     * the context.
     */
    void storeResult(Register destination, Representation onStack, int types) {
        if (slots.isUnused(destination))
            code.visitInsn(
                    onStack == Representation.LONG || onStack == Representation.DOUBLE ? Opcodes.POP2 : Opcodes.POP);
        if (slots.isUnused(destination) || slots.staysOnStack(destination)) return;
        ValueLocation location = slots.getLocation(destination);
        Representation representation = unboxIfKnown(
                onStack,
                location.representation().hasObject() ? Representation.of(types) : location.representation(),
                location.representation() == Representation.BOOLEAN);
        if (representation == location.representation() && !representation.hasObject()) {
            storeBits(location);
        } else if (location.representation() == Representation.TAGGED
                && (representation == Representation.LONG || representation == Representation.DOUBLE)) {
            if (representation == Representation.DOUBLE) convertDoubleToBits();
            storeBits(location);
            pushNumberTag(code, representation == Representation.LONG ? Types.INT : Types.FLOAT);
            storeObject(location);
        } else if (location.representation() == Representation.TAGGED && representation == Representation.TAGGED) {
            storeObject(location);
            pushReturnedBits();
            storeBits(location);
        } else {
            if (representation == Representation.TAGGED && (types & Types.NUMBER) != 0) {
                pushReturnedBits();
                RuntimeMember.BOX.emitCall(code);
            } else if (!representation.hasObject()) {
                Asm.emitBox(code, getPrimitiveType(representation));
            }
            storeBoxed(destination);
        }
    }

    /**
     * Unboxes the top of the operand stack if {@code known} is LONG or DOUBLE, or is BOOLEAN and
     * {@code requiresBoolean} is true.
     */
    private Representation unboxIfKnown(Representation onStack, Representation known, boolean requiresBoolean) {
        if (!onStack.hasObject() || known.hasObject() || (known == Representation.BOOLEAN && !requiresBoolean))
            return onStack;
        if (onStack == Representation.TAGGED && known != Representation.BOOLEAN) {
            pushReturnedBits();
            (known == Representation.LONG ? RuntimeMember.INT_OF : RuntimeMember.FLOAT_OF).emitCall(code);
        } else {
            Asm.emitUnbox(code, getPrimitiveType(known));
        }
        return known;
    }
}
