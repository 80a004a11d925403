package phpjvm.api;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrowableObject;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Values;

/** Converts exceptions between PHP and Java. */
final class Throwables {
    private final Session session;

    /** Maps each PHP exception that wraps a callback's Java exception to that exception. */
    private final Map<ThrowableObject, Throwable> causes = new WeakHashMap<>();

    Throwables(Session session) {
        this.session = session;
    }

    ThrownException toPhp(Throwable failure) {
        if (failure instanceof PhpException exception
                && exception.original != null
                && exception.original.isOpenIn(session))
            return new ThrownException((ThrowableObject) exception.original.getValueIn(session));
        ThrownException thrown = Errors.newException("RuntimeException", Bytes.fromJava(failure.toString()));
        causes.put(thrown.getException(), failure);
        return thrown;
    }

    /** Converts {@code thrown} and releases its reference to the PHP exception. */
    PhpException toJava(ThrownException thrown) {
        List<ThrowableObject> chain = new ArrayList<>();
        Set<ThrowableObject> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (ThrowableObject link = thrown.getException(); link != null && seen.add(link); link = link.getPrevious())
            chain.add(link);
        PhpException converted = null;
        for (int i = chain.size() - 1; i >= 0; i--) converted = toPhpException(chain.get(i), converted);
        Objects.requireNonNull(converted);
        if (session.handles.isInScope())
            converted.original = session.handles.openHandle(session, thrown.getException());
        session.context.exceptionDiscarder.discardException(thrown);
        return converted;
    }

    private PhpException toPhpException(ThrowableObject exception, @Nullable Throwable previous) {
        PhpException converted = new PhpException(
                Bytes.toJava(exception.cls.getDisplayName()),
                toJavaString(exception.getPropertyUnchecked("message")),
                exception.getPropertyUnchecked("code") instanceof Long code ? code : 0,
                toJavaString(exception.getPropertyUnchecked("file")),
                toLineNumber(exception.getPropertyUnchecked("line")),
                causes.getOrDefault(exception, previous));
        converted.setStackTrace(convertTrace(exception, converted.file(), converted.line()));
        return converted;
    }

    /**
     * A PHP frame has the location of the call to its function, whereas a Java frame has the location inside its
     * method.
     */
    private static StackTraceElement[] convertTrace(ThrowableObject exception, String throwFile, int throwLine) {
        List<StackTraceElement> frames = new ArrayList<>();
        String file = throwFile;
        int line = throwLine;
        PhpArray trace = exception.getPropertyUnchecked("trace") instanceof PhpArray array ? array : PhpArray.EMPTY;
        for (int i = 0; trace.get(i) instanceof PhpArray frame; i++) {
            String owner = toJavaString(frame.get("class"));
            frames.add(new StackTraceElement(
                    owner.isEmpty() ? "php" : owner,
                    toJavaString(frame.get("function")),
                    file.isEmpty() ? null : file,
                    line));
            file = toJavaString(frame.get("file"));
            line = toLineNumber(frame.get("line"));
        }
        if (line > 0) frames.add(new StackTraceElement("php", "{main}", file, line));
        return frames.toArray(StackTraceElement[]::new);
    }

    /** Does not call __toString(), which could throw. */
    private static String toJavaString(@Nullable Object value) {
        Object dereferenced = value == null ? "" : Values.dereference(value);
        return dereferenced instanceof String || dereferenced instanceof Number
                ? Bytes.toJava(Values.toStr(dereferenced))
                : "";
    }

    private static int toLineNumber(@Nullable Object value) {
        return value instanceof Long number ? number.intValue() : -1;
    }
}
