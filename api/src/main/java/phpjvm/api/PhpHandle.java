package phpjvm.api;

import java.lang.ref.Reference;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import phpjvm.extensions.java.convert.ConversionException;
import phpjvm.runtime.call.Closure;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.object.PropertyAccess;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Resource;

/**
 * An owning reference to a PHP object or resource. Releasing the last reference runs the destructor. A handle that is
 * never closed is released after it becomes unreachable, or when its context closes. The handle of a generator or another Traversable is also an {@link Iterable}.
 */
public sealed class PhpHandle implements AutoCloseable permits TraversableHandle {
    final Handles.HandleReference reference;

    private final Session session;
    private final RefCounted value;

    /** Keeps the context reachable while this handle is reachable. */
    private final @Nullable PhpContext owner;

    PhpHandle(Session session, RefCounted value) {
        this.session = session;
        this.value = value;
        this.owner = session.owner.get();
        this.reference = session.handles.new HandleReference(this, value);
    }

    static PhpHandle of(Session session, RefCounted value) {
        return value instanceof PhpObject object && object.cls.isSubtypeOf("Traversable")
                ? new TraversableHandle(session, value)
                : new PhpHandle(session, value);
    }

    /**
     * Returns this object as the interface {@code type}. Each method calls the PHP method of its name, or the closure,
     * and converts the result to its declared type.
     *
     * @throws ClassCastException if the object lacks a method of {@code type}
     */
    public <T> T as(Class<T> type) {
        return Objects.requireNonNull(PhpValues.as(type, this));
    }

    /** Returns the class name of an object, or "resource". */
    public String className() {
        return value instanceof PhpObject object ? Bytes.toJava(object.cls.getDisplayName()) : "resource";
    }

    /** Calls a public method. */
    public @Nullable Object call(String method, @Nullable Object... arguments) {
        Objects.requireNonNull(method, "method");
        return withObject(object -> session.invocations.callMethod(object, method, arguments));
    }

    /** Calls a closure, or an object that has __invoke(). */
    public @Nullable Object invoke(@Nullable Object... arguments) {
        return call("__invoke", arguments);
    }

    /** Reads a public property. */
    public @Nullable Object get(String property) {
        Objects.requireNonNull(property, "property");
        return withObject(object -> session.values.toJavaAndFree(
                PropertyAccess.of(object, Bytes.fromJava(property), null).readValue()));
    }

    public void set(String property, @Nullable Object newValue) {
        Objects.requireNonNull(property, "property");
        withObject(object -> Invocations.withRetained(session.values.toPhp(newValue), converted -> {
            RefCounts.freeIfUnowned(
                    PropertyAccess.of(object, Bytes.fromJava(property), null).writeValue(converted, false));
            return this;
        }));
    }

    /** Returns a new handle to the same value, which outlives a {@link PhpCallback} and must be closed separately. */
    public PhpHandle keep() {
        return session.runOnThread(() -> of(session, getValueIn(session)));
    }

    boolean isInstanceOf(String className) {
        return withObject(object -> object.cls.isSubtypeOf(Bytes.fromJava(className)));
    }

    boolean hasMethod(String name) {
        if (value instanceof Closure && name.equals("__invoke")) return true;
        return withObject(object -> object.cls.findMethod(Bytes.toLowerCase(Bytes.fromJava(name))) != null
                || object.cls.findMethod("__call") != null);
    }

    /** Retains the object during {@code action}, because a callback may close this handle. */
    private <T extends @Nullable Object> T withObject(Function<PhpObject, T> action) {
        try {
            return session.runOnThread(() -> {
                if (!(getValueIn(session) instanceof PhpObject object))
                    throw new ConversionException("A resource has no members");
                return Invocations.withRetained(object, action);
            });
        } finally {
            Reference.reachabilityFence(owner);
        }
    }

    boolean isOpenIn(Session callerSession) {
        return callerSession == session && reference.isOpen();
    }

    RefCounted getValueIn(Session callerSession) {
        if (callerSession != session)
            throw new ConversionException("The " + className() + " belongs to another PHP context");
        if (!reference.isOpen()) throw new ConversionException("The handle of the " + className() + " is closed");
        return value;
    }

    /** Does nothing if the handle is closed or its context has terminated. */
    @Override
    public void close() {
        if (session.thread.hasEnded()) return;
        session.runOnThread(() -> {
            UnwindException.throwIfPending(reference.release(null));
            return this;
        });
    }

    /** Returns true if both handles refer to the same object or resource. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PhpHandle handle && handle.value == value;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(value);
    }

    @Override
    public String toString() {
        return className() + "#" + (value instanceof PhpObject object ? object.getObjectId() : ((Resource) value).id);
    }
}
