package phpjvm.extensions.zip;

import java.io.IOException;
import java.io.InputStream;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import phpjvm.extensions.archive.Member;
import phpjvm.extensions.archive.ZipFiles;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.standard.disk.Stat;

/** An entry of an open archive: one that the file contains, or one that the script has added. */
final class ZipItem {
    /** A byte string, which ends in a slash for a directory. */
    String name;

    /** The attributes with which the entry is written. */
    final ZipArchiveEntry attributes;

    final Member member;

    /** The entry in the original file, whose compressed bytes can be copied; null for new contents. */
    @Nullable
    ZipArchiveEntry original;

    ZipItem(ZipFile file, ZipArchiveEntry entry) throws IOException {
        name = ZipFiles.getName(entry);
        attributes = new ZipArchiveEntry(entry);
        member = ZipFiles.toMember(file, entry);
        original = entry;
    }

    ZipItem(String name, Member member) {
        this.name = name;
        this.member = member;
        attributes = new ZipArchiveEntry(name);
        attributes.setTime(member.modificationTime() * 1000);
        attributes.setUnixMode((int) (member.isDirectory() ? Stat.DIRECTORY : Stat.REGULAR) | member.permissions());
        attributes.setMethod(member.isDirectory() ? ZipEntry.STORED : ZipEntry.DEFLATED);
    }

    PhpArray toStatArray(long index) {
        PhpArray stat = new PhpArray();
        stat.put("name", name);
        stat.put("index", (Object) index);
        stat.put("crc", (Object) (original == null ? 0 : original.getCrc()));
        stat.put("size", (Object) member.size());
        stat.put("mtime", (Object) (attributes.getTime() / 1000));
        stat.put("comp_size", (Object) (original == null ? member.size() : original.getCompressedSize()));
        stat.put("comp_method", (Object) (long) (original == null ? 0 : original.getMethod()));
        stat.put(
                "encryption_method", (Object) (attributes.getGeneralPurposeBit().usesEncryption() ? 1L : 0L));
        return stat;
    }

    void writeTo(ZipArchiveOutputStream output, @Nullable ZipFile source) throws IOException {
        ZipArchiveEntry entry = new ZipArchiveEntry(Bytes.toJava(name));
        entry.setTime(attributes.getTime());
        entry.setMethod(attributes.getMethod());
        entry.setComment(attributes.getComment());
        if (attributes.getPlatform() == ZipArchiveEntry.PLATFORM_UNIX) entry.setUnixMode(attributes.getUnixMode());
        entry.setExternalAttributes(attributes.getExternalAttributes());
        entry.setSize(member.size());
        if (source != null && original != null && original.getMethod() == attributes.getMethod()) {
            entry.setCrc(original.getCrc());
            entry.setCompressedSize(original.getCompressedSize());
            // The library would drop the flags and fields that an encrypted entry needs.
            if (original.getGeneralPurposeBit().usesEncryption())
                throw new IOException("cannot copy the encrypted entry " + name);
            output.addRawArchiveEntry(entry, source.getRawInputStream(original));
            return;
        }
        output.putArchiveEntry(entry);
        try (InputStream input = member.contents().openStream()) {
            input.transferTo(output);
        }
        output.closeArchiveEntry();
    }
}
