package phpjvm.packager;

/**
 * The outcome of a successful build, as byte strings.
 *
 * @param summary one line without a line terminator
 * @param listing a line for each bundled file, extension module and omitted file, with the reason
 */
public record BuildResult(String summary, String listing) {}
