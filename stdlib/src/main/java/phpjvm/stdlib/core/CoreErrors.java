package phpjvm.stdlib.core;

import phpjvm.runtime.annotation.BuiltinClass;

/** The Core exception classes that declare no members. */
public final class CoreErrors {
    private CoreErrors() {}

    @BuiltinClass(value = "CompileError", parent = "Error")
    public static final class PhpCompileError {}

    @BuiltinClass(value = "ParseError", parent = "CompileError")
    public static final class PhpParseError {}

    @BuiltinClass(value = "TypeError", parent = "Error")
    public static final class PhpTypeError {}

    @BuiltinClass(value = "ArgumentCountError", parent = "TypeError")
    public static final class PhpArgumentCountError {}

    @BuiltinClass(value = "ValueError", parent = "Error")
    public static final class PhpValueError {}

    @BuiltinClass(value = "ArithmeticError", parent = "Error")
    public static final class PhpArithmeticError {}

    @BuiltinClass(value = "DivisionByZeroError", parent = "ArithmeticError")
    public static final class PhpDivisionByZeroError {}

    @BuiltinClass(value = "UnhandledMatchError", parent = "Error")
    public static final class PhpUnhandledMatchError {}

    @BuiltinClass(value = "RequestParseBodyException", parent = "Exception")
    public static final class PhpRequestParseBodyException {}

    @BuiltinClass(value = "ClosedGeneratorException", parent = "Exception")
    public static final class PhpClosedGeneratorException {}
}
