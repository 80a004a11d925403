package phpjvm.packager.discovery;

/**
 * The statically known parts of a string.
 *
 * @param text contains a null byte for each unknown part
 * @param anchored whether it derives from {@code __DIR__} or {@code __FILE__}, and so is relocated with the program
 */
record PartialPath(String text, boolean anchored) {
    static final PartialPath UNKNOWN = new PartialPath("\0", false);

    private static final int MAX_LENGTH = 4096;

    boolean isExact() {
        return text.indexOf('\0') < 0;
    }

    /** Returns the text before the first unknown part. */
    String getKnownPrefix() {
        return isExact() ? text : text.substring(0, text.indexOf('\0'));
    }

    /** Returns the text after the last unknown part and the last "..", which every matching path ends with. */
    String getKnownSuffix() {
        String suffix = text.substring(text.lastIndexOf('\0') + 1);
        return suffix.contains("..") ? suffix.substring(suffix.lastIndexOf("..") + 2) : suffix;
    }

    PartialPath concat(PartialPath next) {
        // A wrapper such as compress.zlib:// reads the path that follows it.
        if (text.isEmpty() || (next.anchored && text.endsWith("://"))) return next;
        if (text.length() + next.text.length() > MAX_LENGTH) return UNKNOWN;
        return new PartialPath(
                text.endsWith("\0") && next.text.startsWith("\0") ? text + next.text.substring(1) : text + next.text,
                anchored);
    }

    PartialPath getParent() {
        return isExact() && text.startsWith("/")
                ? new PartialPath(PathNames.getParent(text.replaceFirst("(?<=.)/+$", "")), anchored)
                : UNKNOWN;
    }

    /** Replaces the wildcards of a glob() pattern with unknown parts. */
    PartialPath withoutWildcards() {
        return new PartialPath(text.replaceAll("[*?]+|\\[[^/]*]|\\{.*}", "\0"), anchored);
    }
}
