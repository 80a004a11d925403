package phpjvm.runtime.value;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;

/**
 * The C library's floating-point functions. PHP calls them, and the JDK's results differ from theirs in the last bit
 * for up to one argument in seven. The first call takes about 0.1 s to link.
 */
@SuppressWarnings("restricted")
public enum Libm {
    ACOS("acos"),
    ACOSH("acosh"),
    ASIN("asin"),
    ASINH("asinh"),
    ATAN("atan"),
    ATAN2("atan2"),
    ATANH("atanh"),
    COS("cos"),
    COSH("cosh"),
    EXP("exp"),
    EXPM1("expm1"),
    HYPOT("hypot"),
    LOG("log"),
    LOG10("log10"),
    LOG1P("log1p"),
    LOG2("log2"),
    POW("pow"),
    SIN("sin"),
    SINH("sinh"),
    TAN("tan"),
    TANH("tanh");

    /** One signature serves all: the 64-bit ABIs pass doubles in registers, and a callee ignores unused ones. */
    private static final MethodHandle DOWNCALL = Linker.nativeLinker()
            .downcallHandle(
                    FunctionDescriptor.of(ValueLayout.JAVA_DOUBLE, ValueLayout.JAVA_DOUBLE, ValueLayout.JAVA_DOUBLE),
                    Linker.Option.critical(false));

    private final long address;

    Libm(String name) {
        address = Linker.nativeLinker().defaultLookup().findOrThrow(name).address();
    }

    public double applyTo(double argument) {
        return applyTo(argument, 0);
    }

    public double applyTo(double first, double second) {
        try {
            return (double) DOWNCALL.invokeExact(MemorySegment.ofAddress(address), first, second);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new LinkageError("Cannot call " + this, e);
        }
    }
}
