package phpjvm.runtime.decl;

/** Sets of PHP types as bit masks, shared by declarations, run-time checks and the compiler's inference. */
public final class Types {
    public static final int NULL = 1;
    public static final int FALSE = 1 << 1;
    public static final int TRUE = 1 << 2;
    public static final int INT = 1 << 3;
    public static final int FLOAT = 1 << 4;
    public static final int STRING = 1 << 5;
    public static final int ARRAY = 1 << 6;
    public static final int OBJECT = 1 << 7;
    public static final int RESOURCE = 1 << 8;
    public static final int BOOL = FALSE | TRUE;
    public static final int NUMBER = INT | FLOAT;
    public static final int MIXED = NULL | BOOL | NUMBER | STRING | ARRAY | OBJECT | RESOURCE;

    // Only in declarations.
    public static final int CALLABLE = 1 << 9;
    public static final int ITERABLE = 1 << 10;
    public static final int VOID = 1 << 11;
    public static final int NEVER = 1 << 12;
    public static final int STATIC = 1 << 13;

    // Only in compiled code.
    /** Java null: an unset variable or an omitted argument. */
    public static final int UNDEFINED = 1 << 14;

    public static final int REFERENCE = 1 << 15;

    /** A reference-counted value that is not visible to PHP code, such as a thunk or an iterator. */
    public static final int INTERNAL = 1 << 16;

    /** A Java object without a reference count, such as a class or a function. */
    public static final int NATIVE = 1 << 17;

    public static final int REF_COUNTED = ARRAY | OBJECT | RESOURCE | REFERENCE | INTERNAL;

    private Types() {}

    public static boolean isSubset(int types, int allowed) {
        return (types & ~allowed) == 0;
    }
}
