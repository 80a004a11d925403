package phpjvm.packager;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Ignored files, credentials and host configuration stay out of a jar. */
final class BundlePolicyTest {
    private static final String AUTOLOADER = "spl_autoload_register(fn($class) => require __DIR__ . \"/$class.php\");";
    private static final String READ_DATA = "scandir(__DIR__ . '/data');";

    private TestProject project;

    @BeforeEach
    void createProject(@TempDir Path directory) throws IOException {
        project = new TestProject(directory);
    }

    @Test
    void autoloaderOfProjectDirectoryAddsOnlyClasses() throws IOException {
        project.writeEach("auth.json keys/id_rsa prod.env dump.sql notes.txt", "secret")
                .writeEach("config.php deploy.php node_modules/a/B.php", "<?php return 'secret';")
                .write("App/Cart.php", "<?php class Cart {}", "Credentials.php", "<?php class Credentials {}");
        assertEquals("App/Cart.php Credentials.php", project.listBundleOf(AUTOLOADER));
        assertEquals(
                "App/Cart.php Credentials.php",
                project.listBundleOf(
                        "function find($className) { $file = __DIR__ . \"/$className.php\"; require $file; }"));
    }

    @Test
    void ignoreRulesAgreeWithGit() throws Exception {
        project.runShell("git init -q .");
        project.writeEach(
                        "data/plain data/root.a data/keep.a data/sub/x.a data/sub/nested data/nested data/excluded"
                                + " data/global data/directory/keep.a data/tracked.a data/crlf data/sub/deep/x.b",
                        "")
                .write(
                        ".gitignore", "\u00ef\u00bb\u00bf*.a\r\ncrlf\r\n!keep.a\ndirectory/\n# plain\ndata/**/x.b  \n",
                        "data/sub/.gitignore", "/nested\n!x.a\n",
                        ".git/info/exclude", "excluded\n",
                        "../home/.gitconfig", "[include]\n\tpath = more\n",
                        "../home/more", "[core]\n\texcludesFile = ~/ignore\n",
                        "../home/ignore", "global\n");
        String expected = project.runShell("git add -f data/tracked.a;"
                + " git ls-files -co --exclude-standard data | grep -v gitignore | sort | xargs");
        assertEquals("data/keep.a data/nested data/plain data/sub/x.a data/tracked.a\n", expected);
        assertEquals(expected.strip(), project.listBundleOf(READ_DATA));
        assertFalse(Files.exists(project.parent.resolve("home/.config")), "JGit must write nothing");
    }

    @ParameterizedTest
    @CsvSource({
        "gitdir:project/, data/b",
        "gitdir:project/.git, data/b",
        "gitdir:/**/pro*/, data/b",
        "gitdir:project, data/a data/b",
        "gitdir:~/, data/a data/b",
        "gitdir:PROJECT/, data/a data/b",
        "gitdir/i:PROJECT/, data/b",
        "onbranch:topic/, data/b",
        "onbranch:topic, data/a data/b",
        "hasconfig:remote.*.url:https://example.com/**, data/b",
        "hasconfig:remote.*.url:https://example.com/*, data/a data/b"
    })
    void conditionalIncludeMatchesGit(String condition, String expected) throws Exception {
        project.runShell("git init -q -b topic/x; git remote add origin https://example.com/team/app");
        project.writeEach("data/a data/b", "")
                .write(
                        "../home/.gitconfig", "[includeIf \"" + condition + "\"]\n\tpath = more\n",
                        "../home/more", "[core]\n\texcludesFile = ~/ignore\n",
                        "../home/ignore", "a\n");
        assertEquals(expected + "\n", project.runShell("git ls-files -o --exclude-standard data | xargs"));
        assertEquals(expected, project.listBundleOf(READ_DATA));
    }

    @Test
    void defaultExcludesFileAndGitignoreApplyWithoutRepository() throws IOException {
        project.writeEach("data/a data/b data/c", "").write(".gitignore", "a", "../home/.config/git/ignore", "b");
        assertEquals("data/c", project.listBundleOf(READ_DATA));
    }

    @Test
    void linkedWorkTreeUsesExcludesOfItsRepository() throws Exception {
        project.runShell(
                "git init -q ../main; cd ../main; git -c user.name=a -c user.email= commit -qm a --allow-empty;"
                        + " git worktree add -q ../project; echo a > .git/info/exclude");
        assertEquals("data/b", project.writeEach("data/a data/b", "").listBundleOf(READ_DATA));
    }

    @Test
    void enclosingRepositoryMayIgnoreWholeProject() throws Exception {
        project.runShell("git init -q ..; printf 'project\\na\\n' > ../.gitignore");
        assertEquals("data/b", project.writeEach("data/a data/b", "").listBundleOf(READ_DATA));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "auth.json",
                "keys/id_rsa",
                "prod.env",
                "dump.sql",
                "tls.key",
                "store.p12",
                "secrets.yaml",
                "secrets/a.txt",
                "config.local.php",
                "params-local.php",
                "wp-config.php",
                "app.log",
                "app.sqlite",
                "index.php.bak"
            })
    void sensitiveNameIsWithheldWithoutRepository(String name) throws IOException {
        project.writeEach("data/" + name + " data/id_rsa.pub data/schema.sql", "x");
        assertEquals("data/id_rsa.pub data/schema.sql", project.listBundleOf(READ_DATA));
    }

    @Test
    void sensitiveContentsAreWithheld() throws IOException {
        project.write(
                "data/server.pem", "-----BEGIN RSA PRIVATE KEY-----\nMIIE",
                "data/account.json", "{\"private_key\": \"-----BEGIN PRIVATE KEY-----\\nMIIE\"}",
                "data/config.php", "<?php define('DB_PASSWORD', 'abc');",
                "data/db.ini", "password = abc",
                "data/database.php", "<?php return ['url' => 'mysql://me:abc@db/shop'];",
                "data/site.php", "<?php return 1;",
                "data/site.php.dist", "<?php return 0;",
                "data/ca.pem", "-----BEGIN CERTIFICATE-----\nMIIE",
                "data/settings.php", "<?php return ['password' => getenv('PASSWORD'), 'secret' => ''];",
                "data/en.php", "<?php return ['password' => 'Password'];");
        assertEquals("data/ca.pem data/en.php data/settings.php data/site.php.dist", project.listBundleOf(READ_DATA));
    }

    @Test
    void configurationClassIsWithheld() throws IOException {
        project.write(
                "Config/Database.php", "<?php class Database { public $password = 'abc'; }",
                "settings.local.php", "<?php class Settings {}",
                "Adapter/Local.php", "<?php class Local { const FIELDS = ['password' => 'pwd']; }");
        assertEquals("Adapter/Local.php", project.listBundleOf(AUTOLOADER));
    }

    @Test
    void trackedFileIsBundledUnlessItIsCredential() throws Exception {
        project.writeEach("data/seed.sqlite data/config.local.php data/prod.env", "")
                .runShell("git init -q .; git add .");
        assertEquals("data/config.local.php data/seed.sqlite", project.listBundleOf(READ_DATA));
    }

    @Test
    void fileOutsideProjectIsWithheld() throws IOException {
        project.write("../host/app.php", "<?php return 1;", "../host/a.txt", "", "composer.json", "{}");
        project.link("linked.php", "../host/app.php");
        project.link("data/host", "../../host");
        for (String code : List.of(
                "require '" + project.parent + "/host/app.php';",
                "require __DIR__ . '/../host/app.php';",
                "require __DIR__ . '/linked.php';",
                READ_DATA)) {
            assertEquals("", project.listBundleOf(code), code);
        }
    }

    @Test
    void libraryOutsideProjectIsBundled() throws IOException {
        project.write("../shared/lib.php", "<?php function f() {}", "composer.json", "{}");
        project.link("shared", "../shared");
        project.settings.put("include_path", project.parent + "/shared");
        for (String path : List.of("__DIR__ . '/../shared/lib.php'", "__DIR__ . '/shared/lib.php'", "'lib.php'"))
            assertEquals("../shared/lib.php", project.listBundleOf("require " + path + ";"), path);
    }

    @Test
    void linkDoesNotBypassIgnoreRules() throws IOException {
        project.write(".gitignore", "private", "private/a.txt", "");
        project.link("data/a.txt", "../private/a.txt");
        assertEquals("", project.listBundleOf(READ_DATA));
    }

    @Test
    void withheldFileContributesIncludesButNoData() throws IOException {
        project.writeEach("lib.php token.txt", "")
                .write("wp-config.php", "<?php readfile(__DIR__ . '/token.txt'); require __DIR__ . '/lib.php';");
        assertEquals("lib.php", project.listBundleOf("require __DIR__ . '/wp-config.php';"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "config/local.php|config/local.php",
                "config/{app,x}.php|config/app.php",
                "config|config/app.php",
                "**/*.php|config/app.php",
                "assets|assets/app.js",
                ".env|.env"
            })
    void includeOverridesPolicyOnlyForNamedFiles(String glob, String expected) throws IOException {
        project.writeEach("config/app.php config/local.php assets/app.js .env", "")
                .write(".gitignore", "/assets");
        project.included.add(glob);
        assertEquals(expected, project.listBundleOf(""));
    }

    @Test
    void sourceDirectoryDoesNotOverridePolicy() throws IOException {
        project.writeEach("a.txt b.txt auth.json", "").write(".gitignore", "b.txt");
        project.sourceDirectories.add(project.directory.toString());
        assertEquals("a.txt", project.listBundleOf(""));
    }

    @Test
    void jarReadsWithheldFilesFromDisk() throws Exception {
        project.write(
                ".gitignore", "site.php",
                "site.php", "<?php return 'build';",
                "../host/app.php", "<?php return 'build';",
                "data/caf\u00c3\u00a9 #1?.txt", "a",
                "data/caf\u00e9.txt", "b",
                "app.php",
                        "<?php echo require __DIR__ . '/site.php', require '" + project.parent + "/host/app.php';\n"
                                + "foreach (glob(__DIR__ . '/data/*') as $file) readfile($file);");
        String listing = project.buildJar("app.php").listing();
        assertEquals("""
                code\tapp.php\tthe entry script
                data\tdata/caf\u00c3\u00a9 #1?.txt\tmatches the path at app.php:2
                data\tdata/caf\u00e9.txt\tmatches the path at app.php:2
                omitted\tPARENT/host/app.php\tit is outside the project
                omitted\tsite.php\tgit ignores it
                """, listing.replace(project.parent.toString(), "PARENT"));
        assertTrue(project.diagnostics.toString().contains("warning: site.php is not bundled, because git ignores it"));
        assertEquals(
                List.of("bundle/app.php", "bundle/data/", "bundle/data/caf%e9.txt", "bundle/data/caf\u00e9 #1?.txt"),
                project.listJarEntries("bundle"));
        project.write("../deployed/site.php", "<?php return 'site ';", "../host/app.php", "<?php return 'host ';");
        assertEquals("site host ab", project.runJar());
    }
}
