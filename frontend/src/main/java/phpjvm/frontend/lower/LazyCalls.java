package phpjvm.frontend.lower;

/** Selects the calls that pass lazy arguments as thunks. */
public enum LazyCalls {
    /** Every call that names its callee. */
    EVERYWHERE,
    /** Only positional arguments to functions declared earlier in the same file. */
    SAME_FILE
}
