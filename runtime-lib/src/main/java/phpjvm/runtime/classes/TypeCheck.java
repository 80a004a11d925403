package phpjvm.runtime.classes;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.call.CallableResolver;
import phpjvm.runtime.call.Closure;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Numbers;
import phpjvm.runtime.value.NumericStrings;
import phpjvm.runtime.value.TaggedValue;
import phpjvm.runtime.value.Values;

/** A declared type in one context, with its class names resolved as the classes are loaded. */
public final class TypeCheck {
    public final TypeInfo info;
    private final int mask;
    private final Context context;
    private final @Nullable PhpClass scope;

    /** The class, if the type names exactly one. */
    private @Nullable PhpClass singleClass;

    private final @Nullable PhpClass[][] classes;

    /** The size of the class table when the names were last resolved. */
    private int resolvedClassCount = -1;

    /** The function whose signature has this type, if any. */
    private @Nullable PhpFunction function;

    public TypeCheck(TypeInfo info, PhpFunction function) {
        this(info, function.context, function.scope);
        this.function = function;
    }

    public TypeCheck(TypeInfo info, Context context, @Nullable PhpClass scope) {
        this.info = info;
        this.mask = info.mask() | (info.allowsAny(Types.ITERABLE) ? Types.ARRAY : 0);
        this.context = context;
        this.scope = scope;
        this.classes = new PhpClass[info.classes().size()][];
        for (int i = 0; i < classes.length; i++)
            classes[i] = new PhpClass[info.classes().get(i).size()];
    }

    /** Returns true if {@code value}, which may be a {@link TaggedValue} tag, matches this type without coercion. */
    public boolean acceptsValue(Object value) {
        if (value instanceof PhpObject object) {
            PhpClass expected = singleClass;
            return (expected != null && object.cls.isSubtypeOf(expected)) || acceptsObject(object);
        }
        return (value == Null.NULL && (mask & Types.NULL) != 0) || acceptsNonObject(value);
    }

    @OutOfLine
    private boolean acceptsNonObject(Object value) {
        return (mask & Values.getType(value)) != 0 || isCallable(value);
    }

    @OutOfLine
    private boolean acceptsObject(PhpObject object) {
        if ((mask & Types.OBJECT) != 0) return true;
        if (resolvedClassCount != context.classes.getClassCount()) resolveClasses();
        for (int i = 0; i < classes.length; i++) if (matchesIntersection(object.cls, i)) return true;
        return ((mask & Types.ITERABLE) != 0 && object.cls.isSubtypeOf("Traversable")) || isCallable(object);
    }

    private boolean isCallable(Object value) {
        if ((mask & Types.CALLABLE) == 0) return false;
        if (value instanceof Closure) return true;
        return function != null
                ? CallableResolver.isCallableFrom(value, function)
                : CallableResolver.isCallable(value, new Caller(context, scope, null), true);
    }

    private boolean matchesIntersection(PhpClass candidate, int index) {
        for (PhpClass expected : classes[index]) if (expected == null || !candidate.isSubtypeOf(expected)) return false;
        return true;
    }

    private void resolveClasses() {
        for (int i = 0; i < classes.length; i++) {
            for (int j = 0; j < classes[i].length; j++)
                if (classes[i][j] == null)
                    classes[i][j] = resolveClass(info.classes().get(i).get(j));
        }
        if (classes.length == 1 && classes[0].length == 1) singleClass = classes[0][0];
        resolvedClassCount = context.classes.getClassCount();
    }

    private @Nullable PhpClass resolveClass(String name) {
        if (name.equals("self")) return scope;
        if (name.equals("parent")) return scope == null ? null : scope.parent;
        return context.classes.findLoaded(name);
    }

    /** Returns {@code value} coerced to this type, or null if that is impossible. */
    public @Nullable Object coerceValue(Object value, boolean strict) {
        return acceptsValue(value) ? value : convertScalar(BufferedString.flatten(value), strict);
    }

    private @Nullable Object convertScalar(Object value, boolean strict) {
        if (strict)
            return value instanceof Long number && info.allowsAny(Types.FLOAT) ? (Object) number.doubleValue() : null;
        if (value instanceof PhpObject object)
            return info.allowsAny(Types.STRING) && object.isStringable() ? object.toStr() : null;
        if (value == Null.NULL || value instanceof RefCounted) return null;
        Object number = value instanceof String string
                ? NumericStrings.parseNumeric(string)
                : value instanceof Boolean ? (Object) Values.toInt(value) : value;
        if (number != null && info.allowsAny(Types.INT)) {
            Long converted = toInt(number, value);
            if (converted != null) return converted;
        }
        if (number != null && info.allowsAny(Types.FLOAT)) return Values.toFloat(number);
        if (info.allowsAny(Types.STRING)) return Values.toStr(value);
        return (mask & Types.BOOL) == Types.BOOL ? Values.toBool(value) : null;
    }

    private @Nullable Long toInt(Object number, Object original) {
        if (!(number instanceof Double real)) return (Long) number;
        if (!Numbers.fitsInt(real) || info.allowsAny(Types.FLOAT)) return null;
        if ((double) real.longValue() == real) return real.longValue();

        return original instanceof String string
                ? Numbers.toIntImplicitly(real, string)
                : Numbers.toIntImplicitly(real);
    }

    /** Formats the type for messages, with {@code self} and {@code parent} resolved. */
    @Override
    public String toString() {
        List<List<String>> named = new ArrayList<>();
        for (List<String> intersection : info.classes()) {
            String first = intersection.get(0);
            PhpClass special = first.equals("self") || first.equals("parent") ? resolveClass(first) : null;
            named.add(special == null ? intersection : List.of(special.getDisplayName()));
        }
        return new TypeInfo(info.mask(), named).toString();
    }
}
