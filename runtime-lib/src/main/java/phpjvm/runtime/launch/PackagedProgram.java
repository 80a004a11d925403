package phpjvm.runtime.launch;

import java.io.IOException;
import java.net.URISyntaxException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.BundledFiles;
import phpjvm.runtime.Context;
import phpjvm.runtime.NativePaths;
import phpjvm.runtime.Program;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.unit.CompiledUnit;
import phpjvm.runtime.value.Bytes;

/** The program in a jar or a class directory. Multiple contexts may run it concurrently. */
public final class PackagedProgram implements Program {
    private final ClassLoader loader;
    private final JarMetadata metadata;
    private final PackagedFiles files;
    private final Map<String, CompiledUnit> units = new HashMap<>();
    private @Nullable SourceCompiler compiler;

    private PackagedProgram(Class<?> main, JarMetadata metadata) throws IOException, URISyntaxException {
        java.io.File codeSource = new java.io.File(
                        main.getProtectionDomain().getCodeSource().getLocation().toURI())
                .getCanonicalFile();
        String directory =
                NativePaths.toBytes((codeSource.isDirectory() ? codeSource : codeSource.getParentFile()).toPath());
        this.loader = main.getClassLoader();
        this.metadata = metadata;
        this.files = new PackagedFiles(loader, !codeSource.isDirectory(), directory, metadata.items());
    }

    /** Runs the program and exits the JVM. Called by the generated main method. */
    public static void launch(Class<?> main, String encodedMetadata, String[] arguments)
            throws IOException, URISyntaxException, InterruptedException {
        PackagedProgram program = open(main, encodedMetadata);
        String entry = program.getEntryPath();
        Context context = new Context(
                program,
                ProcessEnvironment.createHost(entry, ProcessEnvironment.getArguments(arguments)),
                program.getSettings());
        System.exit(ProcessRun.runScript(context, entry));
    }

    public static PackagedProgram open(Class<?> main, String encodedMetadata) throws IOException, URISyntaxException {
        return new PackagedProgram(main, JarMetadata.decode(encodedMetadata));
    }

    /** Returns the canonical path of the entry script. */
    public String getEntryPath() {
        return files.toAbsolutePath(metadata.entry());
    }

    /** Returns the ini defaults. */
    public Map<String, String> getSettings() {
        return metadata.settings();
    }

    @Override
    public BundledFiles files() {
        return files;
    }

    @Override
    public @Nullable String locateFile(String absolutePath) {
        JarMetadata.Item item = files.findItem(NativePaths.normalizePath(absolutePath));
        return item != null ? files.toAbsolutePath(item.path()) : DiskSources.resolvePath(absolutePath);
    }

    @Override
    public synchronized @Nullable CompiledUnit loadUnit(String canonicalPath) {
        JarMetadata.Item item = files.findItem(canonicalPath);
        if (item == null || item.unitClass().isEmpty()) {
            String source =
                    item == null ? DiskSources.readSource(canonicalPath) : Bytes.of(files.readFile(canonicalPath));
            return source == null ? null : compileSource(source, canonicalPath, false);
        }
        CompiledUnit unit = units.get(canonicalPath);
        if (unit == null) {
            unit = CompiledUnit.instantiate(item.unitClass(), loader);
            units.put(canonicalPath, unit);
        }
        return unit;
    }

    @Override
    public synchronized CompiledUnit compileSource(String source, String name, boolean startsInPhp) {
        if (metadata.compilerState().isEmpty()) {
            throw Errors.newError("Cannot compile " + name + ", as this jar has no compiler; build it with --open");
        }
        try {
            if (compiler == null) {
                compiler = SourceCompiler.createCompiler(metadata.compilerState(), loader);
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
        return compiler.compile(source, name, startsInPhp);
    }
}
