package phpjvm.packager.jar;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import phpjvm.codegen.CompileOptions;
import phpjvm.codegen.CompilerThreadPool;
import phpjvm.codegen.DynamicCodeCompiler;
import phpjvm.codegen.ProgramCompiler;
import phpjvm.codegen.asm.Asm;
import phpjvm.codegen.asm.RuntimeMember;
import phpjvm.codegen.emit.ClassNames;
import phpjvm.frontend.program.ParsedFile;
import phpjvm.runtime.builtin.ExtensionModules;
import phpjvm.runtime.launch.JarMetadata;
import phpjvm.runtime.launch.SourceCompiler;
import phpjvm.runtime.value.Bytes;

/** Compiles a program and collects the entries of its jar. The output is reproducible. */
public final class JarAssembler {
    private final CompileOptions options;
    private final Map<String, String> settings;
    private final boolean shortOpenTag;
    private final boolean serves;
    private final Class<?> launcher;

    /**
     * A file to bundle, or a directory if {@code path} ends with a slash. A relative {@code path} is resolved against the jar's directory.
     *
     * @param code the parsed source, or null for a data file
     */
    public record Input(
            String path,
            List<String> aliases,
            String bytes,
            @Nullable ParsedFile code) {}

    /** The jar's entries by name, and whether they include all built-ins and the compiler. */
    public record Result(Map<String, byte[]> entries, boolean hasAllBuiltins, boolean hasCompiler) {}

    /** With a {@code serverLauncher}, the jar starts an HTTP server through that class's static launch method. */
    public JarAssembler(
            CompileOptions options,
            Map<String, String> settings,
            boolean shortOpenTag,
            @Nullable Class<?> serverLauncher) {
        this.serves = serverLauncher != null;
        this.launcher = serverLauncher != null ? serverLauncher : RuntimeMember.LAUNCH.owner;
        this.options = serves ? options.withPolling() : options;
        this.settings = settings;
        this.shortOpenTag = shortOpenTag;
    }

    /**
     * @param open whether the program may run code that is not in {@code inputs}
     * @param afterEachFile called on an arbitrary thread after each file is compiled
     */
    public Result packageProgram(
            String entry, List<Input> inputs, ExtensionSelection extensions, boolean open, Runnable afterEachFile)
            throws IOException {
        List<ParsedFile> files =
                inputs.stream().map(Input::code).filter(Objects::nonNull).toList();
        ProgramCompiler compiler = new ProgramCompiler(files, options);
        Map<String, byte[]> classes = new TreeMap<>();
        CompilerThreadPool.mapInParallel(files, file -> {
                    Map<String, byte[]> compiled = compileFile(compiler, file);
                    afterEachFile.run();
                    return compiled;
                })
                .forEach(classes::putAll);

        RuntimeTreeShaker treeShaker = new RuntimeTreeShaker();
        BuiltinReachability reachability = new BuiltinReachability(open ? List.of() : files);
        boolean hasCompiler = open || reachability.loadsCode();
        boolean hasAllBuiltins = hasCompiler || reachability.computesNames();
        if (serves) treeShaker.addServerBuiltins();
        for (ExtensionModules.ExtensionModule module : extensions.getModules()) treeShaker.addModule(module);
        if (hasCompiler) treeShaker.addClass(DynamicCodeCompiler.class.getName());
        if (hasAllBuiltins) treeShaker.addAllBuiltins();
        else reachability.getNames().forEach(treeShaker::addBuiltin);

        Map<String, byte[]> entries = new TreeMap<>();
        List<JarMetadata.Item> items = new ArrayList<>();
        for (Input input : inputs) {
            JarMetadata.Item item = new JarMetadata.Item(
                    input.path,
                    input.code == null ? "" : ClassNames.getUnitClassName(input.code.jvmPackage()),
                    input.aliases);
            items.add(item);
            entries.put(item.getResourceName(), Bytes.toArray(input.bytes));
        }
        String compilerState = hasCompiler
                ? SourceCompiler.encodeState(
                        DynamicCodeCompiler.class,
                        DynamicCodeCompiler.encodeState(compiler.getNames(), options, shortOpenTag))
                : "";
        String main = JarMetadata.MAIN_CLASS.replace('.', '/');
        classes.put(main, writeMainClass(main, new JarMetadata(entry, settings, items, compilerState)));
        classes.forEach((name, bytes) -> {
            entries.put(name + ".class", bytes);
            treeShaker.addReferences(ClassReferences.of(bytes));
        });
        entries.putAll(treeShaker.collectEntries());
        if (!hasAllBuiltins) IndexPruner.pruneIndex(entries);
        return new Result(entries, hasAllBuiltins, hasCompiler);
    }

    private byte[] writeMainClass(String name, JarMetadata metadata) {
        ClassWriter writer = Asm.newClass(name, Asm.OBJECT, Opcodes.ACC_FINAL);
        String accessor = Asm.getDescriptor(String.class);
        Asm.writeMethod(writer, Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, JarMetadata.ACCESSOR, accessor, code -> {
            Asm.pushString(code, metadata.encode());
            code.visitInsn(Opcodes.ARETURN);
        });
        Asm.writeMethod(
                writer,
                Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC,
                "main",
                Asm.getDescriptor(void.class, String[].class),
                code -> {
                    code.visitLdcInsn(org.objectweb.asm.Type.getObjectType(name));
                    code.visitMethodInsn(Opcodes.INVOKESTATIC, name, JarMetadata.ACCESSOR, accessor, false);
                    code.visitVarInsn(Opcodes.ALOAD, 0);

                    code.visitMethodInsn(
                            Opcodes.INVOKESTATIC,
                            Asm.getInternalName(launcher),
                            RuntimeMember.LAUNCH.memberName,
                            RuntimeMember.LAUNCH.getDescriptor(),
                            false);
                    code.visitInsn(Opcodes.RETURN);
                });
        return writer.toByteArray();
    }

    private static Map<String, byte[]> compileFile(ProgramCompiler compiler, ParsedFile file) {
        try {
            return compiler.createUnitCompiler(file).compileAll();
        } catch (RuntimeException e) {
            throw new IllegalStateException("while compiling " + file.source().getPath() + ": " + e, e);
        }
    }
}
