package phpjvm.programs;

import java.util.EnumSet;
import java.util.Set;

/** The syntactic category of a fragment, which determines the fragments that may replace it. */
enum Sort {
    /** A list of statements or declarations, any of which may be removed. */
    BLOCK(""),
    DECLARATION(";"),
    STATEMENT(";"),
    ANY("null"),
    NUMBER("0"),
    ARRAY("[]"),
    OBJECT("(new Noisy(0))"),
    KEY("0"),
    CONDITION("true"),
    /** An argument for a parameter that may be lazy. */
    ARGUMENT("null"),
    /** The arguments of a generated function or method. */
    ARGUMENTS("null, null"),
    /** A call of a generated function or method. */
    CALL("say()"),
    GENERATOR("[]"),
    /** The operand of a defer. */
    DEFERRED("say()");

    final String simplest;

    Sort(String simplest) {
        this.simplest = simplest;
    }

    boolean canBeReplacedBy(Sort other) {
        Set<Sort> values = EnumSet.of(ANY, NUMBER, ARRAY, OBJECT, CONDITION, ARGUMENT, CALL);
        return other == this || ((this == ANY || this == ARGUMENT) && values.contains(other));
    }
}
