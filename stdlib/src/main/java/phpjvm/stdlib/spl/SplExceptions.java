package phpjvm.stdlib.spl;

import phpjvm.runtime.annotation.BuiltinClass;

/** SPL's exceptions. */
public final class SplExceptions {
    private SplExceptions() {}

    @BuiltinClass(value = "LogicException", parent = "Exception")
    public static final class PhpLogicException {}

    @BuiltinClass(value = "BadFunctionCallException", parent = "LogicException")
    public static final class PhpBadFunctionCallException {}

    @BuiltinClass(value = "BadMethodCallException", parent = "BadFunctionCallException")
    public static final class PhpBadMethodCallException {}

    @BuiltinClass(value = "DomainException", parent = "LogicException")
    public static final class PhpDomainException {}

    @BuiltinClass(value = "InvalidArgumentException", parent = "LogicException")
    public static final class PhpInvalidArgumentException {}

    @BuiltinClass(value = "LengthException", parent = "LogicException")
    public static final class PhpLengthException {}

    @BuiltinClass(value = "OutOfRangeException", parent = "LogicException")
    public static final class PhpOutOfRangeException {}

    @BuiltinClass(value = "RuntimeException", parent = "Exception")
    public static final class PhpRuntimeException {}

    @BuiltinClass(value = "OutOfBoundsException", parent = "RuntimeException")
    public static final class PhpOutOfBoundsException {}

    @BuiltinClass(value = "OverflowException", parent = "RuntimeException")
    public static final class PhpOverflowException {}

    @BuiltinClass(value = "RangeException", parent = "RuntimeException")
    public static final class PhpRangeException {}

    @BuiltinClass(value = "UnderflowException", parent = "RuntimeException")
    public static final class PhpUnderflowException {}

    @BuiltinClass(value = "UnexpectedValueException", parent = "RuntimeException")
    public static final class PhpUnexpectedValueException {}
}
