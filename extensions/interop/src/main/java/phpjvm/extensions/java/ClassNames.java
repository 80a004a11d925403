package phpjvm.extensions.java;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.value.Bytes;

/** Maps between Java's class names and those of their PHP mirrors. A nested class is one more segment. */
final class ClassNames {
    static final String PREFIX = "Java\\";

    private ClassNames() {}

    /** Returns a byte string. */
    static String toPhpName(Class<?> type) {
        String name = type.getCanonicalName() != null ? type.getCanonicalName() : type.getName();
        return Bytes.fromJava(PREFIX + name.replace('.', '\\').replaceAll("[$/]", "_"));
    }

    /** Returns the public class that {@code phpName}, a Java string, names. Returns null if there is none. */
    static @Nullable Class<?> findClass(String phpName, ClassLoader loader) {
        if (!phpName.regionMatches(true, 0, PREFIX, 0, PREFIX.length())) return null;
        StringBuilder binaryName =
                new StringBuilder(phpName.substring(PREFIX.length()).replace('\\', '.'));
        while (true) {
            try {
                Class<?> type = Class.forName(binaryName.toString(), false, loader);
                return JavaClass.isAccessible(type) ? type : null;
            } catch (ClassNotFoundException _) {
                int separator = binaryName.lastIndexOf(".");
                if (separator < 0) return null;
                binaryName.setCharAt(separator, '$');
            }
        }
    }
}
