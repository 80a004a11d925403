package phpjvm.cli.command;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.util.TraceClassVisitor;
import phpjvm.codegen.ProgramCompiler;
import phpjvm.codegen.UnitCompiler;
import phpjvm.codegen.passes.Pass;
import phpjvm.frontend.printer.AstDumper;
import phpjvm.frontend.program.ParsedFile;
import phpjvm.frontend.source.SourceOptions;
import phpjvm.packager.CommandException;
import phpjvm.packager.check.DiagnosticReport;
import phpjvm.packager.discovery.IncludeExcludeFilter;
import phpjvm.packager.discovery.RecordingFileSystem;
import phpjvm.packager.discovery.Script;
import phpjvm.runtime.value.Bytes;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code phpjvm dump}. */
@Command(
        name = "dump",
        description = "Shows one stage of compiling a file.",
        footer = {"  phpjvm dump --ir app.php", "  phpjvm dump --bytecode app.php | less"})
final class DumpCommand implements Callable<Integer> {
    private final Terminal terminal;

    @ArgGroup(multiplicity = "1")
    private Stage stage = new Stage();

    @Parameters(paramLabel = "FILE", description = "The PHP file.")
    private String file = "";

    @Option(
            names = "--after",
            paramLabel = "PASS",
            description = "With --ir, stops after this pass: ${COMPLETION-CANDIDATES}.")
    private @Nullable Pass lastPass;

    @Mixin
    private LanguageOptions language = new LanguageOptions();

    static final class Stage {
        @Option(names = "--ast", description = "The syntax tree.")
        boolean ast;

        @Option(names = "--ir", description = "The IR, after all passes.")
        boolean ir;

        @Option(names = "--bytecode", description = "The JVM classes.")
        boolean bytecode;
    }

    DumpCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (lastPass != null && !stage.ir) throw new CommandException("--after requires --ir");
        Script script = language.readScript(file);
        List<ParsedFile> program = stage.ast
                ? List.of(ParsedFile.parse(script.source(), SourceOptions.ofFile(script.isShortOpenTagEnabled())))
                : script.discoverProject(new RecordingFileSystem(), IncludeExcludeFilter.NONE)
                        .getSources();
        ParsedFile entry = program.stream()
                .filter(parsed -> parsed.source() == script.source())
                .findFirst()
                .orElseThrow();
        terminal.printError(new DiagnosticReport(entry.diagnostics(), List.of()).renderText());
        if (entry.hasErrors()) return 1;
        if (stage.ast) {
            terminal.printOutput(AstDumper.dump(entry.script()));
            return 0;
        }
        UnitCompiler unit = new ProgramCompiler(program, language.getCompileOptions()).createUnitCompiler(entry);
        if (stage.ir) terminal.printOutput(unit.printIr(lastPass == null ? Pass.getLast() : lastPass));
        if (stage.bytecode)
            for (byte[] classFile : unit.compileAll().values()) terminal.printOutput(disassembleClass(classFile));
        return 0;
    }

    private static String disassembleClass(byte[] classFile) {
        StringWriter text = new StringWriter();
        new ClassReader(classFile).accept(new TraceClassVisitor(new PrintWriter(text)), ClassReader.SKIP_FRAMES);
        return Bytes.fromJava(text.toString());
    }
}
