package phpjvm.runtime.gc;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.call.Coroutine;
import phpjvm.runtime.call.HeapFrame;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.unit.UnitTable;
import phpjvm.runtime.value.Cell;

/**
 * Finds the values in the local variables and operand stacks of JVM frames, with {@code java.lang.LiveStackFrame}. The
 * result includes borrowed values, and omits those that the frame will not use again.
 */
final class StackScanner implements Consumer<StackWalker.StackFrame> {
    /** Null unless the JVM runs with {@code --add-opens java.base/java.lang=ALL-UNNAMED}. */
    private static final @Nullable LiveFrameMethods METHODS = findMethods();

    private static final Set<StackWalker.Option> OPTIONS = Set.of(StackWalker.Option.RETAIN_CLASS_REFERENCE);

    private record LiveFrameMethods(Method getStackWalker, Method getLocals, Method getStack) {}

    /** Receives the contents of a stack. */
    interface SlotVisitor {
        /** Called before the slots of each frame. {@code isCompiled} is false for the runtime and built-ins. */
        default void enterFrame(boolean isCompiled) {}

        void visitSlot(@Nullable Object value);
    }

    private final LiveFrameMethods methods;
    private final SlotVisitor visitor;

    private StackScanner(LiveFrameMethods methods, SlotVisitor visitor) {
        this.methods = methods;
        this.visitor = visitor;
    }

    private static @Nullable LiveFrameMethods findMethods() {
        if (!Object.class.getModule().isOpen("java.lang", StackScanner.class.getModule())) return null;
        try {
            Class<?> frame = Class.forName("java.lang.LiveStackFrame");
            Method[] methods = {
                frame.getMethod(
                        "getStackWalker",
                        Set.class,
                        Class.forName("jdk.internal.vm.ContinuationScope"),
                        Class.forName("jdk.internal.vm.Continuation")),
                frame.getMethod("getLocals"),
                frame.getMethod("getStack")
            };
            Method.setAccessible(methods, true);
            return new LiveFrameMethods(methods[0], methods[1], methods[2]);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("java.lang.LiveStackFrame has changed", e);
        }
    }

    static boolean isAvailable() {
        return METHODS != null;
    }

    /** Scans the innermost {@code maxFrames} frames of the current thread, including those of active fibers. */
    static void scanCurrentStack(long maxFrames, SlotVisitor visitor) {
        if (METHODS == null) return;
        StackWalker walker = (StackWalker) invokeMethod(METHODS.getStackWalker, null, OPTIONS, null, null);
        StackScanner scanner = new StackScanner(METHODS, visitor);
        walker.walk(frames -> {
            frames.limit(maxFrames).forEach(scanner);
            return scanner;
        });
    }

    /** Scans the frames of a suspended {@code fiber}. */
    static void scanFiber(Coroutine fiber, SlotVisitor visitor) {
        Coroutine.SuspendedFrames frames = fiber.getSuspendedFrames();
        if (METHODS == null || frames == null) return;
        StackWalker walker = (StackWalker)
                invokeMethod(METHODS.getStackWalker, null, OPTIONS, frames.scope(), frames.continuation());
        walker.forEach(new StackScanner(METHODS, visitor));
    }

    @Override
    public void accept(StackWalker.StackFrame frame) {
        String className = frame.getClassName();
        // The frames of the scan itself refer to everything that it has found.
        if (className.startsWith(StackScanner.class.getPackageName())) return;
        // A constructor, and the operand stack of Java code, may refer to an object whose fields are still null.
        if (frame.getMethodName().equals("<init>")) return;
        boolean isCompiled = className.startsWith(UnitTable.PACKAGE_PREFIX);
        visitor.enterFrame(isCompiled);
        Object[] locals = (Object[]) invokeMethod(methods.getLocals, frame);
        LocalLiveness liveness =
                frame.getDeclaringClass().getClassLoader() == null ? null : LocalLiveness.findForFrame(frame);
        for (int slot = 0; slot < locals.length; slot++) {
            if (liveness == null || liveness.isLive(frame.getByteCodeIndex(), slot)) visitContents(locals[slot]);
        }
        if (isCompiled) for (Object value : (Object[]) invokeMethod(methods.getStack, frame)) visitContents(value);
    }

    /** Visits {@code value}, or the values in it if it is one of the Java containers that frames use. */
    private void visitContents(@Nullable Object value) {
        switch (value) {
            case null -> {}
            case Object[] elements -> visitRefCounted(elements);
            case ArrayList<?> elements -> visitRefCounted(elements.toArray());
            case HeapFrame frame -> visitRefCounted(frame.objects);
            case Cell cell -> visitor.visitSlot(cell.value);
            case ThrownException thrown -> visitor.visitSlot(thrown.getException());
            default -> visitor.visitSlot(value);
        }
    }

    /** Strings are omitted: a container may have stale elements, and a string is not marked when it is freed. */
    private void visitRefCounted(@Nullable Object[] elements) {
        for (Object element : elements) if (element instanceof RefCounted) visitor.visitSlot(element);
    }

    private static Object invokeMethod(Method method, @Nullable Object receiver, @Nullable Object... arguments) {
        try {
            return method.invoke(receiver, arguments);
        } catch (ReflectiveOperationException e) {
            if (e.getCause() instanceof Error error) throw error;
            throw new LinkageError("Cannot call " + method, e);
        }
    }
}
