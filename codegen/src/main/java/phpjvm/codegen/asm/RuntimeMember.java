package phpjvm.codegen.asm;

import java.lang.invoke.CallSite;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import phpjvm.runtime.Context;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinAdapter;
import phpjvm.runtime.builtin.Builtins;
import phpjvm.runtime.builtin.ExtensionModules;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.call.HeapFrame;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.call.SplitFunctionBody;
import phpjvm.runtime.call.TraitFrame;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.error.ColdHandlerMarker;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.launch.PackagedProgram;
import phpjvm.runtime.lazy.Thunk;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.ops.TypeTestOps;
import phpjvm.runtime.ops.Variables;
import phpjvm.runtime.site.PropertySite;
import phpjvm.runtime.unit.CompiledUnit;
import phpjvm.runtime.unit.MetadataDecoder;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.TaggedValue;

/**
 * The runtime's fields and methods that the class writers access or override, other than the IR's helpers. The Java
 * compiler cannot check the names, so {@code RuntimeMemberTest} resolves every entry.
 */
public enum RuntimeMember {
    BOX(TaggedValue.class, "box", Kind.STATIC_METHOD, Object.class, Object.class, long.class),
    INT_OF(TaggedValue.class, "toInt", Kind.STATIC_METHOD, long.class, Object.class, long.class),
    FLOAT_OF(TaggedValue.class, "toFloat", Kind.STATIC_METHOD, double.class, Object.class, long.class),
    BITS_OF_BOXED(TaggedValue.class, "getBitsOfBoxed", Kind.STATIC_METHOD, long.class, Object.class),
    TAG_OF_BOXED(TaggedValue.class, "getTagOfBoxed", Kind.STATIC_METHOD, Object.class, Object.class),
    INT_TAG(TaggedValue.class, "INT", Kind.STATIC_FIELD, Object.class),
    FLOAT_TAG(TaggedValue.class, "FLOAT", Kind.STATIC_FIELD, Object.class),
    NULL(Null.class, "NULL", Kind.STATIC_FIELD, Null.class),
    EMPTY_ARRAY(PhpArray.class, "EMPTY", Kind.STATIC_FIELD, PhpArray.class),
    FLATTEN_STRING(BufferedString.class, "toFlatString", Kind.STATIC_METHOD, String.class, Object.class),
    FLATTEN_VALUE(BufferedString.class, "flatten", Kind.STATIC_METHOD, Object.class, Object.class),
    DECODE_ARRAY(MetadataDecoder.class, "decodeLiteral", Kind.STATIC_METHOD, PhpArray.class, String.class),
    IS_NULL(TypeTestOps.class, "isNull", Kind.STATIC_METHOD, boolean.class, Object.class),
    IS_BOOL(TypeTestOps.class, "isBool", Kind.STATIC_METHOD, boolean.class, Object.class),
    IS_INT(TypeTestOps.class, "isInt", Kind.STATIC_METHOD, boolean.class, Object.class),
    IS_STRING(TypeTestOps.class, "isString", Kind.STATIC_METHOD, boolean.class, Object.class),
    IS_ARRAY(TypeTestOps.class, "isArray", Kind.STATIC_METHOD, boolean.class, Object.class),

    UNBOX(Variables.class, "unboxValue", Kind.STATIC_METHOD, Object.class, Context.class, Object.class),
    OR_NULL(Variables.class, "defaultToNull", Kind.STATIC_METHOD, Object.class, Object.class),
    LOAD_BITS(Variables.class, "getValueBits", Kind.STATIC_METHOD, long.class, Object.class, long.class),
    LOAD_VALUE(Variables.class, "getValueTag", Kind.STATIC_METHOD, Object.class, Object.class, String.class),
    ASSIGN_REFERENCE(
            Variables.class, "assignOwned", Kind.STATIC_METHOD, void.class, Object.class, Object.class, long.class),

    RETAIN(RefCounts.class, "retain", Kind.STATIC_METHOD, void.class, Object.class),
    RELEASE(RefCounts.class, "release", Kind.STATIC_METHOD, void.class, Object.class),
    DROP(RefCounts.class, "freeIfUnowned", Kind.STATIC_METHOD, void.class, Object.class),
    DROP_EXCEPT(RefCounts.class, "freeContainerIfUnowned", Kind.STATIC_METHOD, void.class, Object.class, Object.class),
    RELEASE_UNWINDING(
            RefCounts.class, "release", Kind.STATIC_METHOD, UnwindException.class, UnwindException.class, Object.class),
    DROP_UNWINDING(
            RefCounts.class,
            "freeIfUnowned",
            Kind.STATIC_METHOD,
            UnwindException.class,
            UnwindException.class,
            Object.class),
    RETAIN_COUNTED(RefCounted.class, "retain", Kind.METHOD, void.class),
    RELEASE_COUNTED(RefCounted.class, "release", Kind.METHOD, void.class),
    DROP_COUNTED(RefCounted.class, "freeIfUnowned", Kind.METHOD, void.class),
    GET_REF_COUNT(RefCounted.class, "getRefCount", Kind.METHOD, int.class),

    CONTEXT_BITS(Context.class, "bits", Kind.FIELD, long.class),
    BODY_CONTEXT(FunctionBody.class, "context", Kind.FIELD, Context.class),
    BODY_FUNCTION(FunctionBody.class, "function", Kind.FIELD, PhpFunction.class),
    GET_BODY(PhpFunction.class, "getBody", Kind.METHOD, FunctionBody.class),
    CALL_0(FunctionBody.class, "call0", Kind.METHOD, Object.class, getDirectCallParameters(0)),
    CALL_1(FunctionBody.class, "call1", Kind.METHOD, Object.class, getDirectCallParameters(1)),
    CALL_2(FunctionBody.class, "call2", Kind.METHOD, Object.class, getDirectCallParameters(2)),
    CALL_3(FunctionBody.class, "call3", Kind.METHOD, Object.class, getDirectCallParameters(3)),
    CALL_4(FunctionBody.class, "call4", Kind.METHOD, Object.class, getDirectCallParameters(4)),
    CALL_5(FunctionBody.class, "call5", Kind.METHOD, Object.class, getDirectCallParameters(5)),
    CALL_N(FunctionBody.class, "callN", Kind.METHOD, Object.class, Object.class, Object[].class),
    EVALUATE_THUNK(FunctionBody.class, "evaluateLazyArgument", Kind.METHOD, Object.class, getThunkParameters()),
    RESUME(FunctionBody.class, "resumeFrame", Kind.METHOD, Object.class, HeapFrame.class),
    GET_OWNED_VARIABLE_SLOTS(FunctionBody.class, "getOwnedVariableSlots", Kind.METHOD, String.class),
    GET_SUSPENSION_LINES(FunctionBody.class, "getSuspensionLines", Kind.METHOD, String.class),
    GET_OWNED_TEMP_SLOTS(FunctionBody.class, "getOwnedTempSlots", Kind.METHOD, String.class, int.class),
    NEW_PART(SplitFunctionBody.class, "newPart", Kind.METHOD, Object.class, int.class, PhpFunction.class),
    TRAIT_TARGET(TraitFrame.class, "target", Kind.FIELD, FunctionBody.class),
    FRAME_OBJECTS(HeapFrame.class, "objects", Kind.FIELD, Object[].class),
    FRAME_BITS(HeapFrame.class, "bits", Kind.FIELD, long[].class),
    FRAME_STATE(HeapFrame.class, "state", Kind.FIELD, int.class),
    STORE_IN_FRAME(
            HeapFrame.class, "storeIfChanged", Kind.STATIC_METHOD, void.class, Object.class, Object[].class, int.class),
    BOOTSTRAP_THUNK(
            Thunk.class,
            "bootstrap",
            Kind.STATIC_METHOD,
            CallSite.class,
            MethodHandles.Lookup.class,
            String.class,
            MethodType.class),
    END_THUNK(Thunk.class, "releaseParameter", Kind.STATIC_METHOD, void.class, Object.class),
    BEGIN_HANDLER(ColdHandlerMarker.class, "enterHandler", Kind.STATIC_METHOD, void.class),
    NEW_ERROR(Errors.class, "newError", Kind.STATIC_METHOD, ThrownException.class, String.class),

    OBJECT_CLASS(PhpObject.class, "cls", Kind.FIELD, PhpClass.class),
    COPY_PROTOTYPE(PhpObject.class, "copyPrototype", Kind.METHOD, PhpObject.class),
    GET_FIELD(PhpObject.class, "getField", Kind.METHOD, Object.class, int.class),
    SET_FIELD(PhpObject.class, "setField", Kind.METHOD, void.class, int.class, Object.class),
    RELEASE_FIELDS(PhpObject.class, "releaseFields", Kind.METHOD, UnwindException.class, UnwindException.class),
    GET_PROPERTY(PropertySite.class, "getPropertyInMode", Kind.METHOD, Object.class, Object.class, int.class),
    SET_PROPERTY(PropertySite.class, "setProperty", Kind.METHOD, Object.class, Object.class, Object.class),
    FETCH_PROPERTY_FOR_WRITE(
            PropertySite.class,
            "fetchPropertyForWrite",
            Kind.METHOD,
            Object.class,
            Object.class,
            int.class,
            boolean.class),
    ACCEPTS_VALUE(PropertySite.class, "acceptsValue", Kind.METHOD, boolean.class, Object.class, Object.class),
    IS_REPLACEABLE(
            PropertySite.class, "isReplaceable", Kind.STATIC_METHOD, boolean.class, Object.class, PhpObject.class),

    NEW_BODY(CompiledUnit.class, "newFunctionBody", Kind.METHOD, Object.class, int.class, PhpFunction.class),
    NEW_PROTOTYPE(CompiledUnit.class, "newPrototype", Kind.METHOD, Object.class, int.class, PhpClass.class),
    NEW_TRAIT_FRAME(CompiledUnit.class, "newTraitFrame", Kind.METHOD, Object.class, int.class, FunctionBody.class),
    CALL_BUILTIN(
            BuiltinAdapter.class, "callBuiltin", Kind.METHOD, Object.class, int.class, Object.class, Object[].class),
    NEW_BUILTIN_OBJECT(BuiltinAdapter.class, "newObject", Kind.METHOD, PhpObject.class, PhpClass.class),
    GET_KEY_HASHES(ExtensionModules.ModuleIndex.class, "getKeyHashes", Kind.METHOD, String.class),
    GET_INDEX_BUCKET(Builtins.Index.class, "getBucket", Kind.METHOD, String.class, int.class),
    LAUNCH(PackagedProgram.class, "launch", Kind.STATIC_METHOD, void.class, Class.class, String.class, String[].class);

    /** Selects the opcode that accesses the member. */
    enum Kind {
        METHOD,
        STATIC_METHOD,
        FIELD,
        STATIC_FIELD
    }

    public final Class<?> owner;
    public final String memberName;
    final Kind kind;
    private final String descriptor;

    /** {@code type} is the type of a field or the return type of a method. */
    RuntimeMember(Class<?> owner, String memberName, Kind kind, Class<?> type, Class<?>... parameters) {
        this.owner = owner;
        this.memberName = memberName;
        this.kind = kind;
        this.descriptor = kind == Kind.FIELD || kind == Kind.STATIC_FIELD
                ? Type.getDescriptor(type)
                : Asm.getDescriptor(type, parameters);
    }

    /** Returns the receiver, a tag and a payload for each argument, and the mask of borrowed arguments. */
    private static Class<?>[] getDirectCallParameters(int argumentCount) {
        List<Class<?>> parameters = getReceiverAndTaggedValues(argumentCount);
        if (argumentCount > 0) parameters.add(int.class);
        return parameters.toArray(new Class<?>[0]);
    }

    /** Returns the receiver, the captures that are passed unboxed, and the array of the remaining captures. */
    private static Class<?>[] getThunkParameters() {
        List<Class<?>> parameters = getReceiverAndTaggedValues(Thunk.TAGGED_CAPTURE_COUNT);
        parameters.add(Object[].class);
        return parameters.toArray(new Class<?>[0]);
    }

    private static List<Class<?>> getReceiverAndTaggedValues(int valueCount) {
        List<Class<?>> parameters = new ArrayList<>(List.of(Object.class));
        for (int i = 0; i < valueCount; i++) parameters.addAll(List.of(Object.class, long.class));
        return parameters;
    }

    /** Returns the entry point of a function body that takes {@code argumentCount} unboxed arguments. */
    public static RuntimeMember getDirectCall(int argumentCount) {
        return List.of(CALL_0, CALL_1, CALL_2, CALL_3, CALL_4, CALL_5).get(argumentCount);
    }

    public String getDescriptor() {
        return descriptor;
    }

    public void emitCall(MethodVisitor code) {
        int opcode = kind == Kind.STATIC_METHOD ? Opcodes.INVOKESTATIC : Opcodes.INVOKEVIRTUAL;
        code.visitMethodInsn(opcode, Asm.getInternalName(owner), memberName, getDescriptor(), false);
    }

    public void emitLoad(MethodVisitor code) {
        int opcode = kind == Kind.STATIC_FIELD ? Opcodes.GETSTATIC : Opcodes.GETFIELD;
        code.visitFieldInsn(opcode, Asm.getInternalName(owner), memberName, getDescriptor());
    }

    public void emitStore(MethodVisitor code) {
        code.visitFieldInsn(Opcodes.PUTFIELD, Asm.getInternalName(owner), memberName, getDescriptor());
    }
}
