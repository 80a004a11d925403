package phpjvm.stdlib.spl.iterator;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.array.ArrayKeys;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.spl.UntypedArguments;

/** CachingIterator and RecursiveCachingIterator, whose inner iterator is one step ahead. */
@BuiltinClass(
        value = "CachingIterator",
        parent = "IteratorIterator",
        interfaces = {"ArrayAccess", "Countable", "Stringable"},
        flags = Flags.NOT_CLONEABLE)
public class CachingIterator extends IteratorIterator {
    @BuiltinConstant
    public static final long CALL_TOSTRING = 1;

    @BuiltinConstant
    public static final long CATCH_GET_CHILD = 16;

    @BuiltinConstant
    public static final long TOSTRING_USE_KEY = 2;

    @BuiltinConstant
    public static final long TOSTRING_USE_CURRENT = 4;

    @BuiltinConstant
    public static final long TOSTRING_USE_INNER = 8;

    @BuiltinConstant
    public static final long FULL_CACHE = 256;

    private static final long STRING_SOURCES =
            CALL_TOSTRING | TOSTRING_USE_KEY | TOSTRING_USE_CURRENT | TOSTRING_USE_INNER;

    private long flags;
    private boolean recursive;
    private String cachedString = "";
    private PhpArray cache = PhpArray.EMPTY;
    private @Nullable PhpObject children;

    public CachingIterator(PhpClass cls) {
        super(cls);
    }

    @Override
    protected void forEachOwnedInState(ReferenceVisitor visitor) {
        super.forEachOwnedInState(visitor);
        visitor.visit(children);
        visitor.visit(cache);
    }

    @Override
    void releaseCurrent() {
        super.releaseCurrent();
        cachedString = "";
        PhpObject old = children;
        children = null;
        RefCounts.release(old);
    }

    private boolean hasFlag(long flag) {
        checkConstructed();
        return (flags & flag) != 0;
    }

    private static long validateFlags(long flags, int argument) {
        if (Long.bitCount(flags & STRING_SOURCES) <= 1) return flags & 0xffff;
        throw BuiltinErrors.newArgumentValueError(
                argument,
                "must contain only one of CachingIterator::CALL_TOSTRING, CachingIterator::TOSTRING_USE_KEY,"
                        + " CachingIterator::TOSTRING_USE_CURRENT, or CachingIterator::TOSTRING_USE_INNER");
    }

    private void requireFlag(long flag, String missingFeature) {
        if (hasFlag(flag)) return;
        throw Errors.newException(
                "BadMethodCallException",
                cls.getDisplayName() + " does not " + missingFeature + " (see CachingIterator::__construct)");
    }

    private PhpArray getFullCache() {
        requireFlag(FULL_CACHE, "use a full cache");
        return cache;
    }

    private PhpArray getWritableCache() {
        cache = getFullCache().separateIfShared();
        return cache;
    }

    private void clearCache() {
        PhpArray old = cache;
        cache = PhpArray.EMPTY;
        old.release();
    }

    private static String toCacheKey(Object argument) {
        return UntypedArguments.coerceArgument(argument, "string", String.class);
    }

    @Builtin("__construct")
    public void constructCaching(
            @PhpType("Iterator") PhpObject iterator, @Default("CachingIterator::CALL_TOSTRING") long flags) {
        this.flags = validateFlags(flags, 2);
        construct("CachingIterator", iterator);
    }

    @Builtin(value = "rewind", flags = Flags.TENTATIVE)
    @Override
    public void rewind() {
        rewindInner();
        clearCache();
        fetchAndAdvance();
    }

    @Builtin(value = "valid", flags = Flags.TENTATIVE)
    @Override
    public boolean valid() {
        return hasFetched();
    }

    @Builtin(value = "next", flags = Flags.TENTATIVE)
    @Override
    public void next() {
        fetchAndAdvance();
    }

    private void fetchAndAdvance() {
        if (!fetchIfValid()) return;
        if (hasFlag(FULL_CACHE)) {
            Object key = ArrayKeys.normalize(getFetchedKey());
            getWritableCache().put(key, getFetchedValue());
        }
        if (recursive) fetchChildren();
        if (hasFlag(CALL_TOSTRING | TOSTRING_USE_INNER))
            cachedString = Values.toStr(hasFlag(CALL_TOSTRING) ? getFetchedValue() : getInner());
        advanceInner();
    }

    private void fetchChildren() {
        try {
            if (innerHasChildren())
                children = RefCounts.retainAndGet(
                        createRecursive(getContext(), getInner().callMethod("getchildren"), flags));
        } catch (ThrownException thrown) {
            if (!hasFlag(CATCH_GET_CHILD)) throw thrown;
            thrown.releaseException();
        }
    }

    static PhpObject createRecursive(Context context, Object iterator, long flags) {
        return context.classes.requireClass("RecursiveCachingIterator").newInstance(iterator, flags);
    }

    @Builtin(value = "hasNext", flags = Flags.TENTATIVE)
    public boolean hasNext() {
        return isInnerValid();
    }

    @Builtin("__toString")
    public String getCachedString() {
        requireFlag(STRING_SOURCES, "fetch string value");
        if (hasFlag(TOSTRING_USE_KEY)) return Values.toStr(getFetchedKey());
        return hasFlag(TOSTRING_USE_CURRENT) ? Values.toStr(getFetchedValue()) : cachedString;
    }

    @Builtin(value = "getFlags", flags = Flags.TENTATIVE)
    public long getFlags() {
        checkConstructed();
        return flags;
    }

    @Builtin(value = "setFlags", flags = Flags.TENTATIVE)
    public void setFlags(long flags) {
        long newFlags = validateFlags(flags, 1);
        if (hasFlag(~newFlags & (CALL_TOSTRING | TOSTRING_USE_INNER))) {
            String name = hasFlag(CALL_TOSTRING) ? "CALL_TO_STRING" : "TOSTRING_USE_INNER";
            throw Errors.newException("InvalidArgumentException", "Unsetting flag " + name + " is not possible");
        }
        if (!hasFlag(FULL_CACHE)) clearCache();
        this.flags = newFlags;
    }

    @Builtin(value = "offsetGet", flags = Flags.TENTATIVE)
    public Object offsetGet(@PhpType("") Object key) {
        String name = toCacheKey(key);
        Object value = getFullCache().get(name);
        if (value == null) Errors.raiseWarning("Undefined array key \"" + name + "\"");
        return value == null ? Null.NULL : value;
    }

    @Builtin(value = "offsetSet", flags = Flags.TENTATIVE)
    public void offsetSet(@PhpType("") Object key, Object value) {
        String name = toCacheKey(key);
        getWritableCache().put(name, value);
    }

    @Builtin(value = "offsetUnset", flags = Flags.TENTATIVE)
    public void offsetUnset(@PhpType("") Object key) {
        String name = toCacheKey(key);
        getWritableCache().remove(name);
    }

    @Builtin(value = "offsetExists", flags = Flags.TENTATIVE)
    public boolean offsetExists(@PhpType("") Object key) {
        String name = toCacheKey(key);
        Object value = getFullCache().get(name);
        return value != null && value != Null.NULL;
    }

    @Builtin(value = "getCache", flags = Flags.TENTATIVE)
    public PhpArray getCache() {
        return getFullCache();
    }

    @Builtin(value = "count", flags = Flags.TENTATIVE)
    public long count() {
        return getFullCache().size();
    }

    @BuiltinClass(
            value = "RecursiveCachingIterator",
            parent = "CachingIterator",
            interfaces = "RecursiveIterator",
            flags = Flags.NOT_CLONEABLE)
    public static final class Recursive {
        private Recursive() {}

        @Builtin("__construct")
        public static void construct(
                @This CachingIterator self,
                @PhpType("RecursiveIterator") PhpObject iterator,
                @Default("CachingIterator::CALL_TOSTRING") long flags) {
            self.flags = validateFlags(flags, 2);
            self.recursive = true;
            self.construct("RecursiveCachingIterator", iterator);
        }

        @Builtin(value = "hasChildren", flags = Flags.TENTATIVE)
        public static boolean hasChildren(@This CachingIterator self) {
            self.checkConstructed();
            return self.children != null;
        }

        @Builtin(value = "getChildren", flags = Flags.TENTATIVE)
        @PhpType("?RecursiveCachingIterator")
        public static Object getChildren(@This CachingIterator self) {
            self.checkConstructed();
            return self.children == null ? Null.NULL : self.children;
        }
    }
}
