package phpjvm.cli.run;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.codegen.CompileOptions;
import phpjvm.codegen.ProgramCode;
import phpjvm.codegen.ProgramCompiler;
import phpjvm.codegen.emit.ClassNames;
import phpjvm.frontend.program.ParsedFile;
import phpjvm.frontend.program.ProgramNames;
import phpjvm.packager.discovery.IncludeExcludeFilter;
import phpjvm.packager.discovery.RecordingFileSystem;
import phpjvm.packager.discovery.Script;
import phpjvm.runtime.unit.MetadataDecoder;
import phpjvm.runtime.unit.MetadataEncoder;
import phpjvm.runtime.value.Bytes;

/**
 * The classes that earlier runs of a program compiled. They are valid only if the options and every file and directory
 * that discovery accessed are unchanged, so the results of whole-program analysis still apply. No source is parsed
 * until a class is missing.
 */
public final class CachedCode implements ProgramCode {
    private final Script script;
    private final CompileOptions options;
    private final CacheDirectory directory;
    private final String key;
    private final RecordingFileSystem fileSystem = new RecordingFileSystem();

    /** Keyed by a file's path followed by the fingerprint of its source. */
    private final Map<String, String> unitClasses = new HashMap<>();

    /** Class files as byte strings, by binary name. */
    private final Map<String, String> classes = new HashMap<>();

    private String encodedNames = "";
    private @Nullable ProgramCompiler compiler;

    public CachedCode(Script script, CompileOptions options, CacheDirectory directory) {
        this.script = script;
        this.options = options;
        this.directory = directory;
        this.key = String.join(
                "\0",
                script.source().getPath(),
                script.directory(),
                script.getIncludePath(),
                Boolean.toString(script.isShortOpenTagEnabled()),
                options.toCacheKey());
        String stored = directory.loadEntry(key);
        if (stored == null || !restoreEntry(new MetadataDecoder(stored))) getCompiler();
    }

    private boolean restoreEntry(MetadataDecoder in) {
        if (!in.readString()
                .equals(RecordingFileSystem.computeFingerprint(script.source().getText()))) return false;
        for (int remaining = in.readInt(); remaining > 0; remaining--)
            if (!fileSystem.runQuery(in.readString()).equals(in.readString())) return false;
        encodedNames = in.readString();
        for (Map<String, String> map : List.of(unitClasses, classes))
            for (int remaining = in.readInt(); remaining > 0; remaining--) map.put(in.readString(), in.readString());
        return true;
    }

    /** Stores the classes compiled in this run. Returns false if nothing was stored. */
    public synchronized boolean saveEntry() {
        if (compiler == null) return false;
        MetadataEncoder out = new MetadataEncoder()
                .writeString(
                        RecordingFileSystem.computeFingerprint(script.source().getText()));
        writeMap(fileSystem.getRecordedQueries(), out);
        out.writeString(encodedNames);
        writeMap(unitClasses, out);
        writeMap(classes, out);
        return directory.storeEntry(key, out.toString());
    }

    private static void writeMap(Map<String, String> map, MetadataEncoder out) {
        out.writeNumber(map.size());
        for (Map.Entry<String, String> entry : map.entrySet())
            out.writeString(entry.getKey()).writeString(entry.getValue());
    }

    /**
     * The file system replays its recorded results, so new classes match the cached ones even if files have changed
     * since.
     */
    private ProgramCompiler getCompiler() {
        if (compiler != null) return compiler;
        List<ParsedFile> files =
                script.discoverProject(fileSystem, IncludeExcludeFilter.NONE).getSources();
        compiler = new ProgramCompiler(files, options);
        encodedNames = compiler.getNames().encode();
        for (ParsedFile file : files)
            unitClasses.put(
                    file.source().getPath()
                            + RecordingFileSystem.computeFingerprint(
                                    file.source().getText()),
                    ClassNames.getUnitClassName(file.jvmPackage()));
        return compiler;
    }

    @Override
    public synchronized @Nullable String findUnitClass(String path, String text) {
        return unitClasses.get(path + RecordingFileSystem.computeFingerprint(text));
    }

    @Override
    public synchronized ProgramNames getNames() {
        return ProgramNames.decode(encodedNames);
    }

    @Override
    public synchronized byte @Nullable [] findClassFile(String binaryName) {
        String cached = classes.get(binaryName);
        if (cached != null) return Bytes.toArray(cached);
        byte[] compiled = getCompiler().findClassFile(binaryName);
        if (compiled != null) classes.put(binaryName, Bytes.of(compiled));
        return compiled;
    }
}
