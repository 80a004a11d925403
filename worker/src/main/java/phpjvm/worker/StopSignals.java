package phpjvm.worker;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.concurrent.CountDownLatch;

/**
 * Waits for a signal that stops the server. A shutdown hook could set the exit code only with Runtime.halt, which would
 * interrupt other hooks, such as the one that writes Flight Recorder files.
 */
final class StopSignals {
    private final CountDownLatch received = new CountDownLatch(1);

    /** Installs the handlers. sun.misc.Signal is called reflectively, because javac's warning for it cannot be suppressed. */
    StopSignals() {
        try {
            Class<?> signalClass = Class.forName("sun.misc.Signal");
            Class<?> handlerClass = Class.forName("sun.misc.SignalHandler");
            MethodHandle countDown =
                    MethodHandles.publicLookup().bind(received, "countDown", MethodType.methodType(void.class));
            Object handler = MethodHandleProxies.asInterfaceInstance(
                    handlerClass, MethodHandles.dropArguments(countDown, 0, signalClass));
            for (String name : List.of("TERM", "INT", "HUP"))
                signalClass
                        .getMethod("handle", signalClass, handlerClass)
                        .invoke(null, signalClass.getConstructor(String.class).newInstance(name), handler);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    void awaitSignal() throws InterruptedException {
        received.await();
    }
}
