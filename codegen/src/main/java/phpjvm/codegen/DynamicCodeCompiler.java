package phpjvm.codegen;

import java.util.HashMap;
import java.util.Map;
import phpjvm.frontend.lower.LazyCalls;
import phpjvm.frontend.program.ParsedFile;
import phpjvm.frontend.program.ProgramIndex;
import phpjvm.frontend.program.ProgramNames;
import phpjvm.frontend.source.SourceFile;
import phpjvm.frontend.source.SourceOptions;
import phpjvm.runtime.launch.SourceCompiler;
import phpjvm.runtime.unit.CompiledUnit;
import phpjvm.runtime.unit.MetadataDecoder;
import phpjvm.runtime.unit.MetadataEncoder;

/**
 * Compiles code that was unknown at build time: {@code eval} arguments, and included files outside the program. It uses
 * the program's names, which affect semantics, but none of its object layouts.
 */
public final class DynamicCodeCompiler implements SourceCompiler {
    private final CompileOptions options;
    private final boolean shortOpenTag;

    /** The program's names, plus those declared by the dynamic code compiled so far. */
    private ProgramNames knownNames;

    /**
     * The most recent compilation for each file and {@code eval} location, because a server repeats them on every
     * request.
     */
    private final Map<String, CacheEntry> cache = new HashMap<>();

    private record CacheEntry(String source, CompiledUnit unit) {}

    DynamicCodeCompiler(ProgramNames names, CompileOptions options, boolean shortOpenTag) {
        this.knownNames = names;
        this.options = options;
        this.shortOpenTag = shortOpenTag;
    }

    /** {@code state} is the result of {@link #encodeState} at build time. */
    public DynamicCodeCompiler(String state) {
        MetadataDecoder in = new MetadataDecoder(state);
        this.knownNames = ProgramNames.decode(in.readString());
        CompileOptions defaults = CompileOptions.of(LazyCalls.valueOf(in.readString()));
        CompileOptions polling = in.readInt() != 0 ? defaults.withPolling() : defaults;
        this.options = in.readInt() != 0 ? polling.withArgumentRecording() : polling;
        this.shortOpenTag = in.readInt() != 0;
    }

    public static String encodeState(ProgramNames names, CompileOptions options, boolean shortOpenTag) {
        return new MetadataEncoder()
                .writeString(names.encode())
                .writeString(options.lazyCalls().name())
                .writeNumber(options.polls() ? 1 : 0)
                .writeNumber(options.recordsArguments() ? 1 : 0)
                .writeNumber(shortOpenTag ? 1 : 0)
                .toString();
    }

    /** Each unit gets its own class loader, so that the JVM can unload it. */
    @Override
    public synchronized CompiledUnit compile(String source, String name, boolean startsInPhp) {

        CacheEntry cached = cache.get(name);
        if (cached == null || !cached.source.equals(source)) {
            cached = new CacheEntry(source, compileUncached(source, name, startsInPhp));
            cache.put(name, cached);
        }
        return cached.unit;
    }

    private CompiledUnit compileUncached(String source, String name, boolean startsInPhp) {
        ParsedFile file = ParsedFile.parse(
                new SourceFile(name, source),
                startsInPhp ? SourceOptions.ofEval(shortOpenTag) : SourceOptions.ofFile(shortOpenTag));
        ProgramIndex index = ProgramIndex.ofDynamicFile(file, knownNames);
        knownNames = index.names;
        UnitCompiler compiler = new UnitCompiler(file, index, options, startsInPhp);
        return new UnitLoader(compiler::findClassFile).getUnit(compiler.getUnitClassName());
    }
}
