package phpjvm.programs;

import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;
import phpjvm.frontend.ast.Script;
import phpjvm.frontend.check.Checks;
import phpjvm.frontend.parser.ParseResult;
import phpjvm.frontend.parser.Parser;
import phpjvm.frontend.printer.AstPrinter;
import phpjvm.frontend.source.Diagnostic;
import phpjvm.frontend.source.SourceFile;
import phpjvm.frontend.source.SourceOptions;

/** A generated program. It is well-formed, terminates, and depends only on the prelude in its directory. */
public final class Program {
    public static final String PRELUDE = "prelude.php";
    public static final SourceOptions OPTIONS = SourceOptions.ofFile(false);

    private final Fragment root;
    private final Set<Construct> constructs;

    Program(Fragment root, Set<Construct> constructs) {
        this.root = root;
        this.constructs = constructs;
    }

    public static Arbitrary<Program> createArbitrary() {
        return Arbitraries.fromGenerator(random -> new ShrinkableProgram(generateProgram(random)));
    }

    public static Program generateProgram(Random random) {
        return new ProgramBuilder(random).buildProgram();
    }

    /** Returns the constructs that the program contained before shrinking. */
    public Set<Construct> getConstructs() {
        return constructs;
    }

    public Script getTree() {
        ParseResult parsed = parseSource();
        if (parsed.hasErrors()) throw new IllegalStateException(parsed.diagnostics() + " in\n" + root.toSource());
        return parsed.script();
    }

    /** Returns the source code, formatted with one statement per line. */
    public String getSource() {
        return AstPrinter.print(getTree());
    }

    private ParseResult parseSource() {
        String header = constructs.contains(Construct.STRICT_TYPES) ? "<?php declare(strict_types=1);" : "<?php";
        String text = header + " require __DIR__ . '/" + PRELUDE + "';\n" + root.toSource();
        return Parser.parse(new SourceFile("generated.php", text), OPTIONS);
    }

    public boolean isWellFormed() {
        ParseResult parsed = parseSource();
        return !parsed.hasErrors()
                && Checks.checkScript(parsed.script()).stream().noneMatch(Diagnostic::isError);
    }

    @Override
    public String toString() {
        return "\n" + getSource();
    }

    private record ShrinkableProgram(Program value) implements Shrinkable<Program> {
        @Override
        public Stream<Shrinkable<Program>> shrink() {
            int length = value.root.toSource().length();
            return value.root
                    .getSimplifications()
                    .filter(root -> root.toSource().length() < length)
                    .map(root -> new Program(root, value.constructs))
                    .filter(Program::isWellFormed)
                    .map(ShrinkableProgram::new);
        }

        @Override
        public ShrinkingDistance distance() {
            return ShrinkingDistance.of(value.root.toSource().length());
        }
    }
}
