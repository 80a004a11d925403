package phpjvm.extensions.java;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.BaseStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;
import phpjvm.stdlib.core.InternalIterator;

/**
 * The methods through which foreach, count(), {@code []} and calls reach Java objects. Each mirror copies those that
 * suit its class.
 */
@BuiltinClass(
        value = JavaProtocols.NAME,
        flags = Flags.FINAL,
        instantiationError = "Cannot instantiate Java\\Protocols")
public final class JavaProtocols {
    static final String NAME = "Java\\Protocols";

    private JavaProtocols() {}

    static List<String> listInterfaces(Class<?> type) {
        List<String> names = new ArrayList<>();
        if (isAnyOf(type, Iterable.class, Map.class, Iterator.class, Enumeration.class, BaseStream.class))
            names.add("IteratorAggregate");
        if (isAnyOf(type, Collection.class, Map.class)) names.add("Countable");
        if (isAnyOf(type, List.class, Map.class)) names.add("ArrayAccess");
        return names;
    }

    private static boolean isAnyOf(Class<?> type, Class<?>... supertypes) {
        return Stream.of(supertypes).anyMatch(supertype -> supertype.isAssignableFrom(type));
    }

    static List<FunctionInfo> listMethods(Context context, JavaClass javaClass) {
        List<PhpClass> interfaces = listInterfaces(javaClass.type).stream()
                .map(context.classes::requireClass)
                .toList();
        return Objects.requireNonNull(context.builtins.findClass(Bytes.toLowerCase(NAME))).methods().stream()
                .filter(method -> method.name().equals("__invoke")
                        ? javaClass.functionalMethod != null
                        : interfaces.stream()
                                .anyMatch(parent -> parent.findMethod(Bytes.toLowerCase(method.name())) != null))
                .toList();
    }

    @Builtin("__invoke")
    public static Object invoke(@This PhpObject self, Object... arguments) {
        ClassMirror mirror = ClassMirror.of(self.cls);
        String name = Bytes.fromJava(Objects.requireNonNull(mirror.javaClass.functionalMethod));
        return Objects.requireNonNull(mirror.findMethod(name, false)).invoke(self, arguments);
    }

    @Builtin("count")
    public static long count(@This PhpObject self) {
        Object value = unwrap(self);
        return getBridge(self)
                .callJava(() -> value instanceof Map<?, ?> map ? map.size() : ((Collection<?>) value).size());
    }

    @Builtin("getIterator")
    public static @PhpType("Iterator") Object getIterator(@This PhpObject self) {
        return InternalIterator.of(self.getContext(), new JavaIterator(getBridge(self), unwrap(self)));
    }

    @Builtin("offsetExists")
    public static boolean offsetExists(@This PhpObject self, Object offset) {
        Object value = unwrap(self);
        Object key = getBridge(self).toJava(offset);
        return getBridge(self)
                .callJava(() -> value instanceof List<?> list
                        ? key instanceof Long index
                                && index >= 0
                                && index < list.size()
                                && list.get(index.intValue()) != null
                        : ((Map<?, ?>) value).get(findKey((Map<?, ?>) value, key)) != null);
    }

    @Builtin("offsetGet")
    public static Object offsetGet(@This PhpObject self, Object offset) {
        JavaBridge bridge = getBridge(self);
        Object value = unwrap(self);
        Object key = toKey(self, offset);
        return bridge.toPhp(bridge.callJava(() ->
                value instanceof Map<?, ?> map ? map.get(findKey(map, key)) : ((List<?>) value).get(toIndex(key))));
    }

    @Builtin("offsetSet")
    @SuppressWarnings("unchecked") // The collection's type arguments are erased.
    public static void offsetSet(@This PhpObject self, Object offset, Object value) {
        JavaBridge bridge = getBridge(self);
        Object container = unwrap(self);
        Object key = offset == Null.NULL ? null : toKey(self, offset);
        Object element = bridge.toJava(value);
        bridge.<@Nullable Object>callJava(() -> {
            if (container instanceof Map<?, ?> map)
                return ((Map<@Nullable Object, @Nullable Object>) map).put(findKey(map, key), element);
            List<@Nullable Object> list = (List<@Nullable Object>) container;
            return key == null || toIndex(key) == list.size() ? list.add(element) : list.set(toIndex(key), element);
        });
    }

    @Builtin("offsetUnset")
    public static void offsetUnset(@This PhpObject self, Object offset) {
        Object value = unwrap(self);
        Object key = toKey(self, offset);
        getBridge(self)
                .<@Nullable Object>callJava(() -> value instanceof Map<?, ?> map
                        ? map.remove(findKey(map, key))
                        : ((List<?>) value).remove(toIndex(key)));
    }

    private static @Nullable Object toKey(PhpObject self, Object offset) {
        Object key = getBridge(self).toJava(offset);
        return unwrap(self) instanceof Map ? key : getBridge(self).coerceOrThrow(key, int.class, () -> "List index");
    }

    private static int toIndex(@Nullable Object key) {
        return (Integer) Objects.requireNonNull(key);
    }

    /** A PHP int is a Long, so it is narrowed for a map whose keys are Integers. */
    private static @Nullable Object findKey(Map<?, ?> map, @Nullable Object key) {
        boolean narrows = key instanceof Long number
                && number == number.intValue()
                && !map.isEmpty()
                && map.keySet().iterator().next() instanceof Integer;
        return narrows ? (Object) ((Long) Objects.requireNonNull(key)).intValue() : key;
    }

    private static JavaBridge getBridge(PhpObject self) {
        return JavaBridge.of(self.getContext());
    }

    private static Object unwrap(PhpObject self) {
        if (self instanceof JavaWrapper wrapper && wrapper.getJavaValue() != null) return wrapper.getJavaValue();
        throw Errors.newError(self.cls.getDisplayName() + " object is uninitialized");
    }
}
