package phpjvm.packager.jar;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.ClassReader;

/** The internal class names and the string constants that a class file references. */
record ClassReferences(Set<String> classes, Set<String> strings, boolean readsResources) {
    private static final int UTF8 = 1;
    private static final int CLASS = 7;
    private static final int STRING = 8;

    static ClassReferences of(byte[] classFile) {
        ClassReader reader = new ClassReader(classFile);
        char[] buffer = new char[reader.getMaxStringLength()];
        Set<String> classes = new HashSet<>();
        Set<String> strings = new HashSet<>();
        List<String> descriptors = new ArrayList<>();
        boolean readsResources = false;
        for (int i = 1; i < reader.getItemCount(); i++) {
            int offset = reader.getItem(i);
            int tag = offset == 0 ? 0 : classFile[offset - 1];
            if (tag == CLASS) classes.add(reader.readUTF8(offset, buffer));
            if (tag == STRING) strings.add(reader.readUTF8(offset, buffer));
            if (tag != UTF8) continue;
            String text =
                    new String(classFile, offset + 2, reader.readUnsignedShort(offset), StandardCharsets.ISO_8859_1);
            readsResources |= text.equals("getResourceAsStream");
            if (text.startsWith("(") || text.startsWith("[") || text.startsWith("L")) descriptors.add(text);
        }
        // Skip descriptors embedded in the strings of the built-in index. They contain control characters and load no
        // class.
        for (String descriptor : descriptors) {
            if (descriptor.chars().allMatch(c -> c > ' ')) addFromDescriptor(descriptor, classes);
        }
        return new ClassReferences(classes, strings, readsResources);
    }

    /** Adds the classes in {@code descriptor}, because the JVM's verifier may load them. */
    private static void addFromDescriptor(String descriptor, Set<String> classes) {
        for (int start = descriptor.indexOf('L'); start >= 0; ) {
            int end = descriptor.indexOf(';', start);
            if (end < 0) return;
            classes.add(descriptor.substring(start + 1, end));
            start = descriptor.indexOf('L', end);
        }
    }
}
