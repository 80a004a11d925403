package phpjvm.stdlib.standard.output;

import phpjvm.runtime.annotation.BuiltinConstant;

/** The phase constants passed to an output handler, and the flags of an output buffer. */
public final class OutputConstants {
    @BuiltinConstant
    public static final long PHP_OUTPUT_HANDLER_WRITE = 0;

    @BuiltinConstant
    public static final long PHP_OUTPUT_HANDLER_CONT = 0;

    @BuiltinConstant
    public static final long PHP_OUTPUT_HANDLER_START = 1;

    @BuiltinConstant
    public static final long PHP_OUTPUT_HANDLER_CLEAN = 2;

    @BuiltinConstant
    public static final long PHP_OUTPUT_HANDLER_FLUSH = 4;

    @BuiltinConstant
    public static final long PHP_OUTPUT_HANDLER_FINAL = 8;

    @BuiltinConstant
    public static final long PHP_OUTPUT_HANDLER_END = 8;

    @BuiltinConstant
    public static final long PHP_OUTPUT_HANDLER_CLEANABLE = 0x10;

    @BuiltinConstant
    public static final long PHP_OUTPUT_HANDLER_FLUSHABLE = 0x20;

    @BuiltinConstant
    public static final long PHP_OUTPUT_HANDLER_REMOVABLE = 0x40;

    @BuiltinConstant
    public static final long PHP_OUTPUT_HANDLER_STDFLAGS = 0x70;

    @BuiltinConstant
    public static final long PHP_OUTPUT_HANDLER_STARTED = 0x1000;

    @BuiltinConstant
    public static final long PHP_OUTPUT_HANDLER_DISABLED = 0x2000;

    @BuiltinConstant
    public static final long PHP_OUTPUT_HANDLER_PROCESSED = 0x4000;

    private OutputConstants() {}
}
