package phpjvm.cli;

import java.util.List;
import phpjvm.cli.command.Commands;
import phpjvm.cli.command.RunCommand;
import phpjvm.cli.command.Terminal;
import phpjvm.codegen.CompilerThreadPool;
import phpjvm.runtime.Execution;
import phpjvm.runtime.launch.ProcessEnvironment;

/** The phpjvm command. */
public final class Main implements Runnable {
    private final List<String> arguments;
    private int exitCode = Execution.INTERNAL_ERROR;

    Main(List<String> arguments) {
        this.arguments = arguments;
    }

    public static void main(String[] arguments) throws InterruptedException {
        Main main = new Main(ProcessEnvironment.getArguments(arguments));
        Thread thread = CompilerThreadPool.newThread(main);
        thread.start();
        thread.join();
        System.exit(main.exitCode);
    }

    @Override
    public void run() {
        Terminal terminal = Terminal.ofProcess();
        try {
            // Initializing picocli takes longer than a small script runs, and `[run] FILE` has no options to parse.
            int fileIndex = !arguments.isEmpty() && arguments.get(0).equals("run") ? 1 : 0;
            String file = arguments.size() > fileIndex ? arguments.get(fileIndex) : "-";
            exitCode = !file.startsWith("-") && (fileIndex == 1 || file.endsWith(".php") || file.contains("/"))
                    ? new RunCommand(terminal, arguments.subList(fileIndex, arguments.size())).call()
                    : Commands.execute(terminal, arguments);
        } catch (InterruptedException | RuntimeException | Error error) {
            exitCode = terminal.reportFailure(error);
        }
    }
}
