package phpjvm.programs;

/** The syntactic context that encloses a fragment of a generated program. */
enum Scope {
    /**
     * Anywhere except the top level, which has no variables because PHP destructs global objects in the order of their
     * ids.
     */
    FUNCTION,
    METHOD,
    /** In a function or static method that is not a generator, excluding nested closures. */
    WITHOUT_RECEIVER,
    GENERATOR,
    CLOSURE,
    BRANCH,
    LOOP,
    /** In a loop, excluding nested finally blocks. */
    BREAKABLE,
    TRY,
    CATCH,
    FINALLY,
    /** Anywhere in a program that may call exit(). */
    MAY_EXIT,
    /** Anywhere in a program that never calls exit(). */
    NEVER_EXITS
}
