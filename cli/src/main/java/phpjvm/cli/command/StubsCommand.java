package phpjvm.cli.command;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import phpjvm.extensions.java.StubWriter;
import phpjvm.packager.CommandException;
import phpjvm.runtime.value.Bytes;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code phpjvm stubs}. */
@Command(
        name = "stubs",
        description = "Prints PHP declarations of Java classes and their supertypes, for editors and analysers.",
        footer = {
            "  phpjvm stubs java.time.LocalDate java.util.Map.Entry > java.stubs.php",
            "  phpjvm stubs --classpath 'lib/*' org.jsoup.Jsoup > jsoup.stubs.php"
        })
final class StubsCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private ClassPathOption classPath = new ClassPathOption();

    @Parameters(paramLabel = "CLASS", arity = "1..*", description = "A public class, named as in Java source.")
    private List<String> names = new ArrayList<>();

    StubsCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        ClassLoader loader = classPath.createLoader();
        List<Class<?>> types = new ArrayList<>();
        try {
            for (String name : names) {
                Class<?> type = StubWriter.findClass(Bytes.toJava(name), loader);
                if (type == null) throw new CommandException("no public class " + name + " is on the class path");
                types.add(type);
            }
            terminal.printOutput(Bytes.fromJava(StubWriter.writeStubs(types)));
        } catch (LinkageError e) {
            throw new CommandException("cannot load a class that these classes use: " + Bytes.fromJava(e.toString()));
        }
        return 0;
    }
}
