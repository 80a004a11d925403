package phpjvm.runtime.call;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.decl.ClassInfo;
import phpjvm.runtime.decl.UnitInfo;

/**
 * A bridge to a trait method. Each class that uses traits has its own subclass, whose JVM frame identifies that class
 * in stack traces.
 */
public abstract class TraitFrame extends FunctionBody {
    protected final FunctionBody target;

    protected TraitFrame(FunctionBody target) {
        super(target.function);
        this.target = target;
    }

    /**
     * Returns the number of the subclass for the method {@code name} of {@code usingClass}. Each alias has its own, so
     * that traces show it.
     */
    public static int computeNumber(UnitInfo unit, ClassInfo usingClass, String name) {
        int rule = usingClass.traitRules().size();
        while (rule > 0
                && (name.isEmpty()
                        || !usingClass.traitRules().get(rule - 1).alias().equals(name))) rule--;
        return rule * unit.classes().size() + usingClass.id();
    }

    public static ClassInfo getUsingClass(UnitInfo unit, int number) {
        return unit.classes().get(number % unit.classes().size());
    }

    public static @Nullable String getAlias(UnitInfo unit, int number) {
        int rule = number / unit.classes().size();
        return rule == 0
                ? null
                : getUsingClass(unit, number).traitRules().get(rule - 1).alias();
    }
}
