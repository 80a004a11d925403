package phpjvm.packager;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import phpjvm.frontend.lower.LazyCalls;
import phpjvm.packager.check.DiagnosticReport;

/** Projects whose autoloader Composer itself generates. */
final class ComposerTest {
    private TestProject project;

    @BeforeEach
    void createProject(@TempDir Path directory) throws IOException {
        project = new TestProject(directory);
    }

    private void writeManifest(String members) throws IOException {
        project.write(
                "composer.json",
                "{'repositories': [{'type': 'path', 'url': 'packages/*'}, {'packagist': false}], %s}"
                        .formatted(members)
                        .replace('\'', '"'),
                "packages/lib/composer.json",
                "{'name': 'a/lib', 'version': '1.0', 'autoload': {'psr-4': {'Lib\\\\': ''}}}".replace('\'', '"'),
                "packages/lib/Word.php",
                "<?php namespace Lib; class Word { function __toString() { return file_get_contents(__DIR__ . '/word'); } }",
                "packages/lib/word",
                "word");
    }

    @Test
    void dotDirectoriesAndLinkedPackagesWorkInJar() throws Exception {
        writeManifest("""
                'require': {'a/lib': '1.0'}, 'config': {'vendor-dir': '.Build/vendor'}, 'include-path': ['inc'],
                'autoload': {'psr-4': {'App\\\\': '', 'Gen\\\\': '.generated/src'}, 'files': ['.boot/functions']}""");
        project.write(
                        ".gitignore", "/.Build\n/packages\nprivate.txt\n",
                        "Cart.php", "<?php namespace App; class Cart { const A = 'cart '; }",
                        ".generated/src/Map.php", "<?php namespace Gen; class Map { const A = 'map '; }",
                        ".boot/functions", "<?php function f() { return 'f '; }",
                        "inc/legacy.php", "<?php return 'legacy ';",
                        "bin/app.php", """
                        <?php require __DIR__ . '/../.Build/vendor/autoload.php';
                        echo App\\Cart::A, Gen\\Map::A, f(), (require 'legacy' . '.php'), new Lib\\Word;""")
                .runComposer("install");
        project.writeEach("auth.json keys/id_rsa prod.env dump.sql deploy.php packages/lib/private.txt", "x");
        assertEquals(
                ".Build/vendor/autoload.php .boot/functions .generated/src/Map.php Cart.php composer.json inc/legacy.php"
                        + " packages/lib/Word.php packages/lib/composer.json packages/lib/word",
                project.listBundle("bin/app.php"));
        project.buildJar("bin/app.php");
        assertEquals("cart map f legacy word", project.runJar());
    }

    @Test
    void vendorDirectoryFromEnvironmentAndClassmapExclusionsAreHonored() throws Exception {
        writeManifest("'autoload': {'classmap': ['src'], 'exclude-from-classmap': ['/src/Tests/']}");
        project.environment.put("COMPOSER_VENDOR_DIR", "deps");
        project.write(".gitignore", "deps", "src/A.php", "<?php class A {}", "src/Tests/B.php", "<?php class B {")
                .runComposer("install");
        String expected = "composer.json deps/autoload.php src/A.php";
        assertEquals(expected, project.listBundleOf("require __DIR__ . '/deps/autoload.php';"));
        assertEquals(expected, project.listBundleOf("require __DIR__ . '/' . getenv('VENDOR') . '/autoload.php';"));
        assertEquals("", project.listBundleOf("echo 1;"));
    }

    @Test
    void invalidFixtureIsWarningAndInvalidClassIsError() throws Exception {
        writeManifest("""
                'autoload': {'psr-4': {'App\\\\': 'src'}, 'exclude-from-classmap': ['**/Fixtures/']},
                'autoload-dev': {'psr-4': {'Test\\\\': 'tests'}}""");
        project.writeEach("src/Fixtures/A.php tests/B.php", "<?php (")
                .write("app.php", "<?php require __DIR__ . '/vendor/autoload.php';")
                .runComposer("install");
        assertEquals(
                0,
                DiagnosticReport.of(project.discoverBundle("app.php"), LazyCalls.EVERYWHERE)
                        .getErrorCount());
        project.write("src/C.php", "<?php (");
        assertEquals(
                1,
                DiagnosticReport.of(project.discoverBundle("app.php"), LazyCalls.EVERYWHERE)
                        .getErrorCount());
    }

    @Test
    void unusualManifestDoesNotFailBuild() throws IOException {
        project.write(
                "app.php",
                "<?php",
                "composer.json",
                "{\"a\": {\"b\": [[1]]}, \"a\": 1, \"require\": {\"ext-none\": \"*\"}}");
        project.buildJar("app.php");
        assertEquals(
                "warning: Composer requires ext-none, which phpjvm does not implement\n",
                project.diagnostics.toString());
        project.write("composer.json", "{\"a\": {\"b\": [[1]]},}").buildJar("app.php");
        assertTrue(project.diagnostics.toString().startsWith("warning: composer.json is not valid JSON"));
    }
}
