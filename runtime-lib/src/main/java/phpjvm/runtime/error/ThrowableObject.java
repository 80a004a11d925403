package phpjvm.runtime.error;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.object.PropertyAccess;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Null;

/** An Exception or Error. It captures the JVM stack on creation, and decodes it on first use. */
public class ThrowableObject extends PhpObject {
    private @Nullable CallStack stack;

    @SuppressWarnings("this-escape") // A compiled subclass initializes its fields before this constructor runs.
    public ThrowableObject(PhpClass cls) {
        super(cls);
        if (!cls.buildsPrototype) setStack(CallStack.captureForException(cls.context));
    }

    /** Arguments are decoded at once, so that the trace owns them. */
    private void setStack(CallStack captured) {
        stack = captured;
        if (captured.hasArguments()) decodeStack();
    }

    private static boolean isStackProperty(Property property) {
        return property.name.equals("file") || property.name.equals("line") || property.name.equals("trace");
    }

    private void decodeStack() {
        CallStack captured = stack;
        if (captured == null) return;
        stack = null;
        CallStack.Location location = captured.getLocation();
        setPropertyUnchecked("file", location == CallStack.UNKNOWN_LOCATION ? "[no active file]" : location.file());
        setPropertyUnchecked("line", (long) location.line());
        setPropertyUnchecked("trace", captured.buildTrace(0, Long.MAX_VALUE));
    }

    @Override
    public final @Nullable Object getRawProperty(Property property) {
        if (stack != null && isStackProperty(property)) decodeStack();
        return super.getRawProperty(property);
    }

    @Override
    public final void setRawProperty(Property property, @Nullable Object value) {
        if (stack != null && isStackProperty(property)) decodeStack();
        super.setRawProperty(property, value);
    }

    /** Adds {@code frame}, a function that failed before it started, as the innermost frame. */
    final void addFrame(CallStack.Frame frame) {
        CallStack captured = stack != null ? stack : CallStack.captureForException(getContext());
        captured.setInnermostFrame(frame);
        setStack(captured);
    }

    public final Object getPropertyOrNull(String name) {
        Object value = getPropertyUnchecked(name);
        return value == null ? Null.NULL : value;
    }

    /** Reads a protected property as the exception's own methods do, including hooks, magic methods and warnings. */
    public final Object readProperty(String name) {
        return BufferedString.flatten(PropertyAccess.of(this, name, cls).readValue());
    }

    public final void assignProperty(String name, Object value) {
        PropertyAccess.of(this, name, cls).writeValue(value, false);
    }

    public final @Nullable ThrowableObject getPrevious() {
        return getPropertyUnchecked("previous") instanceof ThrowableObject previous ? previous : null;
    }

    /** Appends {@code cause} to the chain of previous exceptions, unless that would create a cycle. */
    public final void appendPrevious(ThrowableObject cause) {
        Set<ThrowableObject> causes = Collections.newSetFromMap(new IdentityHashMap<>());
        ThrowableObject link = cause;
        while (link != null && causes.add(link)) link = link.getPrevious();
        ThrowableObject last = this;
        while (causes.add(last)) {
            ThrowableObject next = last.getPrevious();
            if (next == null) {
                last.setPropertyUnchecked("previous", cause);
                return;
            }
            last = next;
        }
    }
}
