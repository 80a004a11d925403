package phpjvm.cli.command;

import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** {@code phpjvm completion}. */
@Command(
        name = "completion",
        description = "Prints a script that completes phpjvm's commands and options in bash and zsh.",
        footer = "  source <(phpjvm completion)")
final class CompletionCommand implements Callable<Integer> {
    private final Terminal terminal;
    private final CommandLine root;

    CompletionCommand(Terminal terminal, CommandLine root) {
        this.terminal = terminal;
        this.root = root;
    }

    @Override
    public Integer call() {
        terminal.printOutput(AutoComplete.bash(root.getCommandName(), root));
        return 0;
    }
}
