package phpjvm.codegen;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import phpjvm.codegen.emit.ClassNames;
import phpjvm.codegen.emit.FunctionWriter;
import phpjvm.codegen.emit.LayoutWriter;
import phpjvm.codegen.emit.UnitWriter;
import phpjvm.codegen.passes.Pass;
import phpjvm.codegen.passes.Passes;
import phpjvm.frontend.ir.IrFunction;
import phpjvm.frontend.ir.IrPrinter;
import phpjvm.frontend.ir.IrUnit;
import phpjvm.frontend.lower.UnitLowering;
import phpjvm.frontend.program.Layout;
import phpjvm.frontend.program.ParsedFile;
import phpjvm.frontend.program.ProgramIndex;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.value.Bytes;

/** Compiles one file. Each function is optimized and emitted when its class is first requested. */
public final class UnitCompiler {
    private final IrUnit unit;
    private final CompileOptions options;
    private final String path;

    /** The class files generated so far, by internal name. */
    private final Map<String, byte[]> classFiles = new HashMap<>();

    private final Map<String, Integer> pendingFunctionIds = new TreeMap<>();

    /**
     * {@code index} must include {@code file}. {@code evaluated} is true if the source is the argument of {@code eval}.
     */
    public UnitCompiler(ParsedFile file, ProgramIndex index, CompileOptions options, boolean evaluated) {
        this.options = options;
        this.path = file.source().getPath();
        try {
            this.unit = UnitLowering.lowerFile(
                    file, index, options.lazyCalls(), options.polls(), options.recordsArguments(), evaluated);
        } catch (RuntimeException e) {
            throw createInternalError(path, e);
        }
        classFiles.putAll(UnitWriter.writeUnit(unit));
        for (Layout layout : unit.layouts().values())
            classFiles.put(layout.jvmName().replace('.', '/'), LayoutWriter.writeLayout(layout));
        ClassNames names = new ClassNames(unit);
        for (int id : unit.bodies().keySet()) pendingFunctionIds.put(names.getFunctionClassName(id), id);
    }

    /** Returns the binary name of the file's {@link CompiledUnit}. */
    public String getUnitClassName() {
        return ClassNames.getUnitClassName(unit.jvmPackage());
    }

    /** Returns the class file for {@code binaryName}, or null if the class does not belong to this file. */
    public synchronized byte @Nullable [] findClassFile(String binaryName) {
        String name = binaryName.replace('.', '/');
        Integer id = pendingFunctionIds.remove(name);
        if (id == null) return classFiles.get(name);
        try {
            classFiles.putAll(new FunctionWriter(unit, id, runPasses(id, Pass.getLast()), options.methodSizeLimit())
                    .writeClasses());
        } catch (RuntimeException e) {
            throw createInternalError(getDisplayName(id) + " in " + path, e);
        }
        return classFiles.get(name);
    }

    private static IllegalStateException createInternalError(String location, RuntimeException cause) {
        return new IllegalStateException("cannot compile " + Bytes.toJava(location) + ": " + cause, cause);
    }

    /** Compiles all remaining functions and returns all class files, sorted by internal name. */
    public synchronized Map<String, byte[]> compileAll() {
        for (String name : List.copyOf(pendingFunctionIds.keySet())) findClassFile(name);
        return new TreeMap<>(classFiles);
    }

    /** Returns the IR of all functions after {@code lastPass}. The passes run in place, so this must be the only use of this compiler. */
    public synchronized String printIr(Pass lastPass) {
        return unit.bodies().keySet().stream()
                .map(id -> IrPrinter.printIr(getDisplayName(id), runPasses(id, lastPass)))
                .collect(Collectors.joining("\n"));
    }

    private IrFunction runPasses(int id, Pass lastPass) {
        IrFunction body = Objects.requireNonNull(unit.bodies().get(id));
        new Passes(options.optimizes(), options.verifies())
                .runPasses(body, unit.info().functions().get(id), getDisplayName(id) + " in " + path, lastPass);
        return body;
    }

    private String getDisplayName(int id) {
        FunctionInfo function = unit.info().functions().get(id);
        return function.hasFlag(Flags.SCRIPT)
                ? "{main}"
                : (function.className().isEmpty() ? "" : function.className() + "::") + function.name();
    }
}
