package phpjvm.runtime.ops;

import static phpjvm.runtime.annotation.Operation.Effect.THROWS;

import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.Tag;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.call.MagicCall;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.object.PhpObject;

/** Rejects the operations that would run user code during a constant expression. */
public final class ConstantExpressions {
    private ConstantExpressions() {}

    /** Throws if {@code receiver}, whose property is read, is an object that is not an enum case. */
    @Operation(effect = THROWS)
    public static void requireEnum(@Tag Object receiver) {
        if (receiver instanceof PhpObject object && !object.cls.hasFlag(Flags.ENUM))
            throw Errors.newError("Fetching properties on non-enums in constant expressions is not allowed");
    }

    @Operation(effect = THROWS)
    public static void rejectObjectOffset(@Tag Object container) {
        if (container instanceof PhpObject) throw Errors.newError("Cannot use [] on objects in constant expression");
    }

    @Operation(effect = THROWS)
    public static void rejectMagicCall(FunctionBody callee) {
        if (callee instanceof MagicCall)
            throw Errors.newError(
                    "Creating a callable for the magic __callStatic() method is not supported in constant expressions");
    }
}
