package phpjvm.extensions.phar;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarFile;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.jspecify.annotations.Nullable;
import phpjvm.extensions.archive.Member;
import phpjvm.extensions.archive.ZipFiles;
import phpjvm.runtime.MemoryLimit;
import phpjvm.runtime.text.Utf8;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.zlib.codec.Framing;

/** The contents of a phar, tar or zip file, which may be compressed as a whole with gzip or bzip2. */
final class PharArchive {
    /** The file's canonical path. */
    final String path;

    /** By normalized name, including the directories that the names imply. The root is "". */
    final NavigableMap<String, Member> members = new TreeMap<>();

    String alias = "";
    String stub = "";
    String serializedMetadata = "";
    String signatureType = "";
    String signature = "";

    /** Parses {@code file}. The message of a failure is the reason why the archive is corrupt. */
    PharArchive(String path, byte[] file, Member.Contents publicKey) throws IOException {
        this.path = path;
        byte[] bytes = decompressFile(file);
        addDirectories("");
        if (TarArchiveInputStream.matches(bytes, bytes.length)) readTar(bytes);
        else if (ZipArchiveInputStream.matches(bytes, bytes.length)) readZip(bytes);
        else new PharFormat(this, bytes).readArchive(publicKey);
        if (members.containsKey(".phar/alias.txt"))
            alias = readSpecialFile(".phar/alias.txt").trim();
        if (members.containsKey(".phar/stub.php")) stub = readSpecialFile(".phar/stub.php");
        members.keySet().removeIf(name -> name.equals(".phar") || name.startsWith(".phar/"));
    }

    private String readSpecialFile(String name) throws IOException {
        return Bytes.of(Objects.requireNonNull(members.get(name)).readBytes());
    }

    private static byte[] decompressFile(byte[] file) throws IOException {
        boolean gzip = Framing.hasGzipMagic(Bytes.of(file, 0, Math.min(file.length, 2)));
        if (!gzip && !BZip2CompressorInputStream.matches(file, file.length)) return file;
        InputStream compressed = new ByteArrayInputStream(file);
        try (InputStream input =
                gzip ? new GZIPInputStream(compressed) : new BZip2CompressorInputStream(compressed, true)) {
            ByteArrayOutputStream output = new ByteArrayOutputStream();
            for (byte[] chunk = input.readNBytes(1 << 20); chunk.length > 0; chunk = input.readNBytes(1 << 20)) {
                MemoryLimit.checkGrowth((long) output.size() + chunk.length);
                output.writeBytes(chunk);
            }
            return output.toByteArray();
        }
    }

    private void readTar(byte[] bytes) throws IOException {
        TarFile tar = new TarFile(new SeekableInMemoryByteChannel(bytes), 10240, 512, "ISO-8859-1", false);
        for (TarArchiveEntry entry : tar.getEntries()) {
            // A PAX header has a name in UTF-8, which the library has decoded.
            String name =
                    Utf8.isValid(entry.getName(), 0) && entry.getName().chars().allMatch(c -> c <= 0xff)
                            ? entry.getName()
                            : Bytes.fromJava(entry.getName());
            addMember(new Member(
                    name,
                    entry.isDirectory(),
                    entry.getSize(),
                    entry.getModTime().toInstant().getEpochSecond(),
                    entry.getMode() & 0777,
                    entry.getLinkName(),
                    () -> tar.getInputStream(entry)));
        }
    }

    private void readZip(byte[] bytes) throws IOException {
        ZipFile zip = ZipFiles.openChannel(new SeekableInMemoryByteChannel(bytes));
        for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) addMember(ZipFiles.toMember(zip, entry));
    }

    void addMember(Member member) {
        String name = Member.normalizeName(member.name());
        if (name.isEmpty()) return;
        members.put(name, member.withName(name));
        addDirectories(getParent(name));
    }

    private static String getParent(String name) {
        return name.substring(0, Math.max(name.lastIndexOf('/'), 0));
    }

    private void addDirectories(String innermost) {
        for (String name = innermost; !members.containsKey(name); name = getParent(name))
            members.put(name, new Member(name, true, 0, 0, 0777, "", InputStream::nullInputStream));
    }

    /** Returns the member {@code name}, or the target of the link of that name, or null. */
    @Nullable
    Member findMember(String name) {
        Member member = members.get(Member.normalizeName(name));
        if (member == null || member.linkTarget().isEmpty()) return member;
        Member relative = members.get(Member.normalizeName(getParent(member.name()) + "/" + member.linkTarget()));
        return relative != null ? relative : members.get(Member.normalizeName(member.linkTarget()));
    }

    /** Returns the members below the directory {@code name}, at any depth. */
    Collection<Member> listDescendants(String name) {
        // "0" is the character after "/".
        return (name.isEmpty() ? members.tailMap("", false) : members.subMap(name + "/", name + "0")).values();
    }

    List<String> listDirectory(String name) {
        return listDescendants(name).stream()
                .filter(member -> getParent(member.name()).equals(name))
                .map(member -> member.name().substring(member.name().lastIndexOf('/') + 1))
                .toList();
    }
}
