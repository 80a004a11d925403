package phpjvm.frontend.ir;

import java.util.Locale;
import phpjvm.frontend.program.Layout;
import phpjvm.runtime.decl.FunctionInfo;

/** A Java method that an {@link Op.Call} calls. */
public sealed interface Callee permits RuntimeHelper, Callee.Builtin, Callee.Accessor {
    /** A built-in function. The arguments are already coerced to its parameter types. */
    record Builtin(FunctionInfo function) implements Callee {
        @Override
        public String toString() {
            return function.name() + "()";
        }
    }

    /** A layout's accessor for one property. It takes a PropertySite, which handles objects of other layouts. */
    record Accessor(Kind kind, Layout.Field field) implements Callee {
        /** The property operation. */
        public enum Kind {
            GET,
            /** Takes the value, and a flag that is true if the value is known to match the property's type. */
            SET,
            /** Fetches the property as the container of an element write. */
            FETCH_FOR_WRITE
        }

        @Override
        public String toString() {
            return kind.name().toLowerCase(Locale.ROOT) + " " + field.owner() + "::$" + field.name();
        }
    }
}
