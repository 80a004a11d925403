package phpjvm.extensions.intl;

import com.ibm.icu.text.RuleBasedBreakIterator;
import java.util.stream.IntStream;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.value.Bytes;

/** A break iterator that follows ICU's or the program's rules. */
@BuiltinClass(value = "IntlRuleBasedBreakIterator", parent = "IntlBreakIterator", flags = Flags.NOT_SERIALIZABLE)
public class IntlRuleBasedBreakIterator extends IntlBreakIterator {
    public IntlRuleBasedBreakIterator(PhpClass cls) {
        super(cls);
    }

    @Builtin("__construct")
    public final void construct(String rules, @Default("false") boolean compiled) {
        IntlErrors.of(getContext()).runConstructor(() -> {
            if (compiled) throw IntlFailure.ofUnsupported("phpjvm cannot read compiled rules");
            this.rules = IntlFailure.translateIcuErrors(
                    "unable to create RuleBasedBreakIterator from rules",
                    () -> new RuleBasedBreakIterator(IntlValues.decodeString(rules)));
        });
    }

    @Builtin(value = "getRules", flags = Flags.TENTATIVE)
    public final @PhpType("string|false") Object getRules() {
        return Bytes.fromJava(requireState(rules).toString());
    }

    /** Returns the largest status of the boundary at {@code boundaryIndex}. */
    final long getStatusAt(int boundaryIndex) {
        return statuses.isEmpty()
                ? 0
                : IntStream.of(statuses.get(boundaryIndex)).max().orElse(0);
    }

    @Builtin(value = "getRuleStatus", flags = Flags.TENTATIVE)
    public final long getRuleStatus() {
        return getStatusAt(index);
    }

    @Builtin(value = "getRuleStatusVec", flags = Flags.TENTATIVE)
    public final @PhpType("array|false") Object getRuleStatusVec() {
        return statuses.isEmpty()
                ? PhpArray.of(0L)
                : PhpArray.ofInts(
                        IntStream.of(statuses.get(index)).asLongStream().toArray());
    }
}
