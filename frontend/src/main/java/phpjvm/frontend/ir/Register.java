package phpjvm.frontend.ir;

/** A virtual register: storage for one value during one call of a function. */
public abstract sealed class Register permits Temp, Var {
    /** A dense index, unique among the function's registers of the same class. */
    public final int id;

    Register(int id) {
        this.id = id;
    }
}
