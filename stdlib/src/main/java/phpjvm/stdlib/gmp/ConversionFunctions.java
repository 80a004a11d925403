package phpjvm.stdlib.gmp;

import static phpjvm.stdlib.gmp.Gmp.OPERAND;
import static phpjvm.stdlib.gmp.Gmp.toInteger;

import java.math.BigInteger;
import java.nio.ByteOrder;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.standard.string.Sizes;

/** The gmp functions that convert numbers to and from ints, text and bytes. */
public final class ConversionFunctions {
    @BuiltinConstant
    public static final long GMP_MSW_FIRST = 1;

    @BuiltinConstant
    public static final long GMP_LSW_FIRST = 2;

    @BuiltinConstant
    public static final long GMP_LITTLE_ENDIAN = 4;

    @BuiltinConstant
    public static final long GMP_BIG_ENDIAN = 8;

    @BuiltinConstant
    public static final long GMP_NATIVE_ENDIAN = 16;

    /** The release of the GMP library whose results these functions reproduce. */
    @BuiltinConstant
    public static final String GMP_VERSION = "6.3.0";

    private ConversionFunctions() {}

    @Builtin("gmp_init")
    public static Gmp gmpInit(@PhpType("string|int") Object num, @Default("0") long base) {
        return Gmp.of(Gmp.parseWithBase(num, base));
    }

    @Builtin("gmp_intval")
    public static long gmpIntval(@PhpType(OPERAND) Object num) {
        return Gmp.truncateToInt(toInteger(num, 1));
    }

    @Builtin("gmp_strval")
    public static String gmpStrval(@PhpType(OPERAND) Object num, @Default("10") long base) {
        BigInteger value = toInteger(num, 1);
        if ((base > -2 && base < 2) || base > Radix.MAX_BASE || base < -Character.MAX_RADIX)
            throw BuiltinErrors.newArgumentValueError(2, "must be between 2 and 62, or -2 and -36");
        return Radix.formatInteger(value, (int) base);
    }

    @Builtin("gmp_import")
    public static Gmp gmpImport(
            String data, @Default("1") long wordSize, @Default("GMP_MSW_FIRST | GMP_NATIVE_ENDIAN") long flags) {
        validateLayout(wordSize, flags);
        if (data.length() % wordSize != 0)
            throw BuiltinErrors.newArgumentValueError(1, "must be a multiple of argument #2 ($word_size)");
        return Gmp.of(new BigInteger(1, reorderBytes(Bytes.toArray(data), wordSize, flags)));
    }

    @Builtin("gmp_export")
    public static String gmpExport(
            @PhpType(OPERAND) Object num,
            @Default("1") long wordSize,
            @Default("GMP_MSW_FIRST | GMP_NATIVE_ENDIAN") long flags) {
        BigInteger magnitude = toInteger(num, 1).abs();
        validateLayout(wordSize, flags);
        int length = Math.ceilDiv(magnitude.bitLength(), 8);
        byte[] minimal = magnitude.toByteArray();
        byte[] padded = new byte[Sizes.checkLength(Math.ceilDiv(length, wordSize) * wordSize)];
        System.arraycopy(minimal, minimal.length - length, padded, padded.length - length, length);
        return Bytes.of(reorderBytes(padded, wordSize, flags));
    }

    private static void validateLayout(long wordSize, long flags) {
        if (wordSize < 1) throw BuiltinErrors.newArgumentValueError(2, "must be greater than or equal to 1");
        if (Long.bitCount(flags & (GMP_MSW_FIRST | GMP_LSW_FIRST)) > 1)
            throw BuiltinErrors.newArgumentValueError(3, "cannot use multiple word order options");
        if (Long.bitCount(flags & (GMP_LITTLE_ENDIAN | GMP_BIG_ENDIAN | GMP_NATIVE_ENDIAN)) > 1)
            throw BuiltinErrors.newArgumentValueError(3, "cannot use multiple endian options");
    }

    /** Converts between big-endian bytes and the layout that {@code flags} selects. The mapping is its own inverse. */
    private static byte[] reorderBytes(byte[] bytes, long wordSize, long flags) {
        boolean isLittleEndian = (flags & GMP_LITTLE_ENDIAN) != 0
                || ((flags & GMP_BIG_ENDIAN) == 0 && ByteOrder.nativeOrder().equals(ByteOrder.LITTLE_ENDIAN));
        byte[] reordered = new byte[bytes.length];
        for (int i = 0; i < bytes.length; i++) {
            long offset = i % wordSize;
            long wordStart = (flags & GMP_LSW_FIRST) != 0 ? bytes.length - wordSize - (i - offset) : i - offset;
            reordered[i] = bytes[(int) (wordStart + (isLittleEndian ? wordSize - 1 - offset : offset))];
        }
        return reordered;
    }
}
