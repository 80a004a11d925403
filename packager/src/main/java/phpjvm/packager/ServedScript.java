package phpjvm.packager;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import phpjvm.codegen.CompileOptions;
import phpjvm.codegen.CompilingProgram;
import phpjvm.frontend.program.ParsedFile;
import phpjvm.frontend.source.SourceFile;
import phpjvm.packager.discovery.IncludeExcludeFilter;
import phpjvm.packager.discovery.Project;
import phpjvm.packager.discovery.RecordingFileSystem;
import phpjvm.packager.discovery.Script;
import phpjvm.runtime.Host;
import phpjvm.runtime.NativePaths;
import phpjvm.worker.Application;

/** Prepares a script for a server. */
public final class ServedScript {
    private ServedScript() {}

    /** The project's files are compiled in memory on first use. */
    public static Application createApplication(Script script, Project project, CompileOptions options, Host host) {
        CompilingProgram program =
                new CompilingProgram(project.getSources(), options.withPolling(), script.isShortOpenTagEnabled());
        return new Application(program, script.source().getPath(), getSettings(script, project), host);
    }

    /**
     * Returns the front controller for the document root {@code root} when none is named: its index.php, or an empty script
     * if there is none, which the server never runs.
     */
    public static Script readIndex(Path root, Map<String, String> settings) {
        Script index = Script.read(root.resolve("index.php"), settings);
        String directory = NativePaths.toBytes(root);
        return index != null ? index : new Script(new SourceFile(directory + "/index.php", ""), directory, settings);
    }

    /** Returns {@code script} with the canonical directory {@code root} as its document root. */
    public static Script withDocumentRoot(Script script, Path root) {
        Map<String, String> settings = new HashMap<>(script.settings());
        settings.put(
                Application.DOCUMENT_ROOT_SETTING,
                NativePaths.toBytes(NativePaths.toPath(script.directory()).relativize(root)));
        return new Script(script.source(), script.directory(), settings);
    }

    /** Returns the absolute path of the document root of {@code script}, or an empty list if it has none. */
    public static List<String> getRootDirectories(Script script) {
        String root = script.settings().get(Application.DOCUMENT_ROOT_SETTING);
        return root == null ? List.of() : List.of(NativePaths.normalizePath(script.directory() + "/" + root));
    }

    /** Discovers the files of {@code script} and of its document root. */
    public static Project discoverProject(Script script) {
        return script.discoverProject(
                new RecordingFileSystem(), new IncludeExcludeFilter(List.of(), List.of(), getRootDirectories(script)));
    }

    /**
     * Returns the script's settings, with those that select the server's mode. A library may merely support worker mode, and
     * a document root may contain unrelated scripts, so neither marks the script as a worker script.
     */
    public static Map<String, String> getSettings(Script script, Project project) {
        Map<String, String> settings = new HashMap<>(script.settings());
        boolean hasRoot = settings.containsKey(Application.DOCUMENT_ROOT_SETTING);
        for (Project.Member member : project.files()) {
            ParsedFile code = member.code();
            if (code == null || !Application.referencesEntryPoint(code.source().getText())) continue;
            if (hasRoot ? member.path().equals(project.entry()) : member.firstParty())
                settings.put(Application.WORKER_SCRIPT_SETTING, "1");
            else if (!hasRoot) settings.put(Application.WORKER_LIBRARY_SETTING, "1");
        }
        return settings;
    }
}
