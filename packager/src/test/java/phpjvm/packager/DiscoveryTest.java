package phpjvm.packager;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which files a program's includes and paths lead to. */
final class DiscoveryTest {
    private TestProject project;

    @BeforeEach
    void writeFiles(@TempDir Path directory) throws IOException {
        project = new TestProject(directory)
                .write("lib/a.php", "<?php", "other/d.php", "<?php require_once __DIR__ . '/d.php';")
                .writeEach("lib/b.txt lib/.hidden lib/.git/c.php lib/old.jar data.csv", "");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "require 'lib/a.php';",
                "require dirname(__FILE__) . DIRECTORY_SEPARATOR . 'lib/a.php';",
                "$d = __DIR__; include \"$d/lib/a.php\";",
                "define('LIB', __DIR__ . '/lib'); require LIB . '/a.php';",
                "foreach (['a', 'z'] as $n) @include __DIR__ . \"/lib/$n.php\";",
                "set_include_path(get_include_path() . PATH_SEPARATOR . __DIR__ . '/lib'); require 'a.php';",
                "load(__DIR__ . '/lib/a.php');",
                "require __DIR__ . '/lib/' . $name;",
                "foreach (glob(__DIR__ . '/lib/*.php') as $file) require $file;"
            })
    void includeAddsOnlyPhpSource(String code) throws IOException {
        assertEquals("lib/a.php", project.listBundleOf(code));
        assertEquals(2, project.discoverInPlace("app.php").getSources().size());
    }

    @Test
    void computedIncludeFollowsItsExtension() throws IOException {
        assertEquals("lib/b.txt", project.listBundleOf("include __DIR__ . \"/lib/$name.txt\";"));
    }

    @Test
    void computedIncludeWithoutExtensionWarnsAboutOtherFiles() throws IOException {
        project.listBundleOf("include __DIR__ . \"/lib/$name\";");
        assertTrue(project.discoverBundle("app.php").warnings().getFirst().startsWith("lib/b.txt matches the include"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "fopen(__DIR__ . '/data.csv', 'r');",
                "fopen(__DIR__ . '/data.csv', 'a+');",
                "new SplFileObject(__DIR__ . '/data.csv');",
                "hash_file('md5', __DIR__ . '/data.csv');",
                "copy(__DIR__ . '/data.csv', __DIR__ . '/lib/b.txt');",
                "$reader->load(sprintf('%s/%s', __DIR__, 'data.csv'));",
                "Reader::open(implode('/', [__DIR__, 'data.csv']));",
                "$path = __DIR__; $path .= '/data.csv'; load($path);",
                "return ['source' => __DIR__ . '/data.csv'];",
                "function load($path = __DIR__ . '/data.csv') {}",
                "class A { const ROOT = __DIR__; function f() { load(self::ROOT . '/data.csv'); } }",
                "class A { private $root = __DIR__; function f() { load($this->root . '/data.csv'); } }",
                "file('compress.zlib://' . __DIR__ . '/data.csv');",
                "glob(__DIR__ . '/*.csv');",
                "file(__DIR__ . \"/$name.csv\");",
                "chdir(__DIR__); fopen('data.csv', 'r');"
            })
    void dataFileIsAdded(String code) throws IOException {
        assertEquals("data.csv", project.listBundleOf(code));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "new DirectoryIterator(__DIR__ . '/lib');",
                "new RecursiveIteratorIterator(new RecursiveDirectoryIterator(__DIR__ . '/lib/'));",
                "opendir(__DIR__ . '/lib');",
                "new TemplateLoader([__DIR__ . '/lib']);",
                "readfile(__DIR__ . '/lib/' . $name);"
            })
    void dataDirectoryIsAddedWithoutDotFiles(String code) throws IOException {
        assertEquals("lib/a.php lib/b.txt", project.listBundleOf(code));
        assertEquals(1, project.discoverBundle("app.php").getSources().size(), "the compiled files are those of run");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "file_put_contents(__DIR__ . '/data.csv', '');",
                "fopen(__DIR__ . '/data.csv', 'w');",
                "$path = __DIR__ . '/data.csv'; unlink($path); report($path);",
                "$uploads = __DIR__ . '/lib'; move_uploaded_file($from, \"$uploads/$name\"); report($uploads);",
                "$directory = __DIR__ . '/lib'; is_dir($directory); echo $directory;",
                "new Kernel(__DIR__);"
            })
    void pathThatIsNotReadAddsNothing(String code) throws IOException {
        assertEquals("", project.listBundleOf(code));
    }

    @ParameterizedTest
    @ValueSource(strings = {"scandir(__DIR__);", "readfile(__DIR__ . '/' . $name);", "fopen('data.csv', 'r');"})
    void readThatCannotBeBundledWarns(String code) throws IOException {
        assertEquals("", project.listBundleOf(code));
        assertTrue(project.discoverBundle("app.php").warnings().getFirst().endsWith("not bundled without --include"));
    }

    @Test
    void manyAlternativesAreAllAdded() throws IOException {
        List<String> names =
                IntStream.range(100, 150).mapToObj(i -> "t/" + i + ".txt").toList();
        project.writeEach(String.join(" ", names), "");
        assertEquals(
                String.join(" ", names),
                project.listBundleOf(names.stream()
                        .map(name -> "$file = __DIR__ . '/" + name + "'; readfile($file);")
                        .collect(Collectors.joining())));
    }

    @Test
    void globsIncludeAndExcludeFiles() throws IOException {
        project.included.add("**/*.php");
        assertEquals("lib/a.php other/d.php", project.listBundleOf(""));
        project.included.set(0, "lib");
        project.excluded.add("**/*.{php,jar}");
        assertEquals("lib/b.txt", project.listBundleOf(""));
        project.included.set(0, "*.none");
        assertEquals(1, project.discoverBundle("app.php").warnings().size());
    }

    @Test
    void rootContainsAllRelativelyReachedFiles() throws IOException {
        project.write("bin/app.php", "<?php require __DIR__ . '/../lib/a.php';");
        assertEquals(
                project.directory.toString(),
                project.discoverBundle("bin/app.php").root());
        project.write("bin/app.php", "<?php require __DIR__ . '/../app.local.php';", "app.local.php", "<?php");
        assertEquals(
                project.directory + "/bin",
                project.discoverBundle("bin/app.php").root());
    }

    @Test
    void programIsClosedOnlyIfIncludesAreConstant() throws IOException {
        project.listBundleOf("require __DIR__ . '/other/d.php';");
        assertFalse(project.discoverBundle("app.php").open());
        for (String code :
                List.of("eval('');", "include $file;", "require 'lib/a.php';", "include __DIR__ . '/later.php';")) {
            project.listBundleOf(code);
            assertTrue(project.discoverBundle("app.php").open(), code);
        }
    }

    @Test
    void symbolicLinkCycleTerminates() throws IOException {
        project.link("lib/again", ".");
        assertEquals("lib/a.php lib/b.txt", project.listBundleOf("scandir(__DIR__ . '/lib');"));
    }

    @Test
    void directoriesWithoutBundledFilesExistInJar() throws Exception {
        project.writeEach("plugins/.gitkeep var/cache/old", "").write("app.php", """
                <?php echo count(scandir(__DIR__ . '/plugins')), file_put_contents(__DIR__ . '/var/cache/new', 'abc');
                echo implode(',', scandir(strrev(strrev(__DIR__)) . '/var/cache'));""");
        project.buildJar("app.php");
        assertEquals("23.,..,new", project.runJar());
    }
}
