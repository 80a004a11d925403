package phpjvm.runtime.classes;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.builtin.BuiltinBody;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.error.CallStack;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Numbers;
import phpjvm.runtime.value.TaggedValue;
import phpjvm.runtime.value.Values;

/** The body of an enum's cases(), from() or tryFrom(). */
public final class EnumMethod extends FunctionBody {
    private final PhpClass cls;
    private final int backingType;

    public EnumMethod(PhpFunction function, PhpClass cls) {
        super(function);
        this.cls = cls;
        this.backingType = cls.info.backingType();
    }

    @Override
    public Object call1(@Nullable Object self, @Nullable Object a, long aBits, int borrowedMask) {
        boolean hasBackingType = a != null
                && Values.getType(a) == backingType
                && function.info.params().size() == 1;
        return a != null && hasBackingType
                ? findCase(BufferedString.flatten(TaggedValue.box(a, aBits)))
                : super.call1(self, a, aBits, borrowedMask);
    }

    @Override
    public Object callN(@Nullable Object self, @Nullable Object[] arguments) {
        try {
            int arity = function.info.params().size();
            if (arguments.length != arity) throw BuiltinBody.newArgumentCountError(function, arguments.length);
            return arity == 0
                    ? RefCounts.retainAndGet(cls.getEnumCases().listCases())
                    : findCase(coerceBackingValue(BufferedString.flatten(Objects.requireNonNull(arguments[0]))));
        } finally {
            UnwindException.throwIfPending(RefCounts.releaseAll(null, arguments, 0, arguments.length));
        }
    }

    /** Coerces {@code value} to the backing type, although the parameter is declared {@code int|string}. */
    private Object coerceBackingValue(Object value) {
        if (Values.getType(value) == backingType) return value;
        List<CallStack.Frame> frames = CallStack.capture(context).getFrames();
        boolean strict = !frames.isEmpty() && frames.get(0).function().hasFlag(Flags.STRICT);
        // A string-backed enum tries int first, even if that truncates a float.
        boolean truncates = value instanceof Double number && Numbers.fitsInt(number);
        TypeInfo type = new TypeInfo(strict ? backingType : truncates ? Types.INT : backingType | Types.INT, List.of());
        if (value == Null.NULL && !strict) {
            Errors.raiseDeprecation(function.getQualifiedName()
                    + "(): Passing null to parameter #1 ($value) of type string|int is deprecated");
        }
        Object coerced =
                new TypeCheck(type, context, null).coerceValue(value == Null.NULL ? (Object) false : value, strict);
        if (coerced != null) return backingType == Types.STRING ? Values.toStr(coerced) : coerced;
        throw Errors.newTypeError(
                        describeArgument(0) + " must be of type " + type + ", " + Values.getValueName(value) + " given")
                .withCalleeFrame(function);
    }

    private Object findCase(Object value) {
        PhpObject found = cls.getEnumCases().findByValue(value);
        if (found != null) return RefCounts.retainAndGet(found);
        if (function.name.equals("tryFrom")) return Null.NULL;
        String quoted = value instanceof String ? "\"" + value + "\"" : value.toString();
        throw Errors.newValueError(quoted + " is not a valid backing value for enum " + cls.name)
                .withCalleeFrame(function);
    }
}
