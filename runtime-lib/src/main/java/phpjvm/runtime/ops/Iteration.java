package phpjvm.runtime.ops;

import static phpjvm.runtime.annotation.Operation.Effect.NONE;
import static phpjvm.runtime.annotation.Operation.Result.BORROWED;

import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.annotation.Running;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.object.ObjectIterator;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.object.Traversal;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Values;

/** foreach. Arrays are iterated directly by position, and other values through an {@link ObjectIterator}. */
public final class Iteration {
    private Iteration() {}

    @Operation(effect = Operation.Effect.REENTERS, returns = Types.ARRAY | Types.INTERNAL)
    public static Object beginIteration(@Running FunctionBody running, Object subject) {
        return subject instanceof PhpArray ? subject : beginNonArrayIteration(running, subject, false);
    }

    @Operation(effect = Operation.Effect.REENTERS, returns = Types.ARRAY | Types.INTERNAL)
    public static Object beginIterationByReference(@Running FunctionBody running, Ref subject) {
        return subject.value instanceof PhpArray
                ? new ByReferenceIterator(subject)
                : beginNonArrayIteration(running, subject.get(), true);
    }

    @OutOfLine
    private static Object beginNonArrayIteration(FunctionBody running, Object subject, boolean byReference) {
        if (subject instanceof PhpObject object) {
            return Traversal.isIterable(object)
                    ? object.createIterator(byReference)
                    : new PropertyIterator(object, running.function.scope);
        }
        Errors.raiseWarning(
                "foreach() argument must be of type array|object, " + Values.getValueName(subject) + " given");
        return PhpArray.EMPTY;
    }

    /** Returns the position after {@code position}, or -1 at the end. Iteration starts from -1. */
    @Operation(effect = NONE)
    public static long getNextPosition(PhpArray array, int position) {
        return array.getNextPosition(position);
    }

    public static long getNextPosition(Object iterator, int position) {
        if (iterator instanceof PhpArray array) return array.getNextPosition(position);
        return ((ObjectIterator) iterator).advance(position < 0) ? 0 : -1;
    }

    @Operation(effect = NONE, result = BORROWED)
    public static Object getCurrentValue(Context context, PhpArray array, int position) {
        return ElementReads.getValueAt(context, array, position);
    }

    public static Object getCurrentValue(Context context, Object iterator, int position) {
        return iterator instanceof PhpArray array
                ? ElementReads.getValueAt(context, array, position)
                : ((ObjectIterator) iterator).getCurrentTagged(context);
    }

    public static Ref getCurrentReference(Object iterator) {
        return ((ObjectIterator) iterator).getCurrentReference();
    }

    @Operation(effect = NONE, returns = Types.INT | Types.STRING)
    public static Object getCurrentKey(Context context, PhpArray array, int position) {
        String name = array.getStringKeyAt(position);
        return name != null ? name : Arithmetic.returnNumber(context, array.getIntKeyAt(position));
    }

    public static Object getCurrentKey(Context context, Object iterator, int position) {
        return iterator instanceof PhpArray array
                ? getCurrentKey(context, array, position)
                : ((ObjectIterator) iterator).getKeyTagged(context);
    }
}
