package phpjvm.frontend.ir;

import phpjvm.runtime.decl.Types;

/** A PHP variable or a synthetic one. Except for {@code self}, it owns its value until it is overwritten or ended. */
public final class Var extends Register {
    public final String name;

    /** The {@link Types} of the variable on function entry. */
    public int entryTypes = Types.UNDEFINED;

    Var(int id, String name) {
        super(id);
        this.name = name;
    }

    /** Returns an operand for the raw content, which may be undefined or a reference. */
    public VarUse createUse() {
        return new VarUse(this);
    }

    @Override
    public String toString() {
        return name;
    }
}
