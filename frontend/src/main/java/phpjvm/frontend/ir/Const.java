package phpjvm.frontend.ir;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;

/** A scalar or an immortal array. A null {@code value} represents the undefined value. */
public record Const(@Nullable Object value) implements Operand {
    public static final Const UNDEFINED = new Const(null);
    public static final Const NULL = new Const(Null.NULL);
    public static final Const TRUE = new Const(true);
    public static final Const FALSE = new Const(false);

    public static Const of(long value) {
        return new Const(value);
    }

    public static Const of(boolean value) {
        return value ? TRUE : FALSE;
    }

    public static Const of(String value) {
        return new Const(value);
    }

    @Override
    public int types() {
        return value == null ? Types.UNDEFINED : Values.getType(value);
    }

    @Override
    public String toString() {
        if (value instanceof String text) return '"' + text.replace("\n", "\\n") + '"';
        return value instanceof PhpArray array
                ? "array(" + array.size() + ")"
                : value == null ? "undefined" : value.toString();
    }
}
