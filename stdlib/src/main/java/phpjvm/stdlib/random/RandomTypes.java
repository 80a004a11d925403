package phpjvm.stdlib.random;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.object.PhpObject;

/** The interfaces, exceptions and enum of the random extension. */
public final class RandomTypes {
    private RandomTypes() {}

    @BuiltinClass("Random\\Engine")
    public interface Engine {
        @Builtin("generate")
        String generate();
    }

    @BuiltinClass(value = "Random\\CryptoSafeEngine", interfaces = "Random\\Engine")
    public interface CryptoSafeEngine {}

    @BuiltinClass(value = "Random\\RandomError", parent = "Error", flags = Flags.NO_DYNAMIC_PROPERTIES)
    public static final class RandomError {}

    @BuiltinClass(
            value = "Random\\BrokenRandomEngineError",
            parent = "Random\\RandomError",
            flags = Flags.NO_DYNAMIC_PROPERTIES)
    public static final class BrokenRandomEngineError {}

    @BuiltinClass(value = "Random\\RandomException", parent = "Exception", flags = Flags.NO_DYNAMIC_PROPERTIES)
    public static final class RandomException {}

    @BuiltinClass(
            value = "Random\\IntervalBoundary",
            flags = Flags.ENUM,
            cases = {"ClosedOpen", "ClosedClosed", "OpenClosed", "OpenOpen"})
    public static final class IntervalBoundary {}

    @BuiltinClass(
            value = "Random\\Engine\\Secure",
            interfaces = "Random\\CryptoSafeEngine",
            flags = SeededEngine.FLAGS | Flags.NOT_SERIALIZABLE | Flags.NOT_CLONEABLE)
    public static final class Secure {
        private Secure() {}

        @Builtin("generate")
        public static String generate(@This PhpObject self) {
            return self.getContext().getState(SecureSource.class).nextBytes();
        }
    }
}
