package phpjvm.api;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import javax.script.Bindings;
import org.jspecify.annotations.Nullable;

/** A context's global variables. The bindings that configure the engine are stored on the Java side only. */
final class GlobalBindings extends AbstractMap<String, @Nullable Object> implements Bindings {
    private final PhpContext php;
    private final Map<String, @Nullable Object> javaOnlyBindings = Collections.synchronizedMap(new HashMap<>());

    GlobalBindings(PhpContext php) {
        this.php = php;
    }

    /** Returns the entries of {@code bindings} that are visible to PHP. */
    static Map<String, @Nullable Object> filterVisible(Map<String, @Nullable Object> bindings) {
        Map<String, @Nullable Object> visible = new LinkedHashMap<>(bindings);
        visible.entrySet().removeIf(entry -> !isVisible(entry.getKey()));
        return visible;
    }

    private static boolean isVisible(String name) {
        return !name.startsWith("javax.script.") && !name.equals(PhpScriptEngineFactory.JAVA_ACCESS);
    }

    @Override
    public @Nullable Object put(String name, @Nullable Object value) {
        return php.batch(() -> {
            if (!isVisible(checkName(name))) return javaOnlyBindings.put(name, value);
            Object previous = php.get(name);
            php.set(name, value);
            return previous;
        });
    }

    @Override
    public @Nullable Object get(Object name) {
        return javaOnlyBindings.containsKey(checkName(name)) ? javaOnlyBindings.get(name) : php.get((String) name);
    }

    @Override
    public boolean containsKey(Object name) {
        return javaOnlyBindings.containsKey(checkName(name)) || php.globals().contains(name);
    }

    @Override
    public @Nullable Object remove(Object name) {
        return php.batch(() -> {
            Object previous = get(name);
            javaOnlyBindings.remove(name);
            php.unset((String) name);
            return previous;
        });
    }

    @Override
    public void clear() {
        javaOnlyBindings.clear();
        php.globals().forEach(php::unset);
    }

    /** Returns a snapshot. */
    @Override
    public Set<Map.Entry<String, @Nullable Object>> entrySet() {
        Map<String, @Nullable Object> all = new LinkedHashMap<>(javaOnlyBindings);
        for (String name : php.globals()) all.putIfAbsent(name, php.get(name));
        return Collections.unmodifiableMap(all).entrySet();
    }

    private static String checkName(Object name) {
        if (((String) name).isEmpty()) throw new IllegalArgumentException("The name of a binding is empty");
        return (String) name;
    }
}
