package phpjvm.extensions.intl;

import com.ibm.icu.text.SpoofChecker;
import com.ibm.icu.text.UnicodeSet;
import com.ibm.icu.util.ULocale;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Ref;

/** PHP's Spoofchecker, which detects confusable identifiers by UTS #39. */
@BuiltinClass(value = "Spoofchecker", flags = Flags.NOT_SERIALIZABLE)
public class IntlSpoofchecker extends PhpObject {
    @BuiltinConstant
    public static final long SINGLE_SCRIPT_CONFUSABLE = 1;

    @BuiltinConstant
    public static final long MIXED_SCRIPT_CONFUSABLE = 2;

    @BuiltinConstant
    public static final long WHOLE_SCRIPT_CONFUSABLE = 4;

    @BuiltinConstant
    public static final long ANY_CASE = 8;

    @BuiltinConstant
    public static final long SINGLE_SCRIPT = 16;

    @BuiltinConstant
    public static final long INVISIBLE = 32;

    @BuiltinConstant
    public static final long CHAR_LIMIT = 64;

    @BuiltinConstant
    public static final long ASCII = 268435456;

    @BuiltinConstant
    public static final long HIGHLY_RESTRICTIVE = 805306368;

    @BuiltinConstant
    public static final long MODERATELY_RESTRICTIVE = 1073741824;

    @BuiltinConstant
    public static final long MINIMALLY_RESTRICTIVE = 1342177280;

    @BuiltinConstant
    public static final long UNRESTRICTIVE = 1610612736;

    @BuiltinConstant
    public static final long SINGLE_SCRIPT_RESTRICTIVE = 536870912;

    @BuiltinConstant
    public static final long MIXED_NUMBERS = 128;

    @BuiltinConstant
    public static final long HIDDEN_OVERLAY = 256;

    @BuiltinConstant
    public static final long IGNORE_SPACE = 1;

    @BuiltinConstant
    public static final long CASE_INSENSITIVE = 2;

    @BuiltinConstant
    public static final long ADD_CASE_MAPPINGS = 4;

    @BuiltinConstant
    public static final long SIMPLE_CASE_INSENSITIVE = 6;

    /** In the order of the restriction-level constants, which are multiples of ASCII. */
    private static final List<SpoofChecker.RestrictionLevel> LEVELS = List.of(SpoofChecker.RestrictionLevel.values());

    private SpoofChecker checker = new SpoofChecker.Builder()
            .setRestrictionLevel(SpoofChecker.RestrictionLevel.MODERATELY_RESTRICTIVE)
            .build();

    public IntlSpoofchecker(PhpClass cls) {
        super(cls);
    }

    @Override
    protected void copyStateFrom(PhpObject original) {
        checker = ((IntlSpoofchecker) original).checker;
    }

    @Builtin("__construct")
    public final void construct() {}

    @Builtin(value = "isSuspicious", flags = Flags.TENTATIVE)
    public final boolean isSuspicious(String string, @Default("null") @Nullable Ref errorCode) {
        SpoofChecker.CheckResult result = new SpoofChecker.CheckResult();
        boolean isSuspicious = checker.failsChecks(Bytes.toJava(string), result);
        if (errorCode != null) errorCode.set((long) getFailedChecks(result));
        return isSuspicious;
    }

    @SuppressWarnings("deprecation") // The only access to the bits that PHP returns.
    private static int getFailedChecks(SpoofChecker.CheckResult result) {
        return result.checks;
    }

    @Builtin(value = "areConfusable", flags = Flags.TENTATIVE)
    public final boolean areConfusable(String string1, String string2, @Default("null") @Nullable Ref errorCode) {
        if ((checker.getChecks() & SpoofChecker.CONFUSABLE) == 0) {
            BuiltinErrors.raiseWarning("(27) U_INVALID_STATE_ERROR");
            return true;
        }
        int kinds = checker.areConfusable(Bytes.toJava(string1), Bytes.toJava(string2));
        if (errorCode != null) errorCode.set((long) kinds);
        return kinds != 0;
    }

    private void updateChecker(UnaryOperator<SpoofChecker.Builder> update) {
        try {
            checker = update.apply(new SpoofChecker.Builder(checker)).build();
        } catch (IllegalArgumentException _) {
            BuiltinErrors.raiseWarning("(1) U_ILLEGAL_ARGUMENT_ERROR");
        }
    }

    @Builtin(value = "setAllowedLocales", flags = Flags.TENTATIVE)
    public final void setAllowedLocales(String locales) {
        updateChecker(builder -> builder.setAllowedLocales(Stream.of(locales.split(",", -1))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .map(ULocale::new)
                .collect(Collectors.toSet())));
    }

    @Builtin(value = "setChecks", flags = Flags.TENTATIVE)
    public final void setChecks(long checks) {
        updateChecker(builder -> builder.setChecks((int) checks));
    }

    @Builtin(value = "setRestrictionLevel", flags = Flags.TENTATIVE)
    public final void setRestrictionLevel(long level) {
        if (level < ASCII || level > UNRESTRICTIVE || level % ASCII != 0) {
            throw BuiltinErrors.newArgumentValueError(
                    1,
                    "must be one of Spoofchecker::ASCII, Spoofchecker::SINGLE_SCRIPT_RESTRICTIVE,"
                            + " Spoofchecker::HIGHLY_RESTRICTIVE, Spoofchecker::MODERATELY_RESTRICTIVE,"
                            + " Spoofchecker::MINIMALLY_RESTRICTIVE, or Spoofchecker::UNRESTRICTIVE");
        }
        updateChecker(builder -> builder.setRestrictionLevel(LEVELS.get((int) (level / ASCII - 1))));
    }

    @Builtin("setAllowedChars")
    public final void setAllowedChars(String pattern, @Default("0") long patternOptions) {
        UnicodeSet allowed;
        try {
            allowed = new UnicodeSet(Bytes.toJava(pattern), (int) patternOptions);
        } catch (IllegalArgumentException _) {
            throw BuiltinErrors.newArgumentValueError(1, "must be a valid regular expression character set pattern");
        }
        updateChecker(builder -> builder.setAllowedChars(allowed));
    }
}
