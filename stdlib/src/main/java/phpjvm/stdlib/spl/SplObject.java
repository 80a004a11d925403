package phpjvm.stdlib.spl;

import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.ObjectIterator;
import phpjvm.runtime.object.PhpObject;

/** Base class of SPL's containers and iterators. */
public abstract class SplObject extends PhpObject {
    protected SplObject(PhpClass cls) {
        super(cls);
    }

    /**
     * Returns true if a PHP subclass overrides the method {@code lowerName}, in which case a fast path must call the
     * override.
     */
    protected final boolean isOverridden(String lowerName) {
        if (cls.hasFlag(Flags.BUILTIN)) return false;
        PhpFunction method = cls.findMethod(lowerName);
        return method != null && !method.hasFlag(Flags.BUILTIN);
    }

    /** Restores properties from {@code members}, which is keyed by mangled name. */
    protected final void loadMembers(PhpArray members) {
        for (int index = members.getFirstPosition(); index >= 0; index = members.getNextPosition(index)) {
            loadMember(members.getKeyAt(index).toString(), members.getValueAt(index));
        }
    }

    protected final void loadMember(String key, Object value) {
        for (Property property : cls.getSlots()) {
            if (!property.getMangledName().equals(key)) continue;
            property.replaceValue(this, property.coerceValue(value, true));
            return;
        }
        if (!cls.hasFlag(Flags.DYNAMIC_PROPERTIES)) {
            Errors.raiseDeprecation("Creation of dynamic property " + cls.getDisplayName() + "::$"
                    + key.substring(key.lastIndexOf('\0') + 1) + " is deprecated");
        }
        getWritableDynamicProperties().putStringKey(key, value);
    }

    /** Returns the mangled name of the private property {@code name} of {@code className}. */
    protected static String manglePrivateName(String className, String name) {
        return "\0" + className + "\0" + name;
    }

    protected static ThrownException createInvalidDataError() {
        return Errors.newException("UnexpectedValueException", "Incomplete or ill-typed serialization data");
    }

    protected static ThrownException createSeekError(long position) {
        return Errors.newException("OutOfBoundsException", "Seek position " + position + " is out of range");
    }

    /** Returns true if a PHP subclass overrides any method of Iterator. */
    protected final boolean isIterationOverridden() {
        return isOverridden("current")
                || isOverridden("key")
                || isOverridden("next")
                || isOverridden("valid")
                || isOverridden("rewind");
    }

    /** Returns a foreach iterator that calls {@code methods} directly, unless a PHP subclass overrides one of them. */
    protected final ObjectIterator createIterator(IteratorMethods methods, boolean byReference) {
        return byReference || isIterationOverridden()
                ? super.createIterator(byReference)
                : new DirectIterator(this, methods);
    }

    /** The methods of PHP's Iterator interface. */
    public interface IteratorMethods {
        void rewind();

        boolean valid();

        Object current();

        Object key();

        void next();
    }

    /** Delegates to {@link IteratorMethods}, and keeps their owner alive. */
    public static class DirectIterator extends ObjectIterator {
        private final PhpObject owner;
        private final IteratorMethods methods;

        @SuppressWarnings("this-escape") // Taking an id calls nothing that a subclass has.
        public DirectIterator(PhpObject owner, IteratorMethods methods) {
            this.owner = RefCounts.retainAndGet(owner);
            this.methods = methods;
            allocateObjectId(owner.getContext());
        }

        @Override
        public void rewind() {
            methods.rewind();
        }

        @Override
        public boolean isValid() {
            return methods.valid();
        }

        @Override
        public Object getCurrent() {
            return methods.current();
        }

        @Override
        public Object getKey() {
            return methods.key();
        }

        @Override
        public void moveNext() {
            methods.next();
        }

        @Override
        public void forEachOwned(ReferenceVisitor visitor) {
            visitor.visit(owner);
        }
    }
}
