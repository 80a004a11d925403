package phpjvm.packager.discovery;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import phpjvm.frontend.ast.ArrayItem;
import phpjvm.frontend.ast.Children;
import phpjvm.frontend.program.ParsedFile;
import phpjvm.frontend.source.SourceFile;
import phpjvm.frontend.source.SourceOptions;

/** A Composer installation, as described by the files that Composer generated in {@code composer/}. */
public final class VendorDirectory {
    private final RecordingFileSystem fileSystem;
    private final String path;
    private final List<Object> packages;

    VendorDirectory(RecordingFileSystem fileSystem, String path) {
        this.fileSystem = fileSystem;
        this.path = path;
        Object installed = ComposerManifest.readJson(fileSystem, path + "/composer/installed.json");
        this.packages = ComposerManifest.listValues(ComposerManifest.getMember(installed, "packages"));
    }

    /** Returns the names of the generated files that list what the autoloader can load. */
    List<String> listAutoloadMaps() {
        List<String> names = new ArrayList<>(List.of("autoload_files", "autoload_classmap", "include_paths"));
        String bootstrap = fileSystem.readFile(path + "/composer/autoload_real.php");
        if (bootstrap == null || !bootstrap.contains("setClassMapAuthoritative(true)"))
            names.addAll(List.of("autoload_psr4", "autoload_namespaces"));
        return names.stream().map(name -> path + "/composer/" + name + ".php").toList();
    }

    /** Evaluates the paths of files and directories in {@code mapFile}, one of {@link #listAutoloadMaps}. */
    List<PartialPath> readAutoloadMap(String mapFile) {
        String text = fileSystem.readFile(mapFile);
        if (text == null) return List.of();
        ParsedFile file = ParsedFile.parse(new SourceFile(mapFile, text), SourceOptions.ofFile(false));
        PathEvaluator evaluator = new PathEvaluator(new FileReferences(file), Map.of());
        List<PartialPath> paths = new ArrayList<>();
        Children.forEachDescendant(file.script(), node -> {
            if (node instanceof ArrayItem item && item.value() != null)
                paths.addAll(evaluator.evaluatePath(item.value()));
        });
        return paths.stream().filter(PartialPath::isExact).toList();
    }

    /** Returns the installation directories, which a custom installer may put outside the vendor directory. */
    List<String> listPackageDirectories() {
        List<String> directories = new ArrayList<>();
        for (Object installed : packages) {
            if (ComposerManifest.getMember(installed, "install-path") instanceof String relative)
                directories.add(PathNames.resolvePath(path + "/composer", relative));
        }
        return directories;
    }

    /** Returns the PHP extensions that the installed packages require. */
    public List<String> listRequiredExtensions() {
        return packages.stream()
                .flatMap(installed -> ComposerManifest.listRequiredExtensions(installed).stream())
                .toList();
    }
}
