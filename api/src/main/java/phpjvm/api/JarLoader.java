package phpjvm.api;

import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.launch.JarMetadata;
import phpjvm.runtime.launch.PackagedProgram;
import phpjvm.runtime.unit.UnitTable;

/**
 * Loads a program's classes and files from its jar, and the runtime from the parent loader, because the jar contains
 * only a subset of the runtime.
 */
final class JarLoader extends URLClassLoader {
    JarLoader(Path jar) throws IOException {
        super(new URL[] {jar.toUri().toURL()}, JarLoader.class.getClassLoader());
    }

    PackagedProgram loadProgram(Path jar) throws IOException {
        String version = readVersion(jar);
        if (version == null) throw new IOException(jar + " was not built by phpjvm");
        if (!version.equals(JarMetadata.RUNTIME_VERSION))
            throw new IOException(
                    jar + " was built by phpjvm " + version + "; build it again with " + JarMetadata.RUNTIME_VERSION);
        try {
            Class<?> main = loadClass(JarMetadata.MAIN_CLASS);
            return PackagedProgram.open(
                    main, (String) main.getMethod(JarMetadata.ACCESSOR).invoke(null));
        } catch (ReflectiveOperationException | URISyntaxException e) {
            throw new IOException(jar + " is damaged", e);
        }
    }

    private static @Nullable String readVersion(Path jar) throws IOException {
        try (JarFile file = new JarFile(jar.toFile())) {
            Manifest manifest = file.getManifest();
            return manifest == null ? null : manifest.getMainAttributes().getValue(JarMetadata.VERSION_ATTRIBUTE);
        } catch (ZipException _) {
            return null;
        }
    }

    /**
     * Child-first for program classes, because the host's class path may contain another program with the same class
     * names.
     */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith(UnitTable.PACKAGE_PREFIX) && !name.equals(JarMetadata.MAIN_CLASS))
            return super.loadClass(name, resolve);
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : findClass(name);
        }
    }

    @Override
    public @Nullable URL getResource(String name) {
        return findResource(name);
    }
}
