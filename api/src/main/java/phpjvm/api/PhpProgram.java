package phpjvm.api;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import phpjvm.codegen.CompileOptions;
import phpjvm.codegen.CompilerThreadPool;
import phpjvm.codegen.CompilingProgram;
import phpjvm.frontend.lower.LazyCalls;
import phpjvm.frontend.program.ParsedFile;
import phpjvm.packager.discovery.IncludeExcludeFilter;
import phpjvm.packager.discovery.RecordingFileSystem;
import phpjvm.packager.discovery.Script;
import phpjvm.runtime.Program;
import phpjvm.runtime.launch.PackagedProgram;

/** Compiled PHP code. It is stateless, and multiple {@link PhpContext}s may run it concurrently. */
public final class PhpProgram {
    /** Returns the code for a context's ini settings, which determine whether it polls for limits. */
    final Function<Map<String, String>, Program> code;

    /** The canonical path of the entry script, or null if there is none. */
    final @Nullable String entry;

    /** The ini settings, as byte strings. */
    final Map<String, String> settings;

    /** Where contexts with Java access find classes by default. */
    final ClassLoader classLoader;

    private PhpProgram(
            Function<Map<String, String>, Program> code,
            @Nullable String entry,
            Map<String, String> settings,
            ClassLoader classLoader) {
        this.classLoader = classLoader;
        this.code = code;
        this.entry = entry;
        this.settings = settings;
    }

    /** Loads a jar that {@code phpjvm build} wrote. */
    public static PhpProgram load(Path jar) throws IOException {
        JarLoader loader = new JarLoader(jar);
        PackagedProgram program = loader.loadProgram(jar);
        return new PhpProgram(_ -> program, program.getEntryPath(), program.getSettings(), loader);
    }

    /**
     * Compiles {@code script} and the files that it includes. A compile error is thrown when a context runs the
     * affected file.
     */
    public static PhpProgram compile(Path script) throws IOException {
        return compile(script, Map.of());
    }

    /** Same as {@link #compile(Path)}, with ini settings in the format of {@code phpjvm run -d}. */
    public static PhpProgram compile(Path script, Map<String, String> settings) throws IOException {
        Script source = Script.read(script.toRealPath(), ValueBridge.toByteStrings(settings));
        if (source == null) throw new IOException("Cannot read " + script);
        // The parser needs a larger stack than the caller may have.
        List<ParsedFile> files = CompilerThreadPool.mapInParallel(
                        List.of(source),
                        entry -> entry.discoverProject(new RecordingFileSystem(), IncludeExcludeFilter.NONE))
                .get(0)
                .getSources();
        return createCompilingProgram(files, source.source().getPath(), source.settings());
    }

    /** Returns a program without an entry script, for {@link PhpContext#eval}. */
    public static PhpProgram empty() {
        return empty(Map.of());
    }

    /** Same as {@link #empty()}, with ini settings. */
    public static PhpProgram empty(Map<String, String> settings) {
        return createCompilingProgram(List.of(), null, ValueBridge.toByteStrings(settings));
    }

    private static PhpProgram createCompilingProgram(
            List<ParsedFile> files, @Nullable String entry, Map<String, String> settings) {
        Map<CompileOptions, Program> programs = new ConcurrentHashMap<>();
        boolean shortOpenTag = Script.isShortOpenTagEnabled(settings);
        return new PhpProgram(
                contextSettings -> programs.computeIfAbsent(
                        CompileOptions.of(LazyCalls.EVERYWHERE).withSettings(contextSettings),
                        options -> new CompilingProgram(files, options, shortOpenTag)),
                entry,
                settings,
                Objects.requireNonNullElse(
                        Thread.currentThread().getContextClassLoader(), PhpProgram.class.getClassLoader()));
    }

    /** Creates a context that writes to {@code System.out}, and runs the entry script in it. */
    public PhpContext start() {
        return newContext().start();
    }

    public PhpContext.Builder newContext() {
        return new PhpContext.Builder(this);
    }
}
