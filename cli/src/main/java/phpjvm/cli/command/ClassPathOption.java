package phpjvm.cli.command;

import java.io.File;
import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import phpjvm.packager.CommandException;
import picocli.CommandLine.Option;

/** The option that names the Java libraries of a program. */
final class ClassPathOption {
    @Option(
            names = {"--classpath", "-cp"},
            paramLabel = "PATH",
            description = "Java libraries that the program uses: jars, class directories and DIR/*, as for java.")
    private List<String> paths = new ArrayList<>();

    List<Path> listEntries() {
        List<Path> entries = new ArrayList<>();
        for (String entry : String.join(File.pathSeparator, paths).split(File.pathSeparator, -1)) {
            if (entry.isEmpty()) continue;
            boolean isWildcard = entry.equals("*") || entry.endsWith("/*");
            Path path = LanguageOptions.resolvePath(isWildcard ? entry.replaceFirst("\\*$", ".") : entry);
            if (!Files.exists(path)) throw new CommandException("the class path entry " + entry + " does not exist");
            entries.addAll(isWildcard ? listJars(path, entry) : List.of(path));
        }
        return entries;
    }

    private static List<Path> listJars(Path directory, String entry) {
        try (Stream<Path> files = Files.list(directory)) {
            return files.filter(file -> file.toString().endsWith(".jar"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new CommandException("cannot list " + entry, e);
        }
    }

    /** The loader does not see phpjvm's own libraries, whose versions may differ from the program's. */
    ClassLoader createLoader() {
        List<URL> urls = new ArrayList<>();
        try {
            for (Path entry : listEntries()) urls.add(entry.toUri().toURL());
        } catch (MalformedURLException e) {
            throw new CommandException("invalid class path", e);
        }
        return new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    }

    /** Makes the libraries visible to PHP code on the threads that this thread starts. */
    void installLoader() {
        if (!paths.isEmpty()) Thread.currentThread().setContextClassLoader(createLoader());
    }
}
