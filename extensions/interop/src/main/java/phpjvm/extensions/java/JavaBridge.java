package phpjvm.extensions.java;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Type;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import phpjvm.extensions.java.convert.Coercion;
import phpjvm.extensions.java.convert.ConversionException;
import phpjvm.extensions.java.convert.InterfaceProxy;
import phpjvm.extensions.java.convert.JavaToPhpConverter;
import phpjvm.extensions.java.convert.PhpToJavaConverter;
import phpjvm.extensions.java.convert.ProxyTarget;
import phpjvm.runtime.Context;
import phpjvm.runtime.Shutdown;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrowableObject;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.gc.Traceable;
import phpjvm.runtime.value.Bytes;

/** The state that connects one context to Java: which classes it may name, and the values that have crossed. */
public final class JavaBridge implements Traceable, Shutdown.Finisher {

    public final InterpreterLock lock;

    final Coercion coercion = new Coercion() {
        @Override
        public @Nullable ProxyTarget findTarget(@Nullable Object value) {
            return value instanceof PhpReference reference ? reference : null;
        }

        @Override
        public @Nullable Class<?> findClass(String name) {
            return classLoader == null ? null : ClassNames.findClass(name, classLoader);
        }
    };

    private final Context context;
    private final ExportedValues exported = new ExportedValues(this);
    private final JavaToPhpConverter toPhpConverter = new JavaToPhpConverter(false, this::importObject);
    private final Map<Class<?>, PhpClass> mirrors = new HashMap<>();

    /** The live wrapper of each Java object, so that {@code ===} is Java's identity. Not retained. */
    private final IdentityHashMap<Object, JavaWrapper> wrappers = new IdentityHashMap<>();

    /** Null if scripts may use only the Java objects that they are given. */
    private @Nullable ClassLoader classLoader = Thread.currentThread().getContextClassLoader();

    public JavaBridge(Context context) {
        this.context = context;
        this.lock = new InterpreterLock(context);
    }

    public static JavaBridge of(Context context) {
        return context.getState(JavaBridge.class);
    }

    /** Sets where scripts find Java classes by name. Null also forbids constructors, static members and reflection. */
    public void setClassLoader(@Nullable ClassLoader loader) {
        classLoader = loader;
    }

    boolean allowsClasses() {
        return classLoader != null;
    }

    /** Returns the PHP class that mirrors {@code type}, which is defined on first use. */
    PhpClass getMirror(Class<?> type) {
        PhpClass mirror = mirrors.get(type);
        if (mirror != null) return mirror;
        try {
            mirror = ClassMirror.defineClass(context, this, JavaClass.of(type));
        } catch (LinkageError e) {
            throw Errors.newError("Cannot load " + ClassNames.toPhpName(type) + ": " + Bytes.fromJava(e.toString()));
        }
        mirrors.put(type, mirror);
        return mirror;
    }

    /** Returns the unowned PHP value of a Java result. */
    Object toPhp(@Nullable Object value) {
        try {
            return toPhpConverter.convertValue(value);
        } catch (ConversionException e) {
            throw Errors.newError(Bytes.fromJava(String.valueOf(e.getMessage())));
        }
    }

    /** Returns the PHP object that {@code value} stands for, or else its unowned wrapper. */
    public Object importObject(Object value) {
        Object origin =
                value instanceof PhpCallbackException failure ? failure.original : InterfaceProxy.findTarget(value);
        if ((origin != null ? origin : value) instanceof PhpReference reference && reference.bridge == this)
            return reference.value;
        JavaWrapper existing = wrappers.get(value);
        if (existing != null) return existing;

        JavaWrapper wrapper = (JavaWrapper) getMirror(value.getClass()).allocateInstance();
        bindWrapper(wrapper, value);
        return wrapper;
    }

    void bindWrapper(JavaWrapper wrapper, Object value) {
        unbindWrapper(wrapper);
        wrappers.put(value, wrapper);
        wrapper.setJavaValue(value);
    }

    void unbindWrapper(JavaWrapper wrapper) {
        wrappers.remove(wrapper.getJavaValue(), wrapper);
    }

    /** Returns the default Java form of a borrowed PHP value. */
    @Nullable
    Object toJava(Object value) {
        try {
            return new PhpToJavaConverter(this::exportObject).convertValue(value);
        } catch (ConversionException e) {
            throw Errors.newValueError(Bytes.fromJava(String.valueOf(e.getMessage())));
        }
    }

    private Object exportObject(RefCounted value) {
        return value instanceof JavaWrapper wrapper && wrapper.getJavaValue() != null
                ? wrapper.getJavaValue()
                : exported.exportValue(value);
    }

    /** Coerces {@code value}, or throws a TypeError or ValueError whose message starts with {@code label}. */
    @Nullable
    Object coerceOrThrow(@Nullable Object value, Type type, Supplier<String> label) {
        try {
            return coercion.coerceValue(value, type);
        } catch (ClassCastException | ArithmeticException e) {
            throw Errors.newException(
                    e instanceof ClassCastException ? "TypeError" : "ValueError",
                    label.get() + ": " + Bytes.fromJava(String.valueOf(e.getMessage())));
        }
    }

    /** Runs Java code, which may call back into PHP, and throws its exception in PHP. */
    <T extends @Nullable Object> T callJava(Callable<T> code) {
        T result;
        lock.releaseForJava();
        try {
            result = code.call();
        } catch (Throwable e) {
            lock.reacquireAfterJava();
            throw toPhpException(e instanceof InvocationTargetException && e.getCause() != null ? e.getCause() : e);
        }
        lock.reacquireAfterJava();
        return result;
    }

    ThrownException toPhpException(Throwable failure) {
        if (failure instanceof VirtualMachineError error) throw error;
        if (failure instanceof UndeclaredThrowableException && failure.getCause() != null)
            return toPhpException(failure.getCause());
        return new ThrownException((ThrowableObject) importObject(failure));
    }

    /** Runs PHP {@code code} for Java, on any thread, and returns the default Java form of its unowned result. */
    @Nullable
    Object callPhp(Supplier<Object> code) {
        return lock.runExclusively(() -> {
            if (lock.isTerminating()) throw new PhpCallbackException("The PHP program is ending", null);
            // Java frames cannot be unwound when a suspended fiber is destroyed.
            context.fiberSwitchBlockDepth++;
            Throwable failure;
            try {
                Object result = RefCounts.retainAndGet(code.get());
                try {
                    return toJava(result);
                } finally {
                    RefCounts.release(result);
                }
            } catch (ThrownException thrown) {
                failure = toJavaException(thrown.getException());
                thrown.releaseException();
            } catch (RuntimeException | Error e) {
                lock.recordTermination(e);
                failure = new PhpCallbackException("The PHP program is ending", null);
            } finally {
                context.fiberSwitchBlockDepth--;
            }
            throw rethrowUnchecked(failure);
        });
    }

    private Throwable toJavaException(ThrowableObject exception) {
        if (exception instanceof JavaWrapper wrapper && wrapper.getJavaValue() instanceof Throwable original)
            return original;
        String message = exception.getPropertyUnchecked("message") instanceof String text ? ": " + text : "";
        return new PhpCallbackException(
                Bytes.toJava(exception.cls.getDisplayName() + message), exported.exportValue(exception));
    }

    /** Throws {@code failure} even if it is checked. The result is only for the caller's {@code throw}. */
    @SuppressWarnings("unchecked") // The cast is erased, which is the purpose.
    static <E extends Throwable> RuntimeException rethrowUnchecked(Throwable failure) throws E {
        throw (E) failure;
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        exported.forEachOwned(visitor);
    }

    @Override
    public void closeState() {
        lock.close();
    }
}
