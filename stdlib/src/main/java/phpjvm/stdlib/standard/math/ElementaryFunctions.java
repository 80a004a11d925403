package phpjvm.stdlib.standard.math;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Libm;

/** Roots, logarithms, and the trigonometric and hyperbolic functions. */
public final class ElementaryFunctions {

    private ElementaryFunctions() {}

    @Builtin("pi")
    public static double pi() {
        return Math.PI;
    }

    @Builtin("sqrt")
    public static double sqrt(double num) {
        return Math.sqrt(num);
    }

    @Builtin("hypot")
    public static double hypot(double x, double y) {
        return Libm.HYPOT.applyTo(x, y);
    }

    @Builtin("exp")
    public static double exp(double num) {
        return Libm.EXP.applyTo(num);
    }

    @Builtin("expm1")
    public static double expm1(double num) {
        return Libm.EXPM1.applyTo(num);
    }

    @Builtin("log")
    public static double log(double num, @Default("M_E") double base) {
        if (base == Math.E) return Libm.LOG.applyTo(num);
        if (base == 2) return Libm.LOG2.applyTo(num);
        if (base == 10) return Libm.LOG10.applyTo(num);
        if (base == 1) return Double.NaN;
        if (base <= 0) throw BuiltinErrors.newArgumentValueError(2, "must be greater than 0");
        return Libm.LOG.applyTo(num) / Libm.LOG.applyTo(base);
    }

    @Builtin("log10")
    public static double log10(double num) {
        return Libm.LOG10.applyTo(num);
    }

    @Builtin("log1p")
    public static double log1p(double num) {
        return Libm.LOG1P.applyTo(num);
    }

    @Builtin("deg2rad")
    public static double deg2rad(double num) {
        return num / 180 * Math.PI;
    }

    @Builtin("rad2deg")
    public static double rad2deg(double num) {
        return num / Math.PI * 180;
    }

    @Builtin("sin")
    public static double sin(double num) {
        return Libm.SIN.applyTo(num);
    }

    @Builtin("cos")
    public static double cos(double num) {
        return Libm.COS.applyTo(num);
    }

    @Builtin("tan")
    public static double tan(double num) {
        return Libm.TAN.applyTo(num);
    }

    @Builtin("asin")
    public static double asin(double num) {
        return Libm.ASIN.applyTo(num);
    }

    @Builtin("acos")
    public static double acos(double num) {
        return Libm.ACOS.applyTo(num);
    }

    @Builtin("atan")
    public static double atan(double num) {
        return Libm.ATAN.applyTo(num);
    }

    @Builtin("atan2")
    public static double atan2(double y, double x) {
        return Libm.ATAN2.applyTo(y, x);
    }

    @Builtin("sinh")
    public static double sinh(double num) {
        return Libm.SINH.applyTo(num);
    }

    @Builtin("cosh")
    public static double cosh(double num) {
        return Libm.COSH.applyTo(num);
    }

    @Builtin("tanh")
    public static double tanh(double num) {
        return Libm.TANH.applyTo(num);
    }

    @Builtin("asinh")
    public static double asinh(double num) {
        return Libm.ASINH.applyTo(num);
    }

    @Builtin("acosh")
    public static double acosh(double num) {
        return Libm.ACOSH.applyTo(num);
    }

    @Builtin("atanh")
    public static double atanh(double num) {
        return Libm.ATANH.applyTo(num);
    }
}
