/** The entry point of the phpjvm command. */
package phpjvm.cli;
