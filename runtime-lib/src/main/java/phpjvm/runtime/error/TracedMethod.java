package phpjvm.runtime.error;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.call.Closure;
import phpjvm.runtime.call.Coroutine;
import phpjvm.runtime.call.Generator;
import phpjvm.runtime.classes.AttributeFactory;
import phpjvm.runtime.unit.Includes;

/**
 * The runtime's methods that {@link CallStack} recognizes in a JVM stack trace. The Java compiler cannot check the
 * names, so {@code TracedMethodTest} resolves every entry.
 */
enum TracedMethod {
    DELEGATE(Generator.class, "driveDelegate", null),
    ATTRIBUTE(AttributeFactory.class, "callFromAttribute", null),
    INVOKE_CLOSURE(Closure.Invoker.class, "callN", null),
    FORCE_CLOSE_FIBER(Coroutine.class, "runForceClose", null),
    RUN_DESTRUCTOR_FIBER(Coroutine.class, "runDestructorTask", null),
    INCLUDE(Includes.class, "include", "include"),
    INCLUDE_ONCE(Includes.class, "includeOnce", "include_once"),
    REQUIRE(Includes.class, "require", "require"),
    REQUIRE_ONCE(Includes.class, "requireOnce", "require_once"),
    EVAL(Includes.class, "eval", "eval");

    private static final TracedMethod[] ALL = values();

    final Class<?> owner;
    final String methodName;

    /** The function name that a PHP trace shows for an include or eval, or null for any other method. */
    final @Nullable String keyword;

    TracedMethod(Class<?> owner, String methodName, @Nullable String keyword) {
        this.owner = owner;
        this.methodName = methodName;
        this.keyword = keyword;
    }

    static @Nullable TracedMethod findByFrame(StackTraceElement frame) {
        for (TracedMethod method : ALL) {
            if (method.methodName.equals(frame.getMethodName())
                    && method.owner.getName().equals(frame.getClassName())) return method;
        }
        return null;
    }
}
