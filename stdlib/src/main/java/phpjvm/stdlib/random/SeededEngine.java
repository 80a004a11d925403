package phpjvm.stdlib.random;

import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;

/** The base class of the built-in engines that have a seedable state. */
public abstract class SeededEngine extends PhpObject {
    static final int FLAGS = Flags.FINAL | Flags.NO_DYNAMIC_PROPERTIES;

    SeededEngine(PhpClass cls) {
        super(cls);
    }

    abstract RandomSource getSource();

    /** Returns the state in its serialized form. */
    abstract PhpArray getState();

    /** Replaces the state. Returns false if {@code state} is invalid. */
    abstract boolean restoreState(PhpArray state);

    @Override
    protected final void copyStateFrom(PhpObject original) {
        restoreState(((SeededEngine) original).getState());
    }

    @Builtin("__serialize")
    public final PhpArray serialize() {
        return PhpArray.of(PhpArray.EMPTY, getState());
    }

    @Builtin("__unserialize")
    public final void unserialize(PhpArray data) {
        boolean valid = data.size() == 2
                && data.get(0) instanceof PhpArray properties
                && properties.isEmpty()
                && data.get(1) instanceof PhpArray state
                && restoreState(state);
        if (!valid) throw createInvalidDataException(this);
    }

    static ThrownException createInvalidDataException(PhpObject object) {
        return Errors.newException("Exception", "Invalid serialization data for " + object.cls.name + " object");
    }

    @Builtin("__debugInfo")
    public final PhpArray debugInfo() {
        PhpArray info = new PhpArray();
        info.put("__states", getState());
        return info;
    }

    /** Formats the low {@code bytes} bytes of {@code word} as little-endian hex. */
    static String formatHexWord(long word, int bytes) {
        return HexFormat.of().toHexDigits(Long.reverseBytes(word)).substring(0, 2 * bytes);
    }

    /**
     * Parses the first {@code count} entries of {@code state} in the format of {@link #formatHexWord}. Returns null if
     * one is invalid.
     */
    static long @Nullable [] parseHexWords(PhpArray state, int count, int bytes) {
        long[] words = new long[count];
        for (int i = 0; i < count; i++) {
            if (!(state.get(i) instanceof String hex)
                    || hex.length() != 2 * bytes
                    || !hex.chars().allMatch(HexFormat::isHexDigit)) return null;
            words[i] = RandomSource.readLittleEndian(Bytes.of(HexFormat.of().parseHex(hex)), 0);
        }
        return words;
    }

    /**
     * Returns {@code count} words from the string {@code seed}, or from the secure source if {@code seed} is PHP's
     * null.
     */
    final long[] parseSeedWords(Object seed, int count) {
        int length = count * Long.BYTES;
        String bytes = seed == Null.NULL
                ? getContext().getState(SecureSource.class).generateBytes(length)
                : BufferedString.toFlatString(seed);
        if (bytes.length() != length)
            throw BuiltinErrors.newArgumentValueError(
                    1, "must be a " + length + " byte (" + length * Byte.SIZE + " bit) string");
        long[] words = new long[count];
        for (int i = 0; i < count; i++) words[i] = RandomSource.readLittleEndian(bytes, i * Long.BYTES);
        return words;
    }
}
