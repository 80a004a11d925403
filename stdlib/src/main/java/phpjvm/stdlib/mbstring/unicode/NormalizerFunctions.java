package phpjvm.stdlib.mbstring.unicode;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;

/** The procedural aliases of Normalizer's methods. */
public final class NormalizerFunctions {
    private NormalizerFunctions() {}

    @Builtin("normalizer_normalize")
    public static @PhpType("string|false") Object normalize(String string, @Default("Normalizer::FORM_C") long form) {
        return NormalizerClass.normalize(string, form);
    }

    @Builtin("normalizer_is_normalized")
    public static boolean isNormalized(String string, @Default("Normalizer::FORM_C") long form) {
        return NormalizerClass.isNormalized(string, form);
    }
}
