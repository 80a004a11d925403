package phpjvm.extensions.intl;

import com.ibm.icu.text.ReplaceableString;
import com.ibm.icu.text.Transliterator;
import java.util.Collections;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Values;

/** PHP's Transliterator. */
@BuiltinClass(
        value = "Transliterator",
        flags = Flags.NOT_SERIALIZABLE,
        properties = @BuiltinClass.Prop(name = "id", type = "string", flags = Flags.PUBLIC | Flags.READONLY))
public class IntlTransliterator extends IntlObject {
    @BuiltinConstant
    public static final long FORWARD = 0;

    @BuiltinConstant
    public static final long REVERSE = 1;

    private @Nullable Transliterator transliterator;

    public IntlTransliterator(PhpClass cls) {
        super(cls);
    }

    @Override
    protected void copyStateFrom(PhpObject original) {
        transliterator = ((IntlTransliterator) original).transliterator;
    }

    @Builtin(value = "__construct", flags = Flags.PRIVATE | Flags.FINAL)
    public final void construct() {}

    private static IntlTransliterator wrapTransliterator(Context context, Transliterator transliterator) {
        IntlTransliterator object = (IntlTransliterator)
                context.classes.requireClass("Transliterator").instantiate();
        object.transliterator = transliterator;
        object.setPropertyUnchecked("id", Bytes.fromJava(transliterator.getID()));
        return object;
    }

    private static int checkDirection(long direction) {
        if (direction == FORWARD || direction == REVERSE) return (int) direction;
        throw BuiltinErrors.newArgumentValueError(
                2, "must be either Transliterator::FORWARD or Transliterator::REVERSE");
    }

    private static Transliterator openById(String id, int direction) {
        String text = IntlValues.decodeString(id, "String conversion of id to UTF-16 failed");
        return IntlFailure.translateIcuErrors(
                "U_INVALID_ID",
                "unable to open ICU transliterator with id \"" + id + "\"",
                () -> Transliterator.getInstance(text, direction));
    }

    @Builtin(value = "create", flags = Flags.TENTATIVE)
    public static @PhpType("?Transliterator") Object create(
            Context context, String id, @Default("Transliterator::FORWARD") long direction) {
        return IntlErrors.runOrNull(
                context, () -> wrapTransliterator(context, openById(id, checkDirection(direction))));
    }

    @Builtin(value = "createFromRules", flags = Flags.TENTATIVE)
    public static @PhpType("?Transliterator") Object createFromRules(
            Context context, String rules, @Default("Transliterator::FORWARD") long direction) {
        int checked = checkDirection(direction);
        return IntlErrors.runOrNull(context, () -> {
            String text = IntlValues.decodeString(rules, "String conversion of rules to UTF-16 failed");
            return wrapTransliterator(
                    context,
                    IntlFailure.translateIcuErrors(
                            "U_MALFORMED_RULE",
                            "unable to create ICU transliterator from rules",
                            () -> Transliterator.createFromRules("RulesTransPHP", text, checked)));
        });
    }

    @Builtin(value = "createInverse", flags = Flags.TENTATIVE)
    public final @PhpType("?Transliterator") Object createInverse() {
        return runOrNull(() -> wrapTransliterator(
                getContext(),
                IntlFailure.translateIcuErrors(
                        "U_INVALID_ID",
                        "could not create inverse ICU transliterator",
                        requireState(transliterator)::getInverse)));
    }

    @Builtin(value = "listIDs", flags = Flags.TENTATIVE)
    public static @PhpType("array|false") Object listIDs() {
        return IntlValues.toList(Collections.list(Transliterator.getAvailableIDs()));
    }

    @Builtin(value = "transliterate", flags = Flags.TENTATIVE)
    public final @PhpType("string|false") Object transliterate(
            String string, @Default("0") long start, @Default("-1") long end) {
        return runOrFalse(() -> transliterateRange(requireState(transliterator), string, start, end));
    }

    /** The implementation of transliterator_transliterate(), which also accepts an id. */
    static Object transliterateWith(Context context, Object transliterator, String string, long start, long end) {
        if (transliterator instanceof IntlTransliterator object) return object.transliterate(string, start, end);
        String id = Values.toStr(transliterator);
        if (!(IntlErrors.runOrNull(context, () -> openById(id, Transliterator.FORWARD))
                instanceof Transliterator opened)) {
            BuiltinErrors.raiseWarning(
                    "Could not create transliterator with ID \"" + id + "\" (" + IntlErrors.of(context).message + ")");
            return false;
        }
        return IntlErrors.runOrFalse(context, () -> transliterateRange(opened, string, start, end));
    }

    /** {@code start} and {@code end} are in UTF-16 code units. */
    private static String transliterateRange(Transliterator transliterator, String string, long start, long end) {
        if (end < -1) throw IntlErrors.newMethodValueError(3, "must be greater than or equal to -1");
        if (start < 0) throw IntlErrors.newMethodValueError(2, "must be greater than or equal to 0");
        if (end != -1 && start > end) {
            int endNumber = BuiltinErrors.getFunctionName().contains("::") ? 3 : 4;
            throw IntlErrors.newMethodValueError(2, "must be less than or equal to argument #" + endNumber + " ($end)");
        }
        ReplaceableString text =
                new ReplaceableString(IntlValues.decodeString(string, "String conversion of string to UTF-16 failed"));
        if (Math.max(start, end) > text.length()) {
            throw IntlFailure.ofIllegalArgument("Neither \"start\" nor the \"end\" arguments can exceed the number of"
                    + " UTF-16 code units (in this case, " + text.length() + ")");
        }
        transliterator.transliterate(text, (int) start, end == -1 ? text.length() : (int) end);
        return Bytes.fromJava(text.toString());
    }
}
