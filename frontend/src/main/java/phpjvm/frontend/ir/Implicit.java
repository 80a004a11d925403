package phpjvm.frontend.ir;

import phpjvm.runtime.decl.Types;

/** Operands that are available in every function without a definition. */
public enum Implicit implements Operand {
    /** The body of the current function, for recursive calls. */
    OWN_BODY,
    /** The heap frame of a generator. */
    FRAME;

    @Override
    public int types() {
        return Types.NATIVE;
    }
}
