package phpjvm.stdlib.spl.iterator;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.object.PhpObject;

/** EmptyIterator. */
@BuiltinClass(value = "EmptyIterator", interfaces = "Iterator")
@SuppressWarnings("DoNotCallSuggester") // PHP code calls the methods that only throw.
public final class EmptyIterator {
    private EmptyIterator() {}

    @Builtin(value = "current", flags = Flags.TENTATIVE)
    @PhpType("never")
    public static void current(@This PhpObject self) {
        throw Errors.newException("BadMethodCallException", "Accessing the value of an EmptyIterator");
    }

    @Builtin(value = "next", flags = Flags.TENTATIVE)
    public static void next(@This PhpObject self) {}

    @Builtin(value = "key", flags = Flags.TENTATIVE)
    @PhpType("never")
    public static void key(@This PhpObject self) {
        throw Errors.newException("BadMethodCallException", "Accessing the key of an EmptyIterator");
    }

    @Builtin(value = "valid", flags = Flags.TENTATIVE)
    @PhpType("false")
    public static boolean valid(@This PhpObject self) {
        return false;
    }

    @Builtin(value = "rewind", flags = Flags.TENTATIVE)
    public static void rewind(@This PhpObject self) {}
}
