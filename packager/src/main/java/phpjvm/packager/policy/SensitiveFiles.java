package phpjvm.packager.policy;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import phpjvm.packager.discovery.PathNames;
import phpjvm.runtime.value.Bytes;

/** Recognizes credentials, host configuration and run-time state by name and contents. Paths are project-relative. */
final class SensitiveFiles {
    private static final String CONFIG_EXTENSION = "\\.(?:php|inc|ini|json|ya?ml|neon|xml|toml|conf|cfg|properties)";

    private static final Pattern CREDENTIAL_NAME =
            compileName("auth\\.json|.*\\.env(?:\\..*)?|id_(?:rsa|dsa|ecdsa|ed25519)(?!.*\\.pub).*"
                    + "|.*\\.(?:key|p12|pfx|jks|keystore|kdbx|ppk|tfstate|tfvars)|\\.?htpasswd"
                    + "|\\.(?:netrc|npmrc|pgpass|my\\.cnf|git-credentials)"
                    + "|(?:.*[._-])?(?:secrets?|credentials?)(?:" + CONFIG_EXTENSION + "|\\.txt)?");

    private static final Pattern CREDENTIAL_DIRECTORY =
            Pattern.compile("(?is)(?:.*/)?(?:\\.?secrets?|\\.(?:git|ssh|aws|gnupg|kube|docker))/.*");

    private static final Pattern HOST_CONFIG_NAME = compileName("\\..*|wp-config\\.php|env\\.php|(?:.*[._-])?local"
            + CONFIG_EXTENSION + "|local[._-]?(?:config|settings).*");

    private static final Pattern STATE_NAME =
            compileName(".*\\.(?:log|sqlite3?|db|dump|bak|old|orig|swp)|.*~|.*(?:dump|backup).*\\.sql(?:\\.\\w+)?");

    private static final Pattern CONFIG_PATH =
            Pattern.compile("(?is)(?:.*(?:conf|setting|param|database|connect)|(?:.*[/._-])?db\\b).*" + "(?<!\\.html)");

    private static final Pattern PRIVATE_KEY =
            Pattern.compile("-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----(?:\\s|\\\\[rn])++[\\w+/]");

    private static final Pattern COMPOSER_CREDENTIALS = Pattern.compile(
            "\"(?:http-basic|bearer|github-oauth|gitlab-oauth|gitlab-token|bitbucket-oauth)\"\\s*+:|://[^\\s/\":@]++:[^\\s/\"@]++@");

    private static final String PASSWORD_KEY =
            "(?:pass|passwd|password|pwd|secret|(?:api|secret|access|private)[_-]?key|(?:api|access|auth)[_-]?token)";

    /** Values that start with $, % or a brace are placeholders. */
    private static final Pattern QUOTED_PASSWORD = Pattern.compile("(?i)" + PASSWORD_KEY
            + "['\"]?]?\\s*+(?:=>|[=:]|(?<=['\"]),)\\s*+['\"][^'\"\\s$%{]" + "|://[^\\s/'\":@]++:[^\\s/'\"@$%{]++@");

    private static final Pattern UNQUOTED_PASSWORD =
            Pattern.compile("(?im)" + PASSWORD_KEY + "[ \\t]*+[=:>][ \\t]*+(?!null|false|true)\\w");

    private SensitiveFiles() {}

    private static Pattern compileName(String name) {
        return Pattern.compile(name, Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    }

    static boolean hasCredentialName(String path) {
        return CREDENTIAL_NAME.matcher(PathNames.getFileName(path)).matches()
                || CREDENTIAL_DIRECTORY.matcher(path).matches();
    }

    static boolean containsKey(String path, String contents) {
        return PRIVATE_KEY.matcher(contents).find()
                || (path.endsWith("composer.json")
                        && COMPOSER_CREDENTIALS.matcher(contents).find());
    }

    static boolean hasHostConfigName(String path) {
        return HOST_CONFIG_NAME.matcher(PathNames.getFileName(path)).matches();
    }

    /** Stricter than the rules for other files, since a class named Local or Secrets is ordinary code. */
    static boolean isHostConfigClass(String path, String contents) {
        String lowerPath = Bytes.toLowerCase(path);
        return lowerPath.endsWith(".local.php") || (lowerPath.contains("config") && containsPassword(path, contents));
    }

    static boolean hasStateName(String path) {
        return STATE_NAME.matcher(PathNames.getFileName(path)).matches();
    }

    static boolean isConfigPath(String path) {
        return CONFIG_PATH.matcher(path).matches();
    }

    /** Returns true if {@code contents} assigns a literal to a key such as "password" or "api_key". */
    static boolean containsPassword(String path, String contents) {
        return QUOTED_PASSWORD.matcher(contents).find()
                || (!PathNames.hasPhpExtension(path)
                        && UNQUOTED_PASSWORD.matcher(contents).find());
    }

    /** Returns the names under which projects commit a template of the file {@code path}. */
    static List<String> listTemplatePaths(String path) {
        int dotIndex = path.lastIndexOf('.');
        if (dotIndex <= path.lastIndexOf('/') || !path.substring(dotIndex).matches(CONFIG_EXTENSION)) return List.of();
        return Stream.of(".dist", ".example", ".sample", "-sample")
                .flatMap(marker ->
                        Stream.of(path + marker, path.substring(0, dotIndex) + marker + path.substring(dotIndex)))
                .toList();
    }
}
