package phpjvm.packager.discovery;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.codegen.CompileOptions;
import phpjvm.codegen.CompilingProgram;
import phpjvm.codegen.ProgramCode;
import phpjvm.codegen.ProgramCompiler;
import phpjvm.frontend.source.SourceFile;
import phpjvm.runtime.Context;
import phpjvm.runtime.Host;
import phpjvm.runtime.NativePaths;
import phpjvm.runtime.launch.DiskSources;

/**
 * A program's entry script, with the settings that affect file discovery.
 *
 * @param source has its canonical path, if it is a file
 * @param directory the script's directory, or the working directory if it is not a file
 */
public record Script(SourceFile source, String directory, Map<String, String> settings) {
    /** Returns null if {@code file} cannot be read. */
    public static @Nullable Script read(Path file, Map<String, String> settings) {
        String path = DiskSources.resolvePath(NativePaths.toBytes(file.toAbsolutePath()));
        // A pipe, such as /dev/stdin, has no canonical path.
        if (path == null) path = NativePaths.toBytes(file.toAbsolutePath());
        String text = DiskSources.readSource(path);
        return text == null ? null : new Script(new SourceFile(path, text), PathNames.getParent(path), settings);
    }

    public boolean isShortOpenTagEnabled() {
        return isShortOpenTagEnabled(settings);
    }

    public static boolean isShortOpenTagEnabled(Map<String, String> settings) {
        return !List.of("", "0").contains(settings.getOrDefault("short_open_tag", "1"));
    }

    public String getIncludePath() {
        return settings.getOrDefault("include_path", ".");
    }

    /** Finds the PHP source of the program, for running it in place. */
    public Project discoverProject(RecordingFileSystem fileSystem, IncludeExcludeFilter filter) {
        return new Discovery(new ProjectLayout(fileSystem, directory), this, filter, null).discoverProject(source);
    }

    /** Finds the source and data files of the program that {@code policy} accepts, for a jar. */
    public Project discoverBundle(ProjectLayout layout, IncludeExcludeFilter filter, InclusionPolicy policy) {
        return new Discovery(layout, this, filter, policy).discoverProject(source);
    }

    /** Creates a context that compiles this script's program in memory. */
    public Context createContext(CompileOptions options, Host host) {
        Project project = discoverProject(new RecordingFileSystem(), IncludeExcludeFilter.NONE);
        return createContext(new ProgramCompiler(project.getSources(), options), options, host);
    }

    /** Creates a context that loads the program's classes from {@code code}. */
    public Context createContext(ProgramCode code, CompileOptions options, Host host) {
        Map<String, String> unsaved = Map.of(source.getPath(), source.getText());
        return new Context(new CompilingProgram(code, unsaved, options, isShortOpenTagEnabled()), host, settings);
    }
}
