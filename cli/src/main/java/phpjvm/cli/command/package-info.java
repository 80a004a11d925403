/**
 * The subcommands and their options. Arguments and output are byte strings. A user error is a {@code CommandException},
 * never a stack trace.
 */
package phpjvm.cli.command;
