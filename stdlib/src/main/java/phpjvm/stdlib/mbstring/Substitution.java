package phpjvm.stdlib.mbstring;

import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.mbstring.codec.CodePointList;
import phpjvm.stdlib.mbstring.codec.Codec;

/** The replacement for invalid and unmappable characters, as set by mb_substitute_character(). */
final class Substitution {
    /** "none", "long" or "entity"; empty to substitute {@link #character}. */
    String mode = "";

    int character = '?';

    /** The number of substitutions made. */
    long substitutionCount;

    /** Returns false if {@code name} is not a mode. */
    boolean setMode(String name) {
        String lower = Bytes.toLowerCase(name);
        if (!lower.equals("none") && !lower.equals("long") && !lower.equals("entity")) return false;
        mode = lower;
        return true;
    }

    void setCharacter(int codePoint) {
        mode = "";
        character = codePoint;
    }

    /** Returns the value that mb_substitute_character() reports. */
    Object toPhpValue() {
        return mode.isEmpty() ? (Object) (long) character : mode;
    }

    void appendSubstitute(int original, Codec codec, CodePointList out) {
        substitutionCount++;
        if (mode.equals("none")) return;
        String hex = Bytes.toUpperCase(Integer.toHexString(original));
        if (mode.isEmpty()) out.add(codec.canEncode(character) ? character : '?');
        else if (original < 0) out.add('?');
        else out.add(mode.equals("long") ? "U+" + hex : "&#x" + hex + ";");
    }
}
