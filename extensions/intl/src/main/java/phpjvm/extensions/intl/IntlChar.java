package phpjvm.extensions.intl;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.text.UnicodeSet;
import com.ibm.icu.util.RangeValueIterator;
import com.ibm.icu.util.VersionInfo;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.text.Utf8;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;

/** Unicode character properties. A code point is an int or a UTF-8 string of one character. */
@BuiltinClass(value = "IntlChar", flags = Flags.NOT_SERIALIZABLE)
public final class IntlChar {
    @BuiltinConstant
    public static final String UNICODE_VERSION = UCharacter.getUnicodeVersion().getMajor() + "."
            + UCharacter.getUnicodeVersion().getMinor();

    @BuiltinConstant
    public static final double NO_NUMERIC_VALUE = UCharacter.NO_NUMERIC_VALUE;

    @BuiltinConstant
    public static final Map<String, Long> CONSTANTS = CharConstants.VALUES;

    private static final String CODE_POINT = "string|int";

    // ICU4J has no equivalents of these ICU4C predicates.
    private static final UnicodeSet CONTROLS = new UnicodeSet("[[:Cc:][:Cf:][:Zl:][:Zp:]]").freeze();
    private static final UnicodeSet GRAPHICS = new UnicodeSet("[^[:Cc:][:Cf:][:Cs:][:Cn:][:Z:]]").freeze();
    private static final UnicodeSet PUNCTUATION = new UnicodeSet("[:P:]").freeze();
    private static final UnicodeSet SPACES = new UnicodeSet("[[:Z:]\\x09-\\x0d\\x1c-\\x1f\\x85]").freeze();
    private static final UnicodeSet JAVA_IDENTIFIER_STARTS = new UnicodeSet("[[:L:][:Sc:][:Pc:]]").freeze();

    private IntlChar() {}

    private static int toCodePoint(Object value) {
        if (value instanceof Long number) {
            if (number < 0 || number > Character.MAX_CODE_POINT)
                throw IntlFailure.ofIllegalArgument("Code point out of range");
            return number.intValue();
        }
        String bytes = Values.toStr(value);
        if (!Utf8.isValid(bytes, 0) || Utf8.countCharacters(bytes) != 1) {
            throw IntlFailure.ofIllegalArgument(
                    "Passing a UTF-8 character for codepoint requires a string which is exactly one UTF-8 codepoint long.");
        }
        return Utf8.decodeCodePoint(bytes, 0, bytes.length());
    }

    private static Object queryCodePoint(Context context, Object value, IntFunction<Object> query) {
        return IntlErrors.runOrNull(context, () -> query.apply(toCodePoint(value)));
    }

    /** The result has the type of {@code value}. */
    private static Object mapCodePoint(Context context, Object value, IntUnaryOperator mapping) {
        return queryCodePoint(
                context,
                value,
                c -> value instanceof Long
                        ? (Object) (long) mapping.applyAsInt(c)
                        : Utf8.encodeCodePoint(mapping.applyAsInt(c)));
    }

    /** ICU4J throws for an unknown property or value, where ICU4C returns a sentinel. */
    private static Object queryOrDefault(Object defaultValue, Supplier<@Nullable Object> query) {
        try {
            return Objects.requireNonNullElse(query.get(), defaultValue);
        } catch (IllegalArgumentException _) {
            return defaultValue;
        }
    }

    private static PhpArray toArray(VersionInfo version) {
        return PhpArray.ofInts(
                new long[] {version.getMajor(), version.getMinor(), version.getMilli(), version.getMicro()});
    }

    @Builtin(value = "chr", flags = Flags.TENTATIVE)
    public static @PhpType("?string") Object toCharacter(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return queryCodePoint(context, codepoint, Utf8::encodeCodePoint);
    }

    @Builtin(value = "hasBinaryProperty", flags = Flags.TENTATIVE)
    public static @PhpType("?bool") Object hasBinaryProperty(
            Context context, @PhpType(CODE_POINT) Object codepoint, long property) {
        return queryCodePoint(context, codepoint, c -> UCharacter.hasBinaryProperty(c, IntlValues.toInt(property)));
    }

    @Builtin(value = "getIntPropertyValue", flags = Flags.TENTATIVE)
    public static @PhpType("?int") Object getIntPropertyValue(
            Context context, @PhpType(CODE_POINT) Object codepoint, long property) {
        return queryCodePoint(
                context, codepoint, c -> (long) UCharacter.getIntPropertyValue(c, IntlValues.toInt(property)));
    }

    @Builtin(value = "getIntPropertyMaxValue", flags = Flags.TENTATIVE)
    public static long getIntPropertyMaxValue(long property) {
        return UCharacter.getIntPropertyMaxValue(IntlValues.toInt(property));
    }

    @Builtin(value = "getIntPropertyMinValue", flags = Flags.TENTATIVE)
    public static long getIntPropertyMinValue(long property) {
        return UCharacter.getIntPropertyMinValue(IntlValues.toInt(property));
    }

    @Builtin(value = "getNumericValue", flags = Flags.TENTATIVE)
    public static @PhpType("?float") Object getNumericValue(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return queryCodePoint(context, codepoint, UCharacter::getUnicodeNumericValue);
    }

    @Builtin(value = "charAge", flags = Flags.TENTATIVE)
    public static @PhpType("?array") Object getAge(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return queryCodePoint(context, codepoint, c -> toArray(UCharacter.getAge(c)));
    }

    @Builtin(value = "getUnicodeVersion", flags = Flags.TENTATIVE)
    public static PhpArray getUnicodeVersion() {
        return toArray(UCharacter.getUnicodeVersion());
    }

    private static String findName(int codePoint, long type) {
        String name = type == 0
                ? UCharacter.getName(codePoint)
                : type == 2
                        ? UCharacter.getExtendedName(codePoint)
                        : type == 3 ? UCharacter.getNameAlias(codePoint) : null;
        return name == null ? "" : name;
    }

    @Builtin(value = "charName", flags = Flags.TENTATIVE)
    public static @PhpType("?string") Object getName(
            Context context, @PhpType(CODE_POINT) Object codepoint, @Default("IntlChar::UNICODE_CHAR_NAME") long type) {
        return queryCodePoint(context, codepoint, c -> findName(c, type));
    }

    @Builtin(value = "charFromName", flags = Flags.TENTATIVE)
    public static @PhpType("?int") Object findByName(
            Context context, String name, @Default("IntlChar::UNICODE_CHAR_NAME") long type) {
        return IntlErrors.runOrNull(context, () -> {
            long codePoint = type == 2
                    ? UCharacter.getCharFromExtendedName(name)
                    : type == 3 ? UCharacter.getCharFromNameAlias(name) : UCharacter.getCharFromName(name);
            if (codePoint < 0) throw new IntlFailure("U_ILLEGAL_CHAR_FOUND", "Unknown character name");
            return codePoint;
        });
    }

    @Builtin(value = "enumCharNames", flags = Flags.TENTATIVE)
    public static boolean enumCharNames(
            Context context,
            @PhpType(CODE_POINT) Object start,
            @PhpType(CODE_POINT) Object end,
            Callback callback,
            @Default("IntlChar::UNICODE_CHAR_NAME") long type) {
        return (Boolean) IntlErrors.runOrFalse(context, () -> {
            for (int c = toCodePoint(start), limit = toCodePoint(end); c < limit; c++) {
                String name = findName(c, type);
                if (!name.isEmpty()) RefCounts.freeIfUnowned(callback.call((long) c, type, name));
            }
            return true;
        });
    }

    @Builtin(value = "enumCharTypes", flags = Flags.TENTATIVE)
    public static void enumCharTypes(Callback callback) {
        RangeValueIterator.Element range = new RangeValueIterator.Element();
        for (RangeValueIterator ranges = UCharacter.getTypeIterator(); ranges.next(range); )
            RefCounts.freeIfUnowned(callback.call((long) range.start, (long) range.limit, (long) range.value));
    }

    @Builtin(value = "digit", flags = Flags.TENTATIVE)
    public static @PhpType("int|false|null") Object toDigit(
            Context context, @PhpType(CODE_POINT) Object codepoint, @Default("10") long base) {
        if (!(toOrdinal(context, codepoint) instanceof Long ordinal)) return Null.NULL;
        return IntlErrors.runOrFalse(context, () -> {
            long digit = UCharacter.digit(ordinal.intValue(), IntlValues.toInt(base));
            if (digit < 0) throw IntlFailure.ofIllegalArgument("Invalid digit");
            return digit;
        });
    }

    @Builtin(value = "forDigit", flags = Flags.TENTATIVE)
    public static long getCharacterOfDigit(long digit, @Default("10") long base) {
        return UCharacter.forDigit(IntlValues.toInt(digit), IntlValues.toInt(base));
    }

    @Builtin(value = "foldCase", flags = Flags.TENTATIVE)
    public static @PhpType("string|int|null") Object foldCase(
            Context context,
            @PhpType(CODE_POINT) Object codepoint,
            @Default("IntlChar::FOLD_CASE_DEFAULT") long options) {
        return mapCodePoint(context, codepoint, c -> UCharacter.foldCase(c, (int) options));
    }

    @Builtin(value = "getPropertyEnum", flags = Flags.TENTATIVE)
    public static long getPropertyEnum(String alias) {
        return (Long) queryOrDefault(-1L, () -> (long) UCharacter.getPropertyEnum(alias));
    }

    @Builtin(value = "getPropertyValueEnum", flags = Flags.TENTATIVE)
    public static long getPropertyValueEnum(long property, String name) {
        return (Long)
                queryOrDefault(-1L, () -> (long) UCharacter.getPropertyValueEnum(IntlValues.toInt(property), name));
    }

    @Builtin(value = "getPropertyName", flags = Flags.TENTATIVE)
    public static @PhpType("string|false") Object getPropertyName(
            long property, @Default("IntlChar::LONG_PROPERTY_NAME") long type) {
        return queryOrDefault(
                false, () -> UCharacter.getPropertyName(IntlValues.toInt(property), IntlValues.toInt(type)));
    }

    @Builtin(value = "getPropertyValueName", flags = Flags.TENTATIVE)
    public static @PhpType("string|false") Object getPropertyValueName(
            long property, long value, @Default("IntlChar::LONG_PROPERTY_NAME") long type) {
        return queryOrDefault(
                false,
                () -> UCharacter.getPropertyValueName(
                        IntlValues.toInt(property), IntlValues.toInt(value), IntlValues.toInt(type)));
    }

    @Builtin(value = "charDigitValue", flags = Flags.TENTATIVE)
    public static @PhpType("?int") Object getDigitValue(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return queryCodePoint(context, codepoint, c ->
                (long) (UCharacter.getType(c) == UCharacter.DECIMAL_DIGIT_NUMBER ? UCharacter.digit(c) : -1));
    }

    @Builtin(value = "charDirection", flags = Flags.TENTATIVE)
    public static @PhpType("?int") Object getDirection(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return queryCodePoint(context, codepoint, c -> (long) UCharacter.getDirection(c));
    }

    @Builtin(value = "charType", flags = Flags.TENTATIVE)
    public static @PhpType("?int") Object getCategory(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return queryCodePoint(context, codepoint, c -> (long) UCharacter.getType(c));
    }

    @Builtin(value = "getBlockCode", flags = Flags.TENTATIVE)
    public static @PhpType("?int") Object getBlockCode(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return queryCodePoint(context, codepoint, c -> (long) UCharacter.getIntPropertyValue(c, UProperty.BLOCK));
    }

    @Builtin(value = "getCombiningClass", flags = Flags.TENTATIVE)
    public static @PhpType("?int") Object getCombiningClass(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return queryCodePoint(context, codepoint, c -> (long) UCharacter.getCombiningClass(c));
    }

    @Builtin(value = "ord", flags = Flags.TENTATIVE)
    public static @PhpType("?int") Object toOrdinal(Context context, @PhpType(CODE_POINT) Object character) {
        return queryCodePoint(context, character, c -> (long) c);
    }

    @Builtin(value = "charMirror", flags = Flags.TENTATIVE)
    public static @PhpType("string|int|null") Object getMirror(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return mapCodePoint(context, codepoint, UCharacter::getMirror);
    }

    @Builtin(value = "getBidiPairedBracket", flags = Flags.TENTATIVE)
    public static @PhpType("string|int|null") Object getBidiPairedBracket(
            Context context, @PhpType(CODE_POINT) Object codepoint) {
        return mapCodePoint(context, codepoint, UCharacter::getBidiPairedBracket);
    }

    @Builtin(value = "tolower", flags = Flags.TENTATIVE)
    public static @PhpType("string|int|null") Object toLower(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return mapCodePoint(context, codepoint, UCharacter::toLowerCase);
    }

    @Builtin(value = "totitle", flags = Flags.TENTATIVE)
    public static @PhpType("string|int|null") Object toTitle(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return mapCodePoint(context, codepoint, UCharacter::toTitleCase);
    }

    @Builtin(value = "toupper", flags = Flags.TENTATIVE)
    public static @PhpType("string|int|null") Object toUpper(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return mapCodePoint(context, codepoint, UCharacter::toUpperCase);
    }

    @Builtin(value = "isalnum", flags = Flags.TENTATIVE)
    public static @PhpType("?bool") Object isAlphanumeric(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return queryCodePoint(context, codepoint, UCharacter::isLetterOrDigit);
    }

    @Builtin(value = "isalpha", flags = Flags.TENTATIVE)
    public static @PhpType("?bool") Object isLetter(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return queryCodePoint(context, codepoint, UCharacter::isLetter);
    }

    @Builtin(value = "isbase", flags = Flags.TENTATIVE)
    public static @PhpType("?bool") Object isBase(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return queryCodePoint(context, codepoint, UCharacter::isBaseForm);
    }

    @Builtin(value = "isblank", flags = Flags.TENTATIVE)
    public static @PhpType("?bool") Object isBlank(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return queryCodePoint(context, codepoint, c -> UCharacter.hasBinaryProperty(c, UProperty.POSIX_BLANK));
    }

    @Builtin(value = "iscntrl", flags = Flags.TENTATIVE)
    public static @PhpType("?bool") Object isControl(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return queryCodePoint(context, codepoint, c -> CONTROLS.contains(c));
    }

    @Builtin(value = "isdefined", flags = Flags.TENTATIVE)
    public static @PhpType("?bool") Object isDefined(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return queryCodePoint(context, codepoint, UCharacter::isDefined);
    }

    @Builtin(value = "isdigit", flags = Flags.TENTATIVE)
    public static @PhpType("?bool") Object isDigit(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return queryCodePoint(context, codepoint, UCharacter::isDigit);
    }

    @Builtin(value = "isgraph", flags = Flags.TENTATIVE)
    public static @PhpType("?bool") Object isGraphic(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return queryCodePoint(context, codepoint, c -> GRAPHICS.contains(c));
    }

    @Builtin(value = "isIDIgnorable", flags = Flags.TENTATIVE)
    public static @PhpType("?bool") Object isIdIgnorable(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return queryCodePoint(context, codepoint, UCharacter::isIdentifierIgnorable);
    }

    @Builtin(value = "isIDPart", flags = Flags.TENTATIVE)
    public static @PhpType("?bool") Object isIdPart(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return queryCodePoint(context, codepoint, UCharacter::isUnicodeIdentifierPart);
    }

    @Builtin(value = "isIDStart", flags = Flags.TENTATIVE)
    public static @PhpType("?bool") Object isIdStart(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return queryCodePoint(context, codepoint, UCharacter::isUnicodeIdentifierStart);
    }

    @Builtin(value = "isISOControl", flags = Flags.TENTATIVE)
    public static @PhpType("?bool") Object isIsoControl(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return queryCodePoint(context, codepoint, UCharacter::isISOControl);
    }

    @Builtin(value = "isJavaIDPart", flags = Flags.TENTATIVE)
    public static @PhpType("?bool") Object isJavaIdPart(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return queryCodePoint(context, codepoint, Character::isJavaIdentifierPart);
    }

    @Builtin(value = "isJavaIDStart", flags = Flags.TENTATIVE)
    public static @PhpType("?bool") Object isJavaIdStart(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return queryCodePoint(context, codepoint, c -> JAVA_IDENTIFIER_STARTS.contains(c));
    }

    @Builtin(value = "isJavaSpaceChar", flags = Flags.TENTATIVE)
    public static @PhpType("?bool") Object isJavaSpaceChar(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return queryCodePoint(context, codepoint, UCharacter::isSpaceChar);
    }

    @Builtin(value = "islower", flags = Flags.TENTATIVE)
    public static @PhpType("?bool") Object isLower(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return queryCodePoint(context, codepoint, UCharacter::isLowerCase);
    }

    @Builtin(value = "isMirrored", flags = Flags.TENTATIVE)
    public static @PhpType("?bool") Object isMirrored(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return queryCodePoint(context, codepoint, UCharacter::isMirrored);
    }

    @Builtin(value = "isprint", flags = Flags.TENTATIVE)
    public static @PhpType("?bool") Object isPrintable(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return queryCodePoint(context, codepoint, UCharacter::isPrintable);
    }

    @Builtin(value = "ispunct", flags = Flags.TENTATIVE)
    public static @PhpType("?bool") Object isPunctuation(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return queryCodePoint(context, codepoint, c -> PUNCTUATION.contains(c));
    }

    @Builtin(value = "isspace", flags = Flags.TENTATIVE)
    public static @PhpType("?bool") Object isSpace(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return queryCodePoint(context, codepoint, c -> SPACES.contains(c));
    }

    @Builtin(value = "istitle", flags = Flags.TENTATIVE)
    public static @PhpType("?bool") Object isTitle(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return queryCodePoint(context, codepoint, UCharacter::isTitleCase);
    }

    @Builtin(value = "isUAlphabetic", flags = Flags.TENTATIVE)
    public static @PhpType("?bool") Object isUAlphabetic(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return queryCodePoint(context, codepoint, UCharacter::isUAlphabetic);
    }

    @Builtin(value = "isULowercase", flags = Flags.TENTATIVE)
    public static @PhpType("?bool") Object isULowercase(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return queryCodePoint(context, codepoint, UCharacter::isULowercase);
    }

    @Builtin(value = "isupper", flags = Flags.TENTATIVE)
    public static @PhpType("?bool") Object isUpper(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return queryCodePoint(context, codepoint, UCharacter::isUpperCase);
    }

    @Builtin(value = "isUUppercase", flags = Flags.TENTATIVE)
    public static @PhpType("?bool") Object isUUppercase(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return queryCodePoint(context, codepoint, UCharacter::isUUppercase);
    }

    @Builtin(value = "isUWhiteSpace", flags = Flags.TENTATIVE)
    public static @PhpType("?bool") Object isUWhiteSpace(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return queryCodePoint(context, codepoint, UCharacter::isUWhiteSpace);
    }

    @Builtin(value = "isWhitespace", flags = Flags.TENTATIVE)
    public static @PhpType("?bool") Object isWhitespace(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return queryCodePoint(context, codepoint, UCharacter::isWhitespace);
    }

    @Builtin(value = "isxdigit", flags = Flags.TENTATIVE)
    public static @PhpType("?bool") Object isHexDigit(Context context, @PhpType(CODE_POINT) Object codepoint) {
        return queryCodePoint(context, codepoint, c -> UCharacter.hasBinaryProperty(c, UProperty.POSIX_XDIGIT));
    }
}
