package phpjvm.stdlib.spl.iterator;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Watchdog;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.ObjectIterator;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.spl.SplObject;

/** Wraps an iterator and caches its current key and value. The base class of most SPL iterators. */
@BuiltinClass(value = "IteratorIterator", interfaces = "OuterIterator", flags = Flags.NOT_CLONEABLE)
public class IteratorIterator extends SplObject implements SplObject.IteratorMethods {
    private boolean constructed;
    private @Nullable PhpObject inner;
    private @Nullable ObjectIterator innerCursor;
    private @Nullable Object value;
    private @Nullable Object key;

    /** The number of steps since the inner iterator was rewound. */
    long position;

    public IteratorIterator(PhpClass cls) {
        super(cls);
    }

    @Override
    protected void forEachOwnedInState(ReferenceVisitor visitor) {
        visitor.visit(value);
        visitor.visit(key);
        visitor.visit(innerCursor);
        visitor.visit(inner);
    }

    @Override
    public final ObjectIterator createIterator(boolean byReference) {
        return createIterator(this, byReference);
    }

    @Override
    public final @Nullable PhpObject getMethodDelegate() {
        return inner;
    }

    final void markConstructed(String className) {
        if (constructed) {
            throw Errors.newException(
                    "BadMethodCallException", className + "::getIterator() must be called exactly once per instance");
        }
        constructed = true;
    }

    final void construct(String className, PhpObject iterator) {
        markConstructed(className);
        setInner(iterator);
    }

    final void checkConstructed() {
        if (!constructed) throw createNotConstructedError();
    }

    static ThrownException createNotConstructedError() {
        return Errors.newError("The object is in an invalid state as the parent constructor was not called");
    }

    /** Replaces the inner iterator. */
    final void setInner(@Nullable PhpObject iterator) {
        Object[] old = {innerCursor, inner};
        inner = iterator;
        RefCounts.retain(iterator);
        innerCursor = null;
        UnwindException.throwIfPending(RefCounts.releaseAll(null, old, 0, old.length));
        if (iterator != null) innerCursor = RefCounts.retainAndGet(iterator.createIterator(false));
    }

    final PhpObject getInner() {
        checkConstructed();
        return Objects.requireNonNull(inner);
    }

    final ObjectIterator getInnerCursor() {
        checkConstructed();
        if (innerCursor == null)
            throw Errors.newError("The inner constructor wasn't initialized with an iterator instance");
        return innerCursor;
    }

    final boolean isInnerValid() {
        Watchdog.poll(getContext());
        checkConstructed();
        return innerCursor != null && innerCursor.isValid();
    }

    /** Releases the cached key and value. */
    void releaseCurrent() {
        checkConstructed();
        if (innerCursor != null) innerCursor.releaseCurrent();
        Object oldValue = value;
        Object oldKey = key;
        value = null;
        key = null;
        UnwindException.throwIfPending(RefCounts.release(RefCounts.release(null, oldValue), oldKey));
    }

    final void rewindInner() {
        releaseCurrent();
        position = 0;
        if (innerCursor != null) innerCursor.rewind();
    }

    final void advanceInner() {
        getInnerCursor().moveNext();
        position++;
    }

    final boolean fetchIfValid() {
        releaseCurrent();
        if (!isInnerValid()) return false;
        fetchCurrent();
        return true;
    }

    final void fetchCurrent() {
        releaseCurrent();
        value = RefCounts.retainAndGet(Values.dereference(getInnerCursor().getCurrent()));
        key = RefCounts.retainAndGet(Values.dereference(getInnerCursor().getKey()));
    }

    final boolean hasFetched() {
        checkConstructed();
        return value != null;
    }

    final Object getFetchedValue() {
        checkConstructed();
        return value == null ? Null.NULL : value;
    }

    final Object getFetchedKey() {
        checkConstructed();
        return key == null ? Null.NULL : key;
    }

    final void replaceFetched(boolean isKey, Object replacement) {
        Object old = isKey ? key : value;
        if (isKey) key = RefCounts.retainAndGet(replacement);
        else value = RefCounts.retainAndGet(replacement);
        RefCounts.release(old);
    }

    final boolean innerHasChildren() {
        return FunctionBody.consumeAsBool(getInner().callMethod("haschildren"));
    }

    /** Returns a new iterator of this class over the children of the inner iterator. */
    final PhpObject wrapChildren(Object... extraArguments) {
        Object[] arguments = new Object[extraArguments.length + 1];
        arguments[0] = getInner().callMethod("getchildren");
        System.arraycopy(extraArguments, 0, arguments, 1, extraArguments.length);
        return cls.newInstance(arguments);
    }

    /**
     * Calls {@code getIterator()}, as {@code lookupClass} declares it, on {@code aggregate}. The result may be unowned.
     */
    static PhpObject callGetIterator(PhpObject aggregate, PhpClass lookupClass) {
        Object result = Objects.requireNonNull(lookupClass.findMethod("getiterator"))
                .getBody()
                .invoke(aggregate);
        if (result instanceof PhpObject object && object.cls.isSubtypeOf("Traversable")) return object;
        RefCounts.freeIfUnowned(result);
        throw Errors.newException(
                "LogicException",
                lookupClass.getDisplayName() + "::getIterator() must return an object that implements Traversable");
    }

    @Builtin("__construct")
    public void constructOver(
            @PhpType("Traversable") PhpObject iterator, @Named("class") @Default("null") @Nullable String className) {
        boolean isIterator = iterator.cls.isSubtypeOf("Iterator");
        PhpClass lookupClass = className == null || isIterator
                ? iterator.cls
                : getContext().classes.findClass(className);
        if (lookupClass == null
                || !iterator.cls.isSubtypeOf(lookupClass)
                || !lookupClass.isSubtypeOf("Traversable")
                || lookupClass.hasFlag(Flags.INTERFACE)) {
            throw Errors.newException(
                    "LogicException",
                    "Class to downcast to not found or not base class or does not implement Traversable");
        }
        PhpObject source = RefCounts.retainAndGet(
                lookupClass.isSubtypeOf("IteratorAggregate") ? callGetIterator(iterator, lookupClass) : iterator);
        try {
            construct("IteratorIterator", source);
        } finally {
            source.release();
        }
    }

    @Builtin(value = "getInnerIterator", flags = Flags.TENTATIVE)
    @PhpType("?Iterator")
    public Object getInnerIterator() {
        checkConstructed();
        return inner == null ? Null.NULL : inner;
    }

    @Builtin(value = "rewind", flags = Flags.TENTATIVE)
    @Override
    public void rewind() {
        rewindInner();
        fetchIfValid();
    }

    @Builtin(value = "valid", flags = Flags.TENTATIVE)
    @Override
    public boolean valid() {
        return hasFetched();
    }

    @Builtin(value = "key", flags = Flags.TENTATIVE)
    @Override
    public Object key() {
        return getFetchedKey();
    }

    @Builtin(value = "current", flags = Flags.TENTATIVE)
    @Override
    public Object current() {
        return getFetchedValue();
    }

    @Builtin(value = "next", flags = Flags.TENTATIVE)
    @Override
    public void next() {
        releaseCurrent();
        advanceInner();
        fetchIfValid();
    }
}
