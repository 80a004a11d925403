package phpjvm.packager.policy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jgit.errors.ConfigInvalidException;
import org.eclipse.jgit.ignore.FastIgnoreRule;
import org.eclipse.jgit.lib.Config;
import org.jspecify.annotations.Nullable;
import phpjvm.packager.discovery.PathNames;
import phpjvm.runtime.launch.DiskSources;
import phpjvm.runtime.value.Bytes;

/** One of git's configuration files, with the files that it includes. */
final class GitConfig extends Config {
    private static final Pattern CONDITIONAL_INCLUDE = Pattern.compile(
            "(?im)^[ \\t]*\\[includeIf[ \\t]+\"(gitdir|gitdir/i|onbranch|hasconfig:remote\\.\\*\\.url):([^\"\\n]+)\"]");

    private final String directory;
    private final String home;
    private final @Nullable GitRepository repository;

    private GitConfig(String file, String home, @Nullable GitRepository repository) {
        this.repository = repository;
        this.directory = PathNames.getParent(file);
        this.home = home;
    }

    /** Returns the path of the user's ignore file for {@code repository}, or for files outside any if it is null. */
    static String findExcludesFile(@Nullable GitRepository repository, Map<String, String> environment) {
        String home = environment.getOrDefault("HOME", "/");
        String configHome = environment.getOrDefault("XDG_CONFIG_HOME", "");
        if (configHome.isEmpty()) configHome = home + "/.config";
        List<String> files = new ArrayList<>(List.of(environment.getOrDefault("GIT_CONFIG_SYSTEM", "/etc/gitconfig")));
        String global = environment.get("GIT_CONFIG_GLOBAL");
        files.addAll(global != null ? List.of(global) : List.of(configHome + "/git/config", home + "/.gitconfig"));
        if (repository != null) files.add(repository.commonDirectory + "/config");

        String excludesFile = configHome + "/git/ignore";
        for (String file : files) {
            GitConfig config = new GitConfig(file, home, repository);
            config.load(file);
            String value = config.getString("core", null, "excludesFile");
            if (value != null) excludesFile = config.expandPath(repository == null ? home : repository.workTree, value);
        }
        return excludesFile;
    }

    private void load(String file) {
        String text = DiskSources.readSource(file);
        if (text == null) return;
        try {
            fromText(resolveConditionalIncludes(text));
        } catch (ConfigInvalidException e) {
            throw new UncheckedIOException(new IOException(Bytes.toJava(file) + " is invalid: " + e.getMessage(), e));
        }
    }

    /** Decodes {@code bytes} and turns each {@code includeIf} section that applies into {@code include}, which JGit reads. */
    private String resolveConditionalIncludes(String bytes) {
        return CONDITIONAL_INCLUDE
                .matcher(GitIgnore.decodeText(bytes))
                .replaceAll(header -> isConditionMet(header.group(1), header.group(2)) ? "[include]" : "$0");
    }

    private boolean isConditionMet(String keyword, String pattern) {
        if (repository == null) return false;
        String glob = pattern.endsWith("/") ? pattern + "**" : pattern;
        String gitDirectory = Bytes.toJava(repository.gitDirectory);
        return switch (keyword) {
            case "gitdir" -> matchesGlob(anchorGlob(glob), gitDirectory);
            case "gitdir/i" ->
                matchesGlob(anchorGlob(glob).toLowerCase(Locale.ROOT), gitDirectory.toLowerCase(Locale.ROOT));
            case "onbranch" -> {
                String branch = repository.readBranch();
                yield branch != null && matchesGlob(glob, Bytes.toJava(branch));
            }
            default -> listRemoteUrls(repository).anyMatch(url -> matchesGlob(pattern, url));
        };
    }

    private Stream<String> listRemoteUrls(GitRepository repository) {
        String file = repository.commonDirectory + "/config";
        GitConfig config = new GitConfig(file, home, null);
        config.load(file);
        return config.getSubsections("remote").stream()
                .flatMap(remote -> Arrays.stream(config.getStringList("remote", remote, "url")));
    }

    private String anchorGlob(String glob) {
        if (glob.startsWith("~/")) return Bytes.toJava(home) + glob.substring(1);
        if (glob.startsWith("./")) return Bytes.toJava(directory) + glob.substring(1);
        return glob.startsWith("/") ? glob : "**/" + glob;
    }

    private static boolean matchesGlob(String glob, String path) {
        return new FastIgnoreRule("/" + normalizeSlashes(glob)).isMatch(normalizeSlashes(path), false, true);
    }

    private static String normalizeSlashes(String path) {
        return path.replaceAll("/+", "/").replaceFirst("^/", "");
    }

    private String expandPath(String base, String value) {
        String path = Bytes.fromJava(value);
        return PathNames.resolvePath(base, path.startsWith("~/") ? home + path.substring(1) : path);
    }

    @Override
    protected byte @Nullable [] readIncludedConfig(String path) {
        String text = DiskSources.readSource(expandPath(directory, path));
        return text == null ? null : resolveConditionalIncludes(text).getBytes(StandardCharsets.UTF_8);
    }
}
