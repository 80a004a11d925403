package phpjvm.stdlib.pdo;

import static phpjvm.stdlib.pdo.driver.PdoConstants.FETCH_CLASS;
import static phpjvm.stdlib.pdo.driver.PdoConstants.FETCH_CLASSTYPE;
import static phpjvm.stdlib.pdo.driver.PdoConstants.FETCH_COLUMN;
import static phpjvm.stdlib.pdo.driver.PdoConstants.FETCH_DEFAULT;
import static phpjvm.stdlib.pdo.driver.PdoConstants.FETCH_FUNC;
import static phpjvm.stdlib.pdo.driver.PdoConstants.FETCH_INTO;
import static phpjvm.stdlib.pdo.driver.PdoConstants.FETCH_KEY_PAIR;
import static phpjvm.stdlib.pdo.driver.PdoConstants.FETCH_LAZY;
import static phpjvm.stdlib.pdo.driver.PdoConstants.FETCH_PROPS_LATE;
import static phpjvm.stdlib.pdo.driver.PdoConstants.FETCH_SERIALIZE;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.call.CallableResolver;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.Traceable;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;

/**
 * A PDO::FETCH_* mode with its arguments. {@code target} and {@code constructorArguments} are borrowed.
 *
 * @param column the index for PDO::FETCH_COLUMN, or -1 for the default
 * @param target the PhpClass of PDO::FETCH_CLASS, the object of PDO::FETCH_INTO, or the Callback of PDO::FETCH_FUNC
 */
record FetchMode(long bits, long column, @Nullable Object target, PhpArray constructorArguments) {
    private static final int STYLE_MASK = 0xf;
    private static final int CLASS_FLAGS = FETCH_CLASSTYPE | FETCH_PROPS_LATE | FETCH_SERIALIZE;

    static FetchMode of(long bits) {
        return new FetchMode(bits, -1, null, PhpArray.EMPTY);
    }

    int getStyle() {
        return (int) bits & STYLE_MASK;
    }

    boolean hasFlag(int flag) {
        return (bits & flag) != 0;
    }

    /** Returns this mode's arguments with {@code newBits}, whose style is this mode's if it is PDO::FETCH_DEFAULT. */
    FetchMode withBits(long newBits) {
        long merged = (newBits & STYLE_MASK) == FETCH_DEFAULT ? newBits | bits : newBits;
        return (merged & STYLE_MASK) == getStyle()
                ? new FetchMode(merged, column, target, constructorArguments)
                : of(merged);
    }

    /** Throws unless {@code bits}, argument {@code argumentNumber}, is a mode that the calling method accepts. */
    static void checkBits(long bits, int argumentNumber, boolean fetchesAll) {
        int style = (int) bits & STYLE_MASK;
        String problem = null;
        if ((bits & CLASS_FLAGS) != 0 && style != FETCH_CLASS)
            problem =
                    "cannot use PDO::FETCH_CLASSTYPE, PDO::FETCH_PROPS_LATE, or PDO::FETCH_SERIALIZE fetch flags with a fetch mode other than PDO::FETCH_CLASS";
        else if (style == FETCH_FUNC && !fetchesAll)
            problem = "PDO::FETCH_FUNC can only be used with PDOStatement::fetchAll()";
        else if (style == FETCH_LAZY && fetchesAll)
            problem = "PDO::FETCH_LAZY cannot be used with PDOStatement::fetchAll()";
        else if (style == FETCH_INTO && fetchesAll)
            problem = "PDO::FETCH_INTO cannot be used with PDOStatement::fetchAll()";
        else if (style > FETCH_KEY_PAIR) problem = "must be a bitmask of PDO::FETCH_* constants";
        if (problem != null) throw BuiltinErrors.newArgumentValueError(argumentNumber, problem);
        if ((bits & FETCH_SERIALIZE) != 0)
            BuiltinErrors.raiseDeprecation("The PDO::FETCH_SERIALIZE mode is deprecated");
    }

    /**
     * Validates the {@code arguments} that follow a mode, which is argument {@code modeNumber}. They are optional in
     * fetchAll(), which passes its {@code caller}, and required elsewhere.
     */
    static FetchMode parseArguments(
            Context context, long bits, Object[] arguments, int modeNumber, @Nullable Caller caller) {
        boolean fetchesAll = caller != null;
        checkBits(bits, modeNumber, fetchesAll);
        int number = modeNumber + 1;
        int minimum = fetchesAll ? 0 : 1;
        FetchMode plain = of(bits);
        return switch (plain.getStyle()) {
            case FETCH_COLUMN -> {
                checkCount(arguments, minimum, 1, modeNumber);
                if (arguments.length == 0) yield plain;
                if (!(arguments[0] instanceof Long column))
                    throw BuiltinErrors.newArgumentTypeError(number, "int", arguments[0]);
                if (column < 0) throw BuiltinErrors.newArgumentValueError(number, "must be greater than or equal to 0");
                yield new FetchMode(bits, column, null, PhpArray.EMPTY);
            }
            case FETCH_INTO -> {
                checkCount(arguments, 1, 1, modeNumber);
                if (!(arguments[0] instanceof PhpObject))
                    throw BuiltinErrors.newArgumentTypeError(number, "object", arguments[0]);
                yield new FetchMode(bits, -1, arguments[0], PhpArray.EMPTY);
            }
            case FETCH_FUNC -> {
                if (arguments.length != 1)
                    throw newCountError("exactly 2 argument for PDO::FETCH_FUNC", arguments.length + 1);
                if (arguments[0] == Null.NULL)
                    throw BuiltinErrors.newArgumentTypeError(number, "must be a callable, null given");
                Object callback = CallableResolver.resolveCallable(arguments[0], Objects.requireNonNull(caller));
                if (callback instanceof String reason) throw Errors.newTypeError(reason);
                yield new FetchMode(bits, -1, callback, PhpArray.EMPTY);
            }
            case FETCH_CLASS -> {
                boolean isNamedByRow = plain.hasFlag(FETCH_CLASSTYPE) && !fetchesAll;
                checkCount(arguments, isNamedByRow ? 0 : minimum, isNamedByRow ? 0 : 2, modeNumber);
                yield parseClassArguments(context, bits, arguments, number);
            }
            default -> {
                checkCount(arguments, 0, 0, modeNumber);
                yield plain;
            }
        };
    }

    private static FetchMode parseClassArguments(Context context, long bits, Object[] arguments, int number) {
        Object name = arguments.length == 0 || arguments[0] == Null.NULL ? "stdClass" : arguments[0];
        if (!(name instanceof String className)) throw BuiltinErrors.newArgumentTypeError(number, "string", name);
        PhpClass cls = context.classes.findClass(className);
        if (cls == null) throw BuiltinErrors.newArgumentTypeError(number, "must be a valid class");
        Object list = arguments.length < 2 || arguments[1] == Null.NULL ? PhpArray.EMPTY : arguments[1];
        if (!(list instanceof PhpArray array)) throw BuiltinErrors.newArgumentTypeError(number + 1, "?array", list);
        return ofClass(bits, cls, array, number + 1);
    }

    static FetchMode ofClass(long bits, PhpClass cls, PhpArray constructorArguments, int argumentNumber) {
        if (cls.constructor == null && !constructorArguments.isEmpty()) {
            throw BuiltinErrors.newArgumentValueError(
                    argumentNumber,
                    "must be empty when class provided in argument #" + (argumentNumber - 1)
                            + " ($class) does not have a constructor");
        }
        return new FetchMode(bits, -1, cls, constructorArguments);
    }

    private static void checkCount(Object[] arguments, int minimum, int maximum, int modeNumber) {
        if (arguments.length >= minimum && arguments.length <= maximum) return;
        boolean isTooFew = arguments.length < minimum;
        String bound = minimum == maximum ? "exactly " : isTooFew ? "at least " : "at most ";
        throw newCountError(
                bound + (modeNumber + (isTooFew ? minimum : maximum)) + " arguments for the fetch mode provided",
                modeNumber + arguments.length);
    }

    private static ThrownException newCountError(String expected, int actual) {
        return Errors.newException(
                "ArgumentCountError",
                BuiltinErrors.getFunctionName() + "() expects " + expected + ", " + actual + " given");
    }

    /** Visits the values that a statement retains while this is its mode. */
    void forEachValue(Traceable.ReferenceVisitor visitor) {
        if (target instanceof RefCounted) visitor.visit(target);
        visitor.visit(constructorArguments);
    }
}
