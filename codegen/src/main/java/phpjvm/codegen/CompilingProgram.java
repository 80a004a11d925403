package phpjvm.codegen;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.program.ParsedFile;
import phpjvm.runtime.Program;
import phpjvm.runtime.launch.DiskSources;
import phpjvm.runtime.unit.CompiledUnit;

/** A program whose files are read from disk and compiled on demand. It is safe for concurrent use by many contexts. */
public final class CompilingProgram implements Program {
    private final ProgramCode code;
    private final CompileOptions options;
    private final boolean shortOpenTag;
    private final Map<String, String> inMemorySources;
    private final UnitLoader loader;
    private @Nullable DynamicCodeCompiler dynamicCompiler;

    /** {@code files} are the program's own files, with canonical paths. */
    public CompilingProgram(List<ParsedFile> files, CompileOptions options, boolean shortOpenTag) {
        this(new ProgramCompiler(files, options), Map.of(), options, shortOpenTag);
    }

    /** {@code inMemorySources} maps names to source texts that have no file, such as a script from standard input. */
    public CompilingProgram(
            ProgramCode code, Map<String, String> inMemorySources, CompileOptions options, boolean shortOpenTag) {
        this.code = code;
        this.inMemorySources = inMemorySources;
        this.options = options;
        this.shortOpenTag = shortOpenTag;
        this.loader = new UnitLoader(code);
    }

    @Override
    public @Nullable String locateFile(String absolutePath) {
        return DiskSources.resolvePath(absolutePath);
    }

    /** Reads the file on every call, because the running program may have rewritten it. */
    @Override
    public synchronized @Nullable CompiledUnit loadUnit(String canonicalPath) {
        String text = inMemorySources.containsKey(canonicalPath)
                ? inMemorySources.get(canonicalPath)
                : DiskSources.readSource(canonicalPath);
        if (text == null) return null;
        String unitClass = code.findUnitClass(canonicalPath, text);
        if (unitClass == null) return compileSource(text, canonicalPath, false);
        return loader.getUnit(unitClass);
    }

    @Override
    public synchronized CompiledUnit compileSource(String source, String name, boolean startsInPhp) {
        if (dynamicCompiler == null) dynamicCompiler = new DynamicCodeCompiler(code.getNames(), options, shortOpenTag);
        return dynamicCompiler.compile(source, name, startsInPhp);
    }
}
