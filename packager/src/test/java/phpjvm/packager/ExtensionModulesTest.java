package phpjvm.packager;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import phpjvm.frontend.program.ParsedFile;
import phpjvm.frontend.source.SourceFile;
import phpjvm.frontend.source.SourceOptions;
import phpjvm.packager.jar.ExtensionSelection;
import phpjvm.runtime.builtin.ExtensionModules;

/** A jar contains an extension module only on demand. */
final class ExtensionModulesTest {
    private static final String PROBE =
            "var_export([extension_loaded(strrev('ltni')), class_exists(strrev('rotalloC'))]);";

    private TestProject project;

    @BeforeEach
    void createProject(@TempDir Path directory) throws IOException {
        project = new TestProject(directory);
    }

    private static boolean selectsIntl(String code) {
        ExtensionSelection selection = new ExtensionSelection();
        selection.addReferences(
                ParsedFile.parse(new SourceFile("a.php", "<?php " + code), SourceOptions.ofFile(false)), "a.php");
        return selection.getReasons().containsKey("intl");
    }

    @Test
    void everyModuleDirectoryIsAvailable() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("../extensions"))) {
            assertEquals(
                    files.filter(path -> Files.exists(path.resolve("pom.xml")))
                            .map(path -> path.getFileName().toString())
                            .collect(Collectors.toSet()),
                    ExtensionModules.listModules().stream()
                            .map(ExtensionModules.ExtensionModule::name)
                            .collect(Collectors.toSet()));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "namespace App; idn_to_ascii('a');",
                "namespace App; use Collator as C; new C('en');",
                "echo IDNA_DEFAULT;",
                "array_map('Locale::canonicalize', $a);",
                "$class = '\\\\NumberFormatter';",
                "extension_loaded('intl');"
            })
    void referenceSelectsModule(String code) {
        assertTrue(selectsIntl(code));
    }

    @ParameterizedTest
    @ValueSource(strings = {"namespace App; new Locale;", "locale($row['locale']);", "Normalizer::normalize('a');"})
    void similarNameDoesNotSelectModule(String code) {
        assertFalse(selectsIntl(code));
    }

    @Test
    void openJarLacksUnnamedModule() throws Exception {
        project.write("app.php", "<?php eval(''); " + PROBE).buildJar("app.php");
        assertEquals(List.of(), project.listJarEntries("com/ibm/"));
        assertEquals(List.of(), project.listJarEntries("phpjvm/extensions/"));
        assertEquals("array (\n  0 => false,\n  1 => false,\n)", project.runJar());
    }

    @Test
    void requiredModuleIsUsableAndHasItsNotice() throws Exception {
        project.write(
                "composer.json",
                "{\"require\": {\"ext-intl\": \"*\"}}",
                "app.php",
                "<?php " + PROBE + " echo new (strrev('rettamroFrebmuN'))('de', 5)->format(21);");
        assertTrue(project.buildJar("app.php").listing().contains("extension\tintl\trequired by composer.json\n"));
        assertEquals(1, project.listJarEntries("META-INF/notices/icu4j.txt").size());
        assertEquals("array (\n  0 => true,\n  1 => true,\n)ein\u00c2\u00adund\u00c2\u00adzwanzig", project.runJar());
    }

    @Test
    void unknownExtensionIsRejected() throws IOException {
        project.write("app.php", "<?php").extensions.addAll(List.of("JSON", "none"));
        String message = assertThrows(CommandException.class, () -> project.buildJar("app.php"))
                .getMessage();
        assertTrue(message.startsWith("unknown extension none; the optional extensions are "), message);
    }
}
