package phpjvm.runtime.object;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounts;

/** Iterates over an Iterator object by calling its PHP methods. */
final class UserIterator extends ObjectIterator {
    private final PhpObject object;
    private final FunctionBody validMethod;
    private final FunctionBody currentMethod;
    private final FunctionBody nextMethod;

    /** PHP retains the current value until the iterator advances. */
    private @Nullable Object cachedCurrent;

    private UserIterator(PhpObject object) {
        this.object = RefCounts.retainAndGet(object);
        allocateObjectId(object.getContext());
        validMethod = getMethodBody("valid");
        currentMethod = getMethodBody("current");
        nextMethod = getMethodBody("next");
    }

    static ObjectIterator createFor(PhpObject object, boolean byReference) {
        if (object.cls.isSubtypeOf("Iterator")) {
            if (byReference) throw Errors.newError("An iterator cannot be used with foreach by reference");
            return new UserIterator(object);
        }
        Object inner = object.callMethod("getiterator");
        try {
            if (inner != object
                    && inner instanceof PhpObject traversable
                    && traversable.cls.isSubtypeOf("Traversable")) {
                return traversable.createIterator(byReference);
            }
            throw Errors.newException(
                    "Exception",
                    "Objects returned by " + object.cls.getDisplayName()
                            + "::getIterator() must be traversable or implement interface Iterator");
        } finally {
            RefCounts.freeIfUnowned(inner);
        }
    }

    private FunctionBody getMethodBody(String lowerName) {
        return Objects.requireNonNull(object.cls.findMethod(lowerName)).getBody();
    }

    @Override
    public void releaseCurrent() {
        Object old = cachedCurrent;
        cachedCurrent = null;
        RefCounts.release(old);
    }

    @Override
    public void rewind() {
        releaseCurrent();
        RefCounts.freeIfUnowned(object.callMethod("rewind"));
    }

    @Override
    public boolean isValid() {
        return FunctionBody.consumeAsBool(validMethod.invoke(object));
    }

    @Override
    public Object getCurrent() {
        if (cachedCurrent == null) cachedCurrent = RefCounts.retainAndGet(currentMethod.invoke(object));
        return cachedCurrent;
    }

    @Override
    public Object getKey() {
        return object.callMethod("key");
    }

    @Override
    public void moveNext() {
        releaseCurrent();
        RefCounts.freeIfUnowned(nextMethod.invoke(object));
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        visitor.visit(cachedCurrent);
        visitor.visit(object);
    }
}
