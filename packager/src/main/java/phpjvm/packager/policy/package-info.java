/**
 * Decides which files a jar may contain: never one that git ignores, credentials, or a host's configuration, unless
 * {@code --include} names it. Only builds load this package, so JGit adds nothing to the start-up of {@code run}.
 */
package phpjvm.packager.policy;
