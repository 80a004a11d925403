package phpjvm.extensions.java.convert;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Implements a Java interface with a PHP object's methods of the same names, or with its __invoke(). */
public final class InterfaceProxy implements InvocationHandler {
    private static final ClassValue<List<Method>> ABSTRACT_METHODS = new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> type) {
            return Stream.of(type.getMethods())
                    .filter(method -> Modifier.isAbstract(method.getModifiers()) && !isObjectMethod(method))
                    .toList();
        }
    };

    private final Coercion coercion;
    private final ProxyTarget target;
    private final Map<Type, Type> bindings = new HashMap<>();
    private final Map<String, Boolean> phpMethods = new ConcurrentHashMap<>();

    private InterfaceProxy(Coercion coercion, ProxyTarget target, Type type) {
        this.coercion = coercion;
        this.target = target;
        GenericTypes.collectBindings(type, bindings);
    }

    public static Object createProxy(Coercion coercion, ProxyTarget target, Type type) {
        Class<?> raw = GenericTypes.getRawClass(type);
        return Proxy.newProxyInstance(
                raw.getClassLoader(), new Class<?>[] {raw}, new InterfaceProxy(coercion, target, type));
    }

    /** Returns the PHP object behind {@code value}, or null if it is not a proxy of this kind. */
    public static @Nullable ProxyTarget findTarget(Object value) {
        return value instanceof Proxy && Proxy.getInvocationHandler(value) instanceof InterfaceProxy handler
                ? handler.target
                : null;
    }

    /** Returns the only abstract method of {@code type}, or null if it is not a functional interface. */
    public static @Nullable Method findFunctionalMethod(Class<?> type) {
        List<Method> methods = type.isInterface() ? ABSTRACT_METHODS.get(type) : List.of();
        return methods.size() == 1 ? methods.getFirst() : null;
    }

    /** Returns true if {@code type} is an interface, and {@code target} has a method for each of its abstract ones. */
    public static boolean canImplement(ProxyTarget target, Class<?> type) {
        if (!type.isInterface() || type.isSealed()) return false;
        return (findFunctionalMethod(type) != null && target.hasMethod("__invoke"))
                || ABSTRACT_METHODS.get(type).stream().allMatch(method -> target.hasMethod(method.getName()));
    }

    private static boolean isObjectMethod(Method method) {
        return Stream.of(Object.class.getMethods())
                .anyMatch(other -> other.getName().equals(method.getName())
                        && Arrays.equals(other.getParameterTypes(), method.getParameterTypes()));
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, @Nullable Object @Nullable [] actualArguments)
            throws Throwable {
        @Nullable Object[] arguments = actualArguments == null ? new Object[0] : actualArguments;
        if (method.getDeclaringClass() == Object.class) {
            boolean isEquals = method.getName().equals("equals");
            return isEquals ? arguments[0] != null && target.equals(findTarget(arguments[0])) : method.invoke(target);
        }
        boolean hasMethod = hasPhpMethod(method.getName());
        if (!hasMethod && method.isDefault()) return InvocationHandler.invokeDefault(proxy, method, actualArguments);
        Object result = target.callMethod(hasMethod ? method.getName() : "__invoke", arguments);
        Type resultType = method.getGenericReturnType();
        return coercion.coerceValue(result, bindings.getOrDefault(resultType, resultType));
    }

    /** Closure has methods such as call() that must not be taken for Callable's. */
    private boolean hasPhpMethod(String name) {
        Boolean known = phpMethods.get(name);
        if (known != null) return known;
        boolean exists = target.hasMethod(name) && !target.isInstanceOf("Closure");
        phpMethods.put(name, exists);
        return exists;
    }
}
