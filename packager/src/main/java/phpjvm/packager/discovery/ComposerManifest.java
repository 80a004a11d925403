package phpjvm.packager.discovery;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.json.JsonDecoder;

/** The parts of composer.json that Composer does not copy into its generated files. */
public final class ComposerManifest {
    static final String FILE_NAME = "composer.json";

    private final String directory;
    private final @Nullable Object json;

    public ComposerManifest(RecordingFileSystem fileSystem, String directory) {
        this.directory = directory;
        this.json = readJson(fileSystem, directory + "/" + FILE_NAME);
    }

    /** Returns null if {@code file} is missing or malformed. */
    static @Nullable Object readJson(RecordingFileSystem fileSystem, String file) {
        String text = fileSystem.resolvePath(file) == null ? null : fileSystem.readFile(file);
        return text == null ? null : JsonDecoder.decodeToArrays(text);
    }

    static @Nullable Object getMember(@Nullable Object json, String name) {
        return json instanceof PhpArray object ? object.get(name) : null;
    }

    static List<Object> listValues(@Nullable Object json) {
        List<Object> values = new ArrayList<>();
        if (json instanceof PhpArray array) {
            for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position))
                values.add(array.getValueAt(position));
        }
        return values;
    }

    /** Returns the lower-case names of the {@code ext-} requirements of a root or installed package. */
    static List<String> listRequiredExtensions(@Nullable Object packageJson) {
        List<String> extensions = new ArrayList<>();
        if (getMember(packageJson, "require") instanceof PhpArray array) {
            for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position)) {
                String name = Bytes.toLowerCase(array.getKeyAt(position).toString());
                if (name.startsWith("ext-")) extensions.add(name.substring("ext-".length()));
            }
        }
        return extensions;
    }

    public List<String> listRequiredExtensions() {
        return listRequiredExtensions(json);
    }

    public boolean isValid() {
        return json instanceof PhpArray;
    }

    /** Returns true if {@code path} is under {@code autoload-dev} or {@code exclude-from-classmap}. */
    boolean isOptional(String path) {
        List<String> globs = new ArrayList<>();
        collectStrings(getMember(json, "autoload-dev"), globs);
        collectStrings(getMember(getMember(json, "autoload"), "exclude-from-classmap"), globs);
        // Composer resolves a leading slash against the package's directory.
        return globs.stream()
                .anyMatch(glob -> IncludeExcludeFilter.compileGlob("./" + glob, directory, true)
                        .test(path));
    }

    private static void collectStrings(@Nullable Object json, List<String> strings) {
        if (json instanceof String string) strings.add(string);
        for (Object value : listValues(json)) collectStrings(value, strings);
    }
}
