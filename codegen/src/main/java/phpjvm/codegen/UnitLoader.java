package phpjvm.codegen;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.unit.CompiledUnit;
import phpjvm.runtime.unit.UnitTable;

/** Defines compiled classes on demand, so that a function that is never called is never compiled. */
final class UnitLoader extends ClassLoader {
    private final ClassSource source;

    /** Keeps each unit reachable for as long as any of its classes is, which stack traces rely on. */
    private final Map<String, CompiledUnit> units = new HashMap<>();

    UnitLoader(ClassSource source) {
        super(UnitLoader.class.getClassLoader());
        this.source = source;
    }

    /** Returns the only instance of the unit class {@code binaryName}. */
    synchronized CompiledUnit getUnit(String binaryName) {
        if (!units.containsKey(binaryName)) units.put(binaryName, CompiledUnit.instantiate(binaryName, this));
        return units.get(binaryName);
    }

    /** Skips parent delegation for compiled PHP classes, because a failed parent lookup is slow. */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith(UnitTable.PACKAGE_PREFIX)) return super.loadClass(name, resolve);
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) return loaded;
            byte[] bytes = source.findClassFile(name);
            if (bytes == null) throw new ClassNotFoundException(name);
            return defineClass(name, bytes, 0, bytes.length);
        }
    }

    /** Also returns the class file of a compiled class, which the runtime's stack scanner analyzes. */
    @Override
    public @Nullable InputStream getResourceAsStream(String name) {
        String className = name.replace('/', '.');
        if (!className.startsWith(UnitTable.PACKAGE_PREFIX)) return super.getResourceAsStream(name);
        byte[] bytes = source.findClassFile(className.substring(0, className.lastIndexOf('.')));
        return bytes == null ? null : new ByteArrayInputStream(bytes);
    }
}
