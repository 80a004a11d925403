package phpjvm.packager.discovery;

import org.jspecify.annotations.Nullable;

/** Decides which discovered files a jar may contain. Commands that run a program in place have no policy. */
public interface InclusionPolicy {
    /**
     * A file that the program refers to.
     *
     * @param path its canonical path
     * @param onIncludePath whether {@code path} is in an absolute directory of the include path
     */
    record Candidate(String path, AccessPath accessPath, boolean onIncludePath) {}

    /** Returns why {@code candidate} must stay on disk, as a clause that follows "because", or null to bundle it. */
    @Nullable
    String findExclusionCause(Candidate candidate);

    /** Registers the canonical directory of a package that Composer installed or linked outside its vendor directory. */
    void addPackageDirectory(String directory);
}
