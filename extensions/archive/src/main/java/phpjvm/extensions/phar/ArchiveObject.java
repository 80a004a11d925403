package phpjvm.extensions.phar;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.extensions.archive.Member;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.spl.file.RecursiveDirectoryIterator;
import phpjvm.stdlib.spl.file.SplFileInfo;
import phpjvm.stdlib.standard.disk.OverlayFileSystem;
import phpjvm.stdlib.standard.os.OsError;
import phpjvm.stdlib.standard.serialize.SerializeFunctions;
import phpjvm.stdlib.standard.stream.Streams;

/** The methods that Phar and PharData share. Both iterate over a directory of their archive. */
public abstract class ArchiveObject extends RecursiveDirectoryIterator {
    private static final String DEFAULT_FLAGS = "FilesystemIterator::SKIP_DOTS | FilesystemIterator::UNIX_PATHS";

    private @Nullable PharArchive archive;

    protected ArchiveObject(PhpClass cls) {
        super(cls);
    }

    private PharArchive requireArchive() {
        if (archive == null)
            throw Errors.newException("BadMethodCallException", "Cannot call method on an uninitialized Phar object");
        return archive;
    }

    @Builtin("__construct")
    public void constructArchive(
            String filename, @Default(DEFAULT_FLAGS) long flags, @Default("null") @Nullable String alias) {
        LoadedArchives archives = LoadedArchives.of(getContext());
        boolean isUrl = Streams.checkPath(filename, 1).startsWith(LoadedArchives.SCHEME);
        if (!isUrl && !OverlayFileSystem.of(getContext()).exists(filename))
            throw Errors.newException(
                    "UnexpectedValueException",
                    "creating archive \"" + filename + "\" disabled by the php.ini setting phar.readonly");
        try {
            archive = isUrl ? archives.resolveUrl(filename).archive() : archives.loadArchive(filename);
        } catch (IOException e) {
            throw Errors.newException("UnexpectedValueException", OsError.getReason(e));
        }
        archives.addAlias(alias, archive);
        constructRecursive(isUrl ? filename : LoadedArchives.SCHEME + archive.path, flags);
        setInfoClass("PharFileInfo");
    }

    @Builtin(value = "count", flags = Flags.TENTATIVE)
    public long countFiles(@Default("COUNT_NORMAL") long mode) {
        return requireArchive().members.values().stream()
                .filter(member -> !member.isDirectory())
                .count();
    }

    @Builtin(value = "getPath", flags = Flags.TENTATIVE)
    public String getArchivePath() {
        return requireArchive().path;
    }

    @Builtin(value = "getStub", flags = Flags.TENTATIVE)
    public String getStub() {
        return requireArchive().stub;
    }

    @Builtin(value = "getSignature", flags = Flags.TENTATIVE)
    @PhpType("array|false")
    public Object getSignature() {
        if (requireArchive().signature.isEmpty()) return false;
        PhpArray signature = new PhpArray();
        signature.put("hash", requireArchive().signature);
        signature.put("hash_type", requireArchive().signatureType);
        return signature;
    }

    @Builtin(value = "hasMetadata", flags = Flags.TENTATIVE)
    public boolean hasMetadata() {
        return !requireArchive().serializedMetadata.isEmpty();
    }

    /** Only this method unserializes the metadata; opening a phar:// URL never does. */
    @Builtin(value = "getMetadata", flags = Flags.TENTATIVE)
    public Object getMetadata(@Default("[]") PhpArray unserializeOptions) {
        return hasMetadata()
                ? SerializeFunctions.unserialize(getContext(), requireArchive().serializedMetadata, unserializeOptions)
                : Null.NULL;
    }

    @Builtin(value = "offsetExists", flags = Flags.TENTATIVE)
    public boolean containsMember(@PhpType("") Object localName) {
        return requireArchive().findMember(Values.toStr(localName)) != null;
    }

    @Builtin(value = "offsetGet", flags = Flags.TENTATIVE)
    @PhpType("SplFileInfo")
    public PhpObject getMember(@PhpType("") Object localName) {
        String name = Values.toStr(localName);
        if (!containsMember(name))
            throw Errors.newException("BadMethodCallException", "Entry " + name + " does not exist");
        SplFileInfo info =
                (SplFileInfo) getContext().prepareBuiltinClass("PharFileInfo").instantiate();
        info.constructInfo(new LoadedArchives.Location(requireArchive(), Member.normalizeName(name)).toUrl());
        return info;
    }

    @Builtin(value = "offsetSet", flags = Flags.TENTATIVE)
    public void setMember(@PhpType("") Object localName, @PhpType("") Object value) {
        unsetMember(localName);
    }

    @Builtin(value = "offsetUnset", flags = Flags.TENTATIVE)
    public void unsetMember(@PhpType("") Object localName) {
        throw Errors.newException(
                "BadMethodCallException", "Write operations disabled by the php.ini setting phar.readonly");
    }

    @Builtin(value = "extractTo", flags = Flags.TENTATIVE)
    public boolean extractTo(
            String directory,
            @PhpType("array|string|null") @Default("null") Object files,
            @Default("false") boolean overwrite) {
        if (Streams.checkPath(directory, 1).isEmpty())
            throw Errors.newException(
                    "InvalidArgumentException", "Invalid argument, extraction path must be non-zero length");
        PhpArray names = files instanceof PhpArray array ? array : PhpArray.of(files instanceof String ? files : "");
        for (int index = names.getFirstPosition(); index >= 0; index = names.getNextPosition(index)) {
            String name = Values.toStr(names.getValueAt(index));
            Member member = requireArchive().members.get(Member.normalizeName(name));
            if (member == null) {
                throw Errors.newException(
                        "PharException",
                        "phar error: attempted to extract non-existent file or directory \"" + name + "\" from phar \""
                                + getArchivePath() + "\"");
            }
            extractMember(member, directory, overwrite);
            for (Member descendant : requireArchive().listDescendants(member.name()))
                extractMember(descendant, directory, overwrite);
        }
        return true;
    }

    private void extractMember(Member member, String directory, boolean overwrite) {
        Member source = Objects.requireNonNullElse(requireArchive().findMember(member.name()), member);
        String path = directory + "/" + member.name();
        try {
            if (!overwrite
                    && !source.isDirectory()
                    && OverlayFileSystem.of(getContext()).exists(path)) throw new OsError("path already exists");
            Path target = source.withName(member.name()).extractTo(getContext(), directory);
            if (!source.isDirectory()) Files.setAttribute(target, "unix:mode", source.permissions());
        } catch (IOException e) {
            throw Errors.newException(
                    "PharException",
                    "Extraction from phar \"" + getArchivePath() + "\" failed: Cannot extract \"" + member.name()
                            + "\" to \"" + path + "\", " + OsError.getReason(e));
        }
    }
}
