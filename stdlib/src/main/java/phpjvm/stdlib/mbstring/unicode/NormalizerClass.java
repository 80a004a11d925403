package phpjvm.stdlib.mbstring.unicode;

import java.text.Normalizer;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.mbstring.codec.Utf8Codec;

/** PHP's Normalizer class. */
@BuiltinClass("Normalizer")
public final class NormalizerClass {
    @BuiltinConstant
    public static final long FORM_D = 4;

    @BuiltinConstant
    public static final long NFD = FORM_D;

    @BuiltinConstant
    public static final long FORM_KD = 8;

    @BuiltinConstant
    public static final long NFKD = FORM_KD;

    @BuiltinConstant
    public static final long FORM_C = 16;

    @BuiltinConstant
    public static final long NFC = FORM_C;

    @BuiltinConstant
    public static final long FORM_KC = 32;

    @BuiltinConstant
    public static final long NFKC = FORM_KC;

    private NormalizerClass() {}

    @Builtin(value = "normalize", flags = phpjvm.runtime.decl.Flags.TENTATIVE)
    public static @PhpType("string|false") Object normalize(String string, @Default("Normalizer::FORM_C") long form) {
        if (form != FORM_D && form != FORM_KD && form != FORM_C && form != FORM_KC) {
            throw BuiltinErrors.newArgumentValueError(2, "must be a a valid normalization form");
        }
        if (Ascii.isAscii(string)) return string;
        if (!Utf8Codec.INSTANCE.isValid(string)) return false;
        Normalizer.Form composed = form == FORM_C ? Normalizer.Form.NFC : Normalizer.Form.NFKC;
        Normalizer.Form jdkForm =
                form == FORM_D ? Normalizer.Form.NFD : form == FORM_KD ? Normalizer.Form.NFKD : composed;
        return Bytes.fromJava(Normalizer.normalize(Bytes.toJava(string), jdkForm));
    }

    @Builtin(value = "isNormalized", flags = phpjvm.runtime.decl.Flags.TENTATIVE)
    public static boolean isNormalized(String string, @Default("Normalizer::FORM_C") long form) {
        return normalize(string, form).equals(string);
    }
}
