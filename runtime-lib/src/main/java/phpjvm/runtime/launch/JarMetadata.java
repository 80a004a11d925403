package phpjvm.runtime.launch;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import phpjvm.runtime.unit.MetadataDecoder;
import phpjvm.runtime.unit.MetadataEncoder;
import phpjvm.runtime.value.Bytes;

/**
 * The index of a jar. Paths are byte strings; a relative path is resolved against the jar's directory.
 *
 * @param settings the ini defaults
 * @param compilerState the initial state of its {@link SourceCompiler}, or empty if the jar has no compiler
 */
public record JarMetadata(String entry, Map<String, String> settings, List<Item> items, String compilerState) {
    /** The generated main class of a jar. */
    public static final String MAIN_CLASS = "phpjvm.app.Main";

    /** The static method of the main class that returns the encoded metadata. */
    public static final String ACCESSOR = "contents";

    /** The phpjvm version. Compiled classes are compatible only with the runtime of the same version. */
    public static final String VERSION = "0.1.0";

    /** What a jar's manifest records. The suffix changes when compiled code no longer fits the previous runtime. */
    public static final String RUNTIME_VERSION = VERSION + "+2";

    /** The manifest attribute that stores the {@link #VERSION}. */
    public static final String VERSION_ATTRIBUTE = "Phpjvm-Version";

    /**
     * A bundled file, or a directory if {@code path} ends with a slash.
     *
     * @param unitClass the name of its {@link CompiledUnit} class, or empty for a data file
     * @param aliases other paths that resolve to it, such as symbolic links
     */
    public record Item(String path, String unitClass, List<String> aliases) {
        /** Returns the name of its jar entry. In a path that is not UTF-8, the non-ASCII bytes are percent-encoded. */
        public String getResourceName() {
            String name = (path.startsWith("/") ? "bundle-external" : "bundle/").concat(path);
            String decoded = Bytes.toJava(name);
            if (Bytes.fromJava(decoded).equals(name)) return decoded;
            StringBuilder encoded = new StringBuilder();
            for (int i = 0; i < name.length(); i++) {
                char c = name.charAt(i);
                if (c < 0x80) encoded.append(c);
                else encoded.append('%').append(HexFormat.of().toHexDigits((byte) c));
            }
            return encoded.toString();
        }
    }

    public String encode() {
        MetadataEncoder out = new MetadataEncoder()
                .writeString(entry)
                .writeString(compilerState)
                .writeNumber(settings.size());
        for (Map.Entry<String, String> setting : new TreeMap<>(settings).entrySet())
            out.writeString(setting.getKey()).writeString(setting.getValue());
        out.writeNumber(items.size());
        for (Item item : items) {
            out.writeString(item.path).writeString(item.unitClass).writeNumber(item.aliases.size());
            for (String alias : item.aliases) out.writeString(alias);
        }
        return out.toString();
    }

    static JarMetadata decode(String encoded) {
        MetadataDecoder in = new MetadataDecoder(encoded);
        String entry = in.readString();
        String compilerState = in.readString();
        Map<String, String> settings = new HashMap<>();
        for (int remaining = in.readInt(); remaining > 0; remaining--) settings.put(in.readString(), in.readString());
        List<Item> items = new ArrayList<>();
        for (int remaining = in.readInt(); remaining > 0; remaining--) {
            Item item = new Item(in.readString(), in.readString(), new ArrayList<>());
            for (int aliases = in.readInt(); aliases > 0; aliases--) item.aliases.add(in.readString());
            items.add(item);
        }
        return new JarMetadata(entry, settings, items, compilerState);
    }
}
