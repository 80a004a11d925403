package phpjvm.extensions.intl;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.value.Bytes;

/** A break iterator with a boundary after each code point. */
@BuiltinClass(value = "IntlCodePointBreakIterator", parent = "IntlBreakIterator", flags = Flags.NOT_SERIALIZABLE)
public class IntlCodePointBreakIterator extends IntlBreakIterator {
    private long lastCodePoint = DONE;

    public IntlCodePointBreakIterator(PhpClass cls) {
        super(cls);
    }

    @Override
    final long moveTo(long target) {
        boolean isForward = target > index;
        long offset = super.moveTo(target);
        int segment = isForward ? index - 1 : index;
        lastCodePoint = offset == DONE || segment >= boundaries.length - 1
                ? DONE
                : Bytes.toJava(getTextOrEmpty().substring(boundaries[segment], boundaries[segment + 1]))
                        .codePointAt(0);
        return offset;
    }

    /** Returns the code point that the last move passed over, or -1. */
    @Builtin(value = "getLastCodePoint", flags = Flags.TENTATIVE)
    public final long getLastCodePoint() {
        return lastCodePoint;
    }
}
