package phpjvm.stdlib.spl.iterator;

import java.util.Objects;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.pcre.Delimiters;
import phpjvm.stdlib.pcre.MatchFunctions;
import phpjvm.stdlib.pcre.Replacer;

/** RegexIterator and RecursiveRegexIterator. */
@BuiltinClass(
        value = "RegexIterator",
        parent = "FilterIterator",
        flags = Flags.NOT_CLONEABLE,
        properties = @BuiltinClass.Prop(name = "replacement", type = "?string", value = "null"))
public class RegexIterator extends FilterIterator {
    @BuiltinConstant
    public static final long USE_KEY = 1;

    @BuiltinConstant
    public static final long INVERT_MATCH = 2;

    @BuiltinConstant
    public static final long MATCH = 0;

    @BuiltinConstant
    public static final long GET_MATCH = 1;

    @BuiltinConstant
    public static final long ALL_MATCHES = 2;

    @BuiltinConstant
    public static final long SPLIT = 3;

    @BuiltinConstant
    public static final long REPLACE = 4;

    private String pattern = "";
    private long mode;
    private long flags;
    private long pregFlags;

    public RegexIterator(PhpClass cls) {
        super(cls);
    }

    private void configurePattern(String regex, long matchMode, long iteratorFlags, long matchFlags) {
        mode = validateMode(matchMode, 3);
        String error = Delimiters.findError(regex);
        if (error != null) {
            throw Errors.newException("InvalidArgumentException", BuiltinErrors.getFunctionName() + "(): " + error);
        }
        pattern = regex;
        flags = iteratorFlags;
        pregFlags = matchFlags;
    }

    private static long validateMode(long mode, int argument) {
        if (mode >= MATCH && mode <= REPLACE) return mode;
        throw BuiltinErrors.newArgumentValueError(
                argument,
                "must be RegexIterator::MATCH, RegexIterator::GET_MATCH, RegexIterator::ALL_MATCHES,"
                        + " RegexIterator::SPLIT, or RegexIterator::REPLACE");
    }

    @Builtin("__construct")
    public void constructWithPattern(
            @PhpType("Iterator") PhpObject iterator,
            String pattern,
            @Default("RegexIterator::MATCH") long mode,
            @Default("0") long flags,
            @Default("0") long pregFlags) {
        configurePattern(pattern, mode, flags, pregFlags);
        construct("RegexIterator", iterator);
    }

    @Builtin(value = "accept", flags = Flags.TENTATIVE)
    @Override
    public boolean accept() {
        return acceptsFetched();
    }

    private boolean acceptsFetched() {
        boolean usesKey = (flags & USE_KEY) != 0;
        if (!hasFetched() || (!usesKey && getFetchedValue() instanceof PhpArray)) return false;
        String subject = Values.toStr(usesKey ? getFetchedKey() : getFetchedValue());
        Ref output = RefCounts.retainAndGet(new Ref(Null.NULL));
        try {
            return matchSubject(subject, usesKey, output) != ((flags & INVERT_MATCH) != 0);
        } finally {
            output.release();
        }
    }

    /** Matches {@code subject}. Every mode except MATCH replaces the current value with the result. */
    private boolean matchSubject(String subject, boolean isKey, Ref output) {
        if (mode == MATCH) return Values.toBool(MatchFunctions.pregMatch(pattern, subject, null, 0, 0));
        if (mode == SPLIT) {
            replaceFetched(false, MatchFunctions.pregSplit(pattern, subject, -1, pregFlags));
            return getFetchedValue() instanceof PhpArray pieces && pieces.size() > 1;
        }
        if (mode == REPLACE) {
            String replacement = Values.toStr(Objects.requireNonNullElse(getPropertyUnchecked("replacement"), ""));
            replaceFetched(isKey, Replacer.pregReplace(pattern, replacement, subject, -1, output));
            return Values.toBool(output.get());
        }
        Object count = mode == GET_MATCH
                ? MatchFunctions.pregMatch(pattern, subject, output, pregFlags, 0)
                : MatchFunctions.pregMatchAll(pattern, subject, output, pregFlags, 0);
        replaceFetched(false, output.get());
        return Values.toBool(count);
    }

    @Builtin(value = "getMode", flags = Flags.TENTATIVE)
    public long getMode() {
        checkConstructed();
        return mode;
    }

    @Builtin(value = "setMode", flags = Flags.TENTATIVE)
    public void setMode(long mode) {
        this.mode = validateMode(mode, 1);
        checkConstructed();
    }

    @Builtin(value = "getFlags", flags = Flags.TENTATIVE)
    public long getFlags() {
        checkConstructed();
        return flags;
    }

    @Builtin(value = "setFlags", flags = Flags.TENTATIVE)
    public void setFlags(long flags) {
        checkConstructed();
        this.flags = flags;
    }

    @Builtin(value = "getRegex", flags = Flags.TENTATIVE)
    public String getRegex() {
        checkConstructed();
        return pattern;
    }

    @Builtin(value = "getPregFlags", flags = Flags.TENTATIVE)
    public long getPregFlags() {
        checkConstructed();
        return pregFlags;
    }

    @Builtin(value = "setPregFlags", flags = Flags.TENTATIVE)
    public void setPregFlags(long pregFlags) {
        checkConstructed();
        this.pregFlags = pregFlags;
    }

    @BuiltinClass(
            value = "RecursiveRegexIterator",
            parent = "RegexIterator",
            interfaces = "RecursiveIterator",
            flags = Flags.NOT_CLONEABLE)
    public static final class Recursive {
        private Recursive() {}

        @Builtin("__construct")
        public static void construct(
                @This RegexIterator self,
                @PhpType("RecursiveIterator") PhpObject iterator,
                String pattern,
                @Default("RegexIterator::MATCH") long mode,
                @Default("0") long flags,
                @Default("0") long pregFlags) {
            self.configurePattern(pattern, mode, flags, pregFlags);
            self.construct("RecursiveRegexIterator", iterator);
        }

        @Builtin(value = "accept", flags = Flags.TENTATIVE)
        public static boolean accept(@This RegexIterator self) {
            return self.getFetchedValue() instanceof PhpArray children ? !children.isEmpty() : self.acceptsFetched();
        }

        @Builtin(value = "hasChildren", flags = Flags.TENTATIVE)
        public static boolean hasChildren(@This RegexIterator self) {
            return self.innerHasChildren();
        }

        @Builtin(value = "getChildren", flags = Flags.TENTATIVE)
        @PhpType("RecursiveRegexIterator")
        public static PhpObject getChildren(@This RegexIterator self) {
            return self.wrapChildren(self.pattern, self.mode, self.flags, self.pregFlags);
        }
    }
}
