package phpjvm.stdlib.standard.math;

import phpjvm.runtime.annotation.BuiltinConstant;

/** Mathematical constants and rounding modes. */
public final class MathConstants {
    @BuiltinConstant
    public static final double M_E = Math.E;

    @BuiltinConstant
    public static final double M_LOG2E = 1.4426950408889634;

    @BuiltinConstant
    public static final double M_LOG10E = 0.4342944819032518;

    @BuiltinConstant
    public static final double M_LN2 = 0.6931471805599453;

    @BuiltinConstant
    public static final double M_LN10 = 2.302585092994046;

    @BuiltinConstant
    public static final double M_PI = Math.PI;

    @BuiltinConstant
    public static final double M_PI_2 = Math.PI / 2;

    @BuiltinConstant
    public static final double M_PI_4 = Math.PI / 4;

    @BuiltinConstant
    public static final double M_1_PI = 0.3183098861837907;

    @BuiltinConstant
    public static final double M_2_PI = 0.6366197723675814;

    @BuiltinConstant
    public static final double M_SQRTPI = 1.772453850905516;

    @BuiltinConstant
    public static final double M_2_SQRTPI = 1.1283791670955126;

    @BuiltinConstant
    public static final double M_LNPI = 1.1447298858494002;

    @BuiltinConstant
    public static final double M_EULER = 0.5772156649015329;

    @BuiltinConstant
    public static final double M_SQRT2 = 1.4142135623730951;

    @BuiltinConstant
    public static final double M_SQRT1_2 = 0.7071067811865476;

    @BuiltinConstant
    public static final double M_SQRT3 = 1.7320508075688772;

    @BuiltinConstant
    public static final double INF = Double.POSITIVE_INFINITY;

    @BuiltinConstant
    public static final double NAN = Double.NaN;

    @BuiltinConstant
    public static final long PHP_ROUND_HALF_UP = 1;

    @BuiltinConstant
    public static final long PHP_ROUND_HALF_DOWN = 2;

    @BuiltinConstant
    public static final long PHP_ROUND_HALF_EVEN = 3;

    @BuiltinConstant
    public static final long PHP_ROUND_HALF_ODD = 4;

    private MathConstants() {}
}
