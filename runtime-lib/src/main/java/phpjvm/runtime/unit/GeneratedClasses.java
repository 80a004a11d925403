package phpjvm.runtime.unit;

/** Instantiates classes that the build generates after this module is compiled. */
public final class GeneratedClasses {
    private GeneratedClasses() {}

    /** Returns true if {@code className} is on the runtime's class path. */
    public static boolean exists(String className) {
        try {
            Class.forName(className, false, GeneratedClasses.class.getClassLoader());
            return true;
        } catch (ClassNotFoundException _) {
            return false;
        }
    }

    public static <T> T instantiate(String className, Class<T> type) {
        return instantiate(className, GeneratedClasses.class.getClassLoader(), type);
    }

    static <T> T instantiate(String className, ClassLoader loader, Class<T> type) {
        try {
            return Class.forName(className, true, loader)
                    .asSubclass(type)
                    .getConstructor()
                    .newInstance();
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("This jar was built without " + className + "; build it with --open", e);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
