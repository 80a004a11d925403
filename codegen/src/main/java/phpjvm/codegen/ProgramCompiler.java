package phpjvm.codegen;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.codegen.emit.ClassNames;
import phpjvm.codegen.emit.LayoutWriter;
import phpjvm.frontend.program.Layout;
import phpjvm.frontend.program.ParsedFile;
import phpjvm.frontend.program.ProgramIndex;
import phpjvm.frontend.program.ProgramNames;

/** Compiles the files of one program. A file is compiled when one of its classes is first requested. */
public final class ProgramCompiler implements ProgramCode {
    private final CompileOptions options;
    private final ProgramIndex index;
    private final Map<String, ParsedFile> filesByPath = new HashMap<>();
    private final Map<String, ParsedFile> filesByPackage = new HashMap<>();
    private final Map<String, UnitCompiler> compilers = new HashMap<>();

    public ProgramCompiler(List<ParsedFile> files, CompileOptions options) {
        this.options = options;
        this.index = ProgramIndex.of(files);
        for (ParsedFile file : files) {
            filesByPath.put(file.source().getPath(), file);
            filesByPackage.put(file.jvmPackage(), file);
        }
    }

    /** Creates a compiler for {@code file}. Compilers of different files may run concurrently. */
    public UnitCompiler createUnitCompiler(ParsedFile file) {
        return new UnitCompiler(file, index, options, false);
    }

    @Override
    public ProgramNames getNames() {
        return index.names;
    }

    @Override
    public @Nullable String findUnitClass(String path, String text) {
        ParsedFile file = filesByPath.get(path);
        return file != null && file.source().getText().equals(text)
                ? ClassNames.getUnitClassName(file.jvmPackage())
                : null;
    }

    @Override
    public synchronized byte @Nullable [] findClassFile(String binaryName) {
        // An instanceof test may load the layout of a class whose file is never included.
        Layout layout = index.findLayoutByJvmName(binaryName);
        if (layout != null) return LayoutWriter.writeLayout(layout);
        ParsedFile file = filesByPackage.get(binaryName.substring(0, binaryName.lastIndexOf('.')));
        if (file == null) return null;
        UnitCompiler compiler = compilers.computeIfAbsent(file.jvmPackage(), _ -> createUnitCompiler(file));
        byte[] bytes = compiler.findClassFile(binaryName);
        // A part of a split function is requested on its own if the function's main class came from the cache.
        return bytes != null ? bytes : compiler.compileAll().get(binaryName.replace('.', '/'));
    }
}
