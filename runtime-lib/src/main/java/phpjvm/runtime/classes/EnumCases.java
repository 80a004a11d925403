package phpjvm.runtime.classes;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.object.PhpObject;

/** The cases of an enum, in declaration order and by backing value. */
public final class EnumCases {
    private final PhpClass cls;
    private @Nullable Map<Object, PhpObject> byValue;

    /** Prevents re-entry when the value of a case refers to another case. */
    private boolean evaluating;

    public EnumCases(PhpClass cls) {
        this.cls = cls;
    }

    /** Returns a new list of the cases. */
    public PhpArray listCases() {
        return PhpArray.of(evaluateCases().toArray());
    }

    /** Returns the case whose backing value is the Long or String {@code value}, or null. */
    public @Nullable PhpObject findByValue(Object value) {
        if (byValue == null) buildIndex();
        return byValue == null ? null : byValue.get(value);
    }

    /**
     * Creates all cases of a backed enum and checks for duplicate values, as PHP does on the first read of any case of a user-defined enum.
     */
    void buildIndex() {
        if (byValue != null || evaluating || cls.info.backingType() == 0) return;
        Map<Object, PhpObject> index = new HashMap<>();
        for (PhpObject enumCase : evaluateCases()) {
            PhpObject duplicate = index.put(Objects.requireNonNull(enumCase.getPropertyUnchecked("value")), enumCase);
            if (duplicate != null) {
                throw Errors.newError("Duplicate value in enum " + cls.name + " for cases "
                        + duplicate.getPropertyUnchecked("name") + " and " + enumCase.getPropertyUnchecked("name"));
            }
        }
        byValue = index;
    }

    private List<PhpObject> evaluateCases() {
        boolean wasEvaluating = evaluating;
        evaluating = true;
        try {
            List<PhpObject> cases = new ArrayList<>();
            for (ClassConstant constant : cls.constants.values())
                if (constant.info.hasFlag(Flags.ENUM_CASE)) cases.add((PhpObject) constant.getValue());
            return cases;
        } finally {
            evaluating = wasEvaluating;
        }
    }
}
