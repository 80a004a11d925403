package phpjvm.packager.discovery;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.program.ParsedFile;

/**
 * The files of a program, as {@link Discovery} finds them.
 *
 * @param root the directory that corresponds to the jar's directory at run time
 * @param files sorted by path
 * @param directories the directories that the program lists or writes to, relative to {@code root}
 * @param withheldFiles the files that the {@link InclusionPolicy} rejected, sorted by path
 * @param open whether the program may run code that is not compiled with it
 * @param vendorDirectories the Composer installations whose autoloader the program includes
 * @param warnings diagnostics of the discovery
 */
public record Project(
        String root,
        String entry,
        List<Member> files,
        List<String> directories,
        List<WithheldFile> withheldFiles,
        boolean open,
        List<VendorDirectory> vendorDirectories,
        List<String> warnings) {
    /**
     * A file, by canonical path.
     *
     * @param accessPaths the paths through which the program accesses it; a relative path starts at the root
     * @param code its syntax tree, or null if it is not compiled with the program
     * @param dynamicCode its syntax tree, if it is PHP source that is bundled as data and compiled at run time
     * @param firstParty whether it is application code that the program loads, so that an error in it fails a build
     */
    public record Member(
            String path,
            Set<String> accessPaths,
            InclusionReason reason,
            @Nullable ParsedFile code,
            @Nullable ParsedFile dynamicCode,
            boolean firstParty) {}

    /** A file that the jar reads from disk. {@code code} is null unless the program includes it by name. */
    public record WithheldFile(
            String path,
            InclusionReason reason,
            String cause,
            @Nullable ParsedFile code) {}

    /** Returns the files that are compiled together. */
    public List<ParsedFile> getSources() {
        return files.stream().map(Member::code).filter(Objects::nonNull).toList();
    }
}
