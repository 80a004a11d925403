package phpjvm.stdlib.spl.array;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;

/** ArrayObject. */
@BuiltinClass(
        value = "ArrayObject",
        interfaces = {"IteratorAggregate", "ArrayAccess", "Serializable", "Countable"})
public class ArrayObject extends ArrayBacked {
    @BuiltinConstant
    public static final long STD_PROP_LIST = STANDARD_PROPERTIES;

    @BuiltinConstant
    public static final long ARRAY_AS_PROPS = ELEMENTS_AS_PROPERTIES;

    private static final String DEFAULT_ITERATOR = "ArrayIterator";

    private String iteratorClass = DEFAULT_ITERATOR;

    public ArrayObject(PhpClass cls) {
        super(cls);
    }

    @Override
    String getBaseClassName() {
        return "ArrayObject";
    }

    @Override
    protected void copyStateFrom(PhpObject original) {
        super.copyStateFrom(original);
        iteratorClass = ((ArrayObject) original).iteratorClass;
    }

    @Builtin("__construct")
    public void construct(
            @PhpType("object|array") @Default("[]") Object array,
            @PhpType("int") @Default("0") @Nullable Long flags,
            @Default("ArrayIterator::class") String iteratorClass) {
        useIteratorClass(iteratorClass, 3);
        setFlags(flags == null ? 0 : flags);
        setStorageFromArgument(array, flags == null);
    }

    @Builtin(value = "getIterator", flags = Flags.TENTATIVE)
    @PhpType("Iterator")
    public PhpObject getIterator() {
        ArrayIterator iterator =
                (ArrayIterator) getContext().classes.requireClass(iteratorClass).instantiate();
        iterator.flags = flags;
        iterator.setStorage(this);
        return iterator;
    }

    @Builtin(value = "exchangeArray", flags = Flags.TENTATIVE)
    public PhpArray exchangeArray(@PhpType("object|array") Object array) {
        PhpArray old = RefCounts.retainAndGet(getWritableBacking().toArray());
        try {
            setStorageFromArgument(array, true);
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(old);
        }
        return RefCounts.releaseWithoutFree(old);
    }

    @Builtin(value = "setIteratorClass", flags = Flags.TENTATIVE | Flags.RESOLVES_NAMES)
    public void setIteratorClass(String iteratorClass) {
        useIteratorClass(iteratorClass, 1);
    }

    private void useIteratorClass(String name, int argument) {
        PhpClass found = getContext().classes.findClass(name);
        if (found == null || !found.isSubtypeOf(DEFAULT_ITERATOR)) {
            throw BuiltinErrors.newArgumentTypeError(
                    argument, "must be a class name derived from ArrayIterator, " + name + " given");
        }
        iteratorClass = found.name;
    }

    @Builtin(value = "getIteratorClass", flags = Flags.TENTATIVE)
    public String getIteratorClass() {
        return iteratorClass;
    }

    @Override
    Object getSerializedIteratorClass() {
        return iteratorClass.equals(DEFAULT_ITERATOR) ? Null.NULL : iteratorClass;
    }

    @Override
    void restoreIteratorClass(String name) {
        PhpClass found = getContext().classes.findClass(name);
        if (found == null || !found.isSubtypeOf(DEFAULT_ITERATOR)) {
            throw Errors.newException(
                    "UnexpectedValueException",
                    "Cannot deserialize ArrayObject with iterator class '" + name + "'; "
                            + (found == null
                                    ? "no such class exists"
                                    : "this class does not implement the Iterator interface"));
        }
        iteratorClass = found.name;
    }
}
