package phpjvm.frontend.ir;

/** An input of an instruction. */
public sealed interface Operand permits Temp, VarUse, Const, Site, Implicit {
    /** Returns the mask of possible {@link Types}. For a register it is 0 before type inference. */
    int types();
}
