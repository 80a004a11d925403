package phpjvm.frontend.ir;

/** A borrowed read of a variable, with its inferred types at that program point. */
public final class VarUse implements Operand {
    public final Var variable;
    public int types;

    VarUse(Var variable) {
        this.variable = variable;
    }

    @Override
    public int types() {
        return types;
    }

    @Override
    public String toString() {
        return variable.toString();
    }
}
