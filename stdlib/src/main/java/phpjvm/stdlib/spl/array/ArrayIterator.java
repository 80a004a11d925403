package phpjvm.stdlib.spl.array;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.object.ObjectIterator;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.stdlib.spl.SplObject;

/** ArrayIterator and RecursiveArrayIterator. */
@BuiltinClass(
        value = "ArrayIterator",
        interfaces = {"SeekableIterator", "ArrayAccess", "Serializable", "Countable"})
public class ArrayIterator extends ArrayBacked implements SplObject.IteratorMethods {
    @BuiltinConstant
    public static final long STD_PROP_LIST = STANDARD_PROPERTIES;

    @BuiltinConstant
    public static final long ARRAY_AS_PROPS = ELEMENTS_AS_PROPERTIES;

    private Backing.@Nullable Cursor cursor;

    public ArrayIterator(PhpClass cls) {
        super(cls);
    }

    @Override
    String getBaseClassName() {
        return "ArrayIterator";
    }

    /** Returns the cursor, reopening it at the same position if the storage has been replaced. */
    private Backing.Cursor getCursor() {
        Backing backing = getBacking();
        if (cursor == null || cursor.backing != backing) {
            Backing.Cursor old = cursor;
            cursor = backing.openCursor();
            if (old != null) {
                old.close();
                if (old.position > 0) cursor.position = backing.nextPosition(old.position - 1);
            }
        }
        return cursor;
    }

    @Override
    protected @Nullable UnwindException releaseState(@Nullable UnwindException pending) {
        if (cursor != null) cursor.close();
        cursor = null;
        return super.releaseState(pending);
    }

    @Override
    public ObjectIterator createIterator(boolean byReference) {
        if (!byReference || isIterationOverridden()) return createIterator(this, byReference);
        return new DirectIterator(this, this) {
            @Override
            public Ref getCurrentReference() {
                return getWritableBacking().referenceAt(getCursor().position);
            }
        };
    }

    @Builtin("__construct")
    public void construct(
            @PhpType("object|array") @Default("[]") Object array, @PhpType("int") @Default("0") @Nullable Long flags) {
        setFlags(flags == null ? 0 : flags);
        setStorageFromArgument(array, flags == null);
    }

    @Builtin(value = "rewind", flags = Flags.TENTATIVE)
    @Override
    public void rewind() {
        getCursor().position = getBacking().nextPosition(-1);
    }

    @Builtin(value = "current", flags = Flags.TENTATIVE)
    @Override
    public Object current() {
        Backing.Cursor activeCursor = getCursor();
        return activeCursor.position < 0 ? Null.NULL : activeCursor.backing.valueAt(activeCursor.position);
    }

    @Builtin(value = "key", flags = Flags.TENTATIVE)
    @PhpType("string|int|null")
    @Override
    public Object key() {
        Backing.Cursor activeCursor = getCursor();
        return activeCursor.position < 0 ? Null.NULL : activeCursor.backing.keyAt(activeCursor.position);
    }

    @Builtin(value = "next", flags = Flags.TENTATIVE)
    @Override
    public void next() {
        Backing.Cursor activeCursor = getCursor();
        if (activeCursor.position >= 0)
            activeCursor.position = activeCursor.backing.nextPosition(activeCursor.position);
    }

    @Builtin(value = "valid", flags = Flags.TENTATIVE)
    @Override
    public boolean valid() {
        return getCursor().position >= 0;
    }

    @Builtin(value = "seek", flags = Flags.TENTATIVE)
    public void seek(long offset) {
        if (offset >= 0) getCursor().position = getBacking().findNthPosition(offset);
        if (offset < 0 || !valid()) throw createSeekError(offset);
    }

    @BuiltinClass(value = "RecursiveArrayIterator", parent = "ArrayIterator", interfaces = "RecursiveIterator")
    public static final class Recursive {
        @BuiltinConstant
        public static final long CHILD_ARRAYS_ONLY = 4;

        private Recursive() {}

        @Builtin(value = "hasChildren", flags = Flags.TENTATIVE)
        public static boolean hasChildren(@This ArrayIterator self) {
            Object current = self.current();
            return current instanceof PhpArray
                    || (current instanceof PhpObject && (self.flags & CHILD_ARRAYS_ONLY) == 0);
        }

        @Builtin(value = "getChildren", flags = Flags.TENTATIVE)
        @PhpType("?RecursiveArrayIterator")
        public static Object getChildren(@This ArrayIterator self) {
            if (!self.valid()) return Null.NULL;
            Object current = self.current();
            if (current instanceof PhpObject object) {
                if ((self.flags & CHILD_ARRAYS_ONLY) != 0) return Null.NULL;
                if (object.cls.isSubtypeOf(self.cls)) return object;
            }
            return self.cls.newInstance(current, self.flags);
        }
    }
}
