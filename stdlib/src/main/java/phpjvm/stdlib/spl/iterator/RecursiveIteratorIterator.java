package phpjvm.stdlib.spl.iterator;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Watchdog;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.builtin.BuiltinErrors;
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

/** Traverses a tree of RecursiveIterators depth-first. */
@BuiltinClass(value = "RecursiveIteratorIterator", interfaces = "OuterIterator", flags = Flags.NOT_CLONEABLE)
public class RecursiveIteratorIterator extends SplObject implements SplObject.IteratorMethods {
    @BuiltinConstant
    public static final long LEAVES_ONLY = 0;

    @BuiltinConstant
    public static final long SELF_FIRST = 1;

    @BuiltinConstant
    public static final long CHILD_FIRST = 2;

    @BuiltinConstant
    public static final long CATCH_GET_CHILD = 16;

    /** The next step of the state machine for one level. */
    private enum State {
        ADVANCE,
        CHECK,
        CLASSIFY,
        YIELD,
        DESCEND
    }

    private static final class Level {
        final PhpObject iterator;
        final ObjectIterator cursor;
        State state = State.CHECK;

        Level(PhpObject iterator) {
            this.cursor = RefCounts.retainAndGet(iterator.createIterator(false));
            this.iterator = RefCounts.retainAndGet(iterator);
        }
    }

    /** From the root down; empty until the constructor has run. */
    private final List<Level> levels = new ArrayList<>();

    private long mode;
    private long maxDepth = -1;
    private boolean iterating;
    long flags;

    public RecursiveIteratorIterator(PhpClass cls) {
        super(cls);
    }

    @Override
    protected void forEachOwnedInState(ReferenceVisitor visitor) {
        for (int i = levels.size() - 1; i >= 0; i--) {
            visitor.visit(levels.get(i).cursor);
            visitor.visit(levels.get(i).iterator);
        }
    }

    @Override
    public final ObjectIterator createIterator(boolean byReference) {
        if (levels.isEmpty() && !isIterationOverridden()) throw Errors.newError("Object is not initialized");
        return createIterator(this, byReference);
    }

    @Override
    public final @Nullable PhpObject getMethodDelegate() {
        return levels.isEmpty() ? null : getCurrentLevel().iterator;
    }

    private Level getCurrentLevel() {
        if (levels.isEmpty())
            throw Errors.newError("The " + cls.getDisplayName() + " instance wasn't initialized properly");
        return levels.getLast();
    }

    private void popLevel() {
        Level level = levels.removeLast();
        UnwindException.throwIfPending(RefCounts.release(RefCounts.release(null, level.cursor), level.iterator));
    }

    /**
     * Pushes {@code value} as a new level and returns true if it is a RecursiveIterator. Otherwise frees it if it is
     * unowned.
     */
    private boolean pushLevel(Object value) {
        try {
            if (!(value instanceof PhpObject iterator && iterator.cls.isSubtypeOf("RecursiveIterator"))) return false;
            levels.add(new Level(iterator));
            return true;
        } finally {
            RefCounts.freeIfUnowned(value);
        }
    }

    static PhpObject unwrapAggregate(PhpObject iterator) {
        return iterator.cls.isSubtypeOf("IteratorAggregate")
                ? IteratorIterator.callGetIterator(iterator, iterator.cls)
                : iterator;
    }

    final void initialize(PhpObject root, long traversalMode, long traversalFlags) {
        while (!levels.isEmpty()) popLevel();
        mode = traversalMode;
        flags = traversalFlags;
        maxDepth = -1;
        iterating = false;
        if (pushLevel(root)) return;
        throw Errors.newException(
                "InvalidArgumentException",
                "An instance of RecursiveIterator or IteratorAggregate creating it is required");
    }

    private void callHook(String hook) {
        if (isOverridden(hook)) RefCounts.freeIfUnowned(callMethod(hook));
    }

    private void callHookCatching(String hook) {
        try {
            callHook(hook);
        } catch (ThrownException thrown) {
            rethrowUnlessCaught(thrown);
        }
    }

    private void rethrowUnlessCaught(ThrownException thrown) {
        if ((flags & CATCH_GET_CHILD) == 0) throw thrown;
        thrown.releaseException();
    }

    /** Runs the state machine until it reaches an element to yield or the root iterator is exhausted. */
    private void findElement() {
        boolean found = false;
        while (!found) {
            Watchdog.poll(getContext());
            Level level = getCurrentLevel();
            switch (level.state) {
                case ADVANCE -> advanceLevel(level);
                case CHECK -> found = checkLevel(level);
                case CLASSIFY -> found = classifyElement(level);
                case DESCEND -> descendIntoChildren(level);
                case YIELD -> {
                    level.state = mode == SELF_FIRST ? State.DESCEND : State.ADVANCE;
                    callHook("nextelement");
                    found = true;
                }
            }
        }
    }

    private void advanceLevel(Level level) {
        try {
            level.cursor.moveNext();
        } catch (ThrownException thrown) {
            rethrowUnlessCaught(thrown);
        }
        level.state = State.CHECK;
    }

    private boolean checkLevel(Level level) {
        if (level.cursor.isValid()) {
            level.state = State.CLASSIFY;
            return false;
        }
        if (levels.size() == 1) return true;
        callHookCatching("endchildren");
        if (levels.size() > 1) popLevel();
        return false;
    }

    private boolean classifyElement(Level level) {
        level.state = State.ADVANCE;
        boolean hasChildren = false;
        try {
            hasChildren = FunctionBody.consumeAsBool(
                    isOverridden("callhaschildren")
                            ? callMethod("callhaschildren")
                            : level.iterator.callMethod("haschildren"));
        } catch (ThrownException thrown) {
            rethrowUnlessCaught(thrown);
        }
        if (hasChildren && (maxDepth == -1 || maxDepth > getDepth())) {
            level.state = mode == SELF_FIRST ? State.YIELD : State.DESCEND;
            return false;
        }
        if (hasChildren && mode == LEAVES_ONLY) return false;
        callHookCatching("nextelement");
        return true;
    }

    private void descendIntoChildren(Level level) {
        Object children;
        try {
            children = isOverridden("callgetchildren")
                    ? callMethod("callgetchildren")
                    : level.iterator.callMethod("getchildren");
        } catch (ThrownException thrown) {
            rethrowUnlessCaught(thrown);
            level.state = State.ADVANCE;
            return;
        }
        if (!pushLevel(children)) {
            throw Errors.newException(
                    "UnexpectedValueException",
                    "Objects returned by RecursiveIterator::getChildren() must implement RecursiveIterator");
        }
        level.state = mode == CHILD_FIRST ? State.YIELD : State.ADVANCE;
        getCurrentLevel().cursor.rewind();
        callHookCatching("beginchildren");
    }

    final Object getInnerKey() {
        return Values.dereference(getCurrentLevel().cursor.getKey());
    }

    final Object getInnerValue() {
        return Values.dereference(getCurrentLevel().cursor.getCurrent());
    }

    @Builtin("__construct")
    public void construct(
            @PhpType("Traversable") PhpObject iterator,
            @Default("RecursiveIteratorIterator::LEAVES_ONLY") long mode,
            @Default("0") long flags) {
        initialize(unwrapAggregate(iterator), mode, flags);
    }

    @Builtin(value = "rewind", flags = Flags.TENTATIVE)
    @Override
    public void rewind() {
        while (levels.size() > 1) {
            popLevel();
            callHook("endchildren");
        }
        getCurrentLevel().state = State.CHECK;
        getCurrentLevel().cursor.rewind();
        if (!iterating) callHook("beginiteration");
        iterating = true;
        findElement();
    }

    @Builtin(value = "valid", flags = Flags.TENTATIVE)
    @Override
    public boolean valid() {
        for (int i = (int) getDepth(); i >= 0; i--)
            if (i < levels.size() && levels.get(i).cursor.isValid()) return true;
        if (iterating) callHook("enditeration");
        iterating = false;
        return false;
    }

    @Builtin(value = "key", flags = Flags.TENTATIVE)
    @Override
    public Object key() {
        return getInnerKey();
    }

    @Builtin(value = "current", flags = Flags.TENTATIVE)
    @Override
    public Object current() {
        return getInnerValue();
    }

    @Builtin(value = "next", flags = Flags.TENTATIVE)
    @Override
    public void next() {
        findElement();
    }

    @Builtin(value = "getDepth", flags = Flags.TENTATIVE)
    public long getDepth() {
        getCurrentLevel();
        return levels.size() - 1L;
    }

    @Builtin(value = "getSubIterator", flags = Flags.TENTATIVE)
    @PhpType("?RecursiveIterator")
    public Object getSubIterator(@Default("null") @Nullable Long level) {
        if (level == null) return getCurrentLevel().iterator;
        return level < 0 || level > getDepth() ? Null.NULL : levels.get(level.intValue()).iterator;
    }

    @Builtin(value = "getInnerIterator", flags = Flags.TENTATIVE)
    @PhpType("RecursiveIterator")
    public PhpObject getInnerIterator() {
        return getCurrentLevel().iterator;
    }

    @Builtin(value = "beginIteration", flags = Flags.TENTATIVE)
    public void beginIteration() {}

    @Builtin(value = "endIteration", flags = Flags.TENTATIVE)
    public void endIteration() {}

    @Builtin(value = "callHasChildren", flags = Flags.TENTATIVE)
    public boolean callHasChildren() {
        return FunctionBody.consumeAsBool(getCurrentLevel().iterator.callMethod("haschildren"));
    }

    @Builtin(value = "callGetChildren", flags = Flags.TENTATIVE)
    @PhpType("?RecursiveIterator")
    public Object callGetChildren() {
        return getCurrentLevel().iterator.callMethod("getchildren");
    }

    @Builtin(value = "beginChildren", flags = Flags.TENTATIVE)
    public void beginChildren() {}

    @Builtin(value = "endChildren", flags = Flags.TENTATIVE)
    public void endChildren() {}

    @Builtin(value = "nextElement", flags = Flags.TENTATIVE)
    public void nextElement() {}

    @Builtin(value = "setMaxDepth", flags = Flags.TENTATIVE)
    public void setMaxDepth(@Default("-1") long maxDepth) {
        if (maxDepth < -1) throw BuiltinErrors.newArgumentValueError(1, "must be greater than or equal to -1");
        this.maxDepth = Math.min(maxDepth, Integer.MAX_VALUE);
    }

    @Builtin(value = "getMaxDepth", flags = Flags.TENTATIVE)
    @PhpType("int|false")
    public Object getMaxDepth() {
        return maxDepth == -1 ? (Object) false : (Object) maxDepth;
    }
}
