package phpjvm.stdlib.spl;

import phpjvm.runtime.Context;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.stdlib.standard.serialize.Unserializer;

/** Parses the output of a container's {@code Serializable::serialize()}: serialized values separated by delimiters. */
public final class LegacyReader implements AutoCloseable {
    private final Unserializer input;
    private final int length;

    public LegacyReader(Context context, String data) {
        input = Unserializer.open(context, data);
        length = data.length();
    }

    public <T> T readValue(Class<T> type) {
        Object value = input.readValue();
        if (!type.isInstance(value)) throw createSyntaxError();
        return type.cast(value);
    }

    public boolean skipIfPresent(char delimiter) {
        return input.tryConsume(delimiter);
    }

    public void expectText(String delimiter) {
        for (int i = 0; i < delimiter.length(); i++) if (!skipIfPresent(delimiter.charAt(i))) throw createSyntaxError();
    }

    /** Throws UnexpectedValueException unless the next value's type code is one of {@code typeCodes}. */
    public void expectTypeCode(String typeCodes) {
        if (typeCodes.indexOf(input.peekByte()) < 0) throw createSyntaxError();
    }

    public void expectEnd() {
        if (input.peekByte() >= 0) throw createSyntaxError();
    }

    public ThrownException createSyntaxError() {
        return Errors.newException(
                "UnexpectedValueException", "Error at offset " + input.getOffset() + " of " + length + " bytes");
    }

    @Override
    public void close() {
        RefCounts.freeIfUnowned(input.finishReading());
    }
}
