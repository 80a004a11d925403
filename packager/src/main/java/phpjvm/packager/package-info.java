/**
 * The build service, which the command line and the Maven plugin both call. It knows neither of them. A user error is
 * a {@code CommandException}, and a failed build leaves the previous output unchanged.
 */
package phpjvm.packager;
