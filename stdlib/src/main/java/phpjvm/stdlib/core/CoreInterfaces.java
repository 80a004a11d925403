package phpjvm.stdlib.core;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.object.PhpObject;

/** The interfaces that the language defines, and stdClass. */
public final class CoreInterfaces {
    private CoreInterfaces() {}

    @BuiltinClass(value = "stdClass", flags = Flags.DYNAMIC_PROPERTIES)
    public static final class StdClass {}

    @BuiltinClass("Traversable")
    public interface Traversable {}

    @BuiltinClass(value = "Iterator", interfaces = "Traversable")
    public interface PhpIterator {
        @Builtin(value = "current", flags = Flags.TENTATIVE)
        Object current();

        @Builtin(value = "next", flags = Flags.TENTATIVE)
        void next();

        @Builtin(value = "key", flags = Flags.TENTATIVE)
        Object key();

        @Builtin(value = "valid", flags = Flags.TENTATIVE)
        boolean valid();

        @Builtin(value = "rewind", flags = Flags.TENTATIVE)
        void rewind();
    }

    @BuiltinClass(value = "IteratorAggregate", interfaces = "Traversable")
    public interface IteratorAggregate {
        @Builtin(value = "getIterator", flags = Flags.TENTATIVE)
        @PhpType("Traversable")
        PhpObject getIterator();
    }

    @BuiltinClass("ArrayAccess")
    public interface ArrayAccess {
        @Builtin(value = "offsetExists", flags = Flags.TENTATIVE)
        boolean offsetExists(Object offset);

        @Builtin(value = "offsetGet", flags = Flags.TENTATIVE)
        Object offsetGet(Object offset);

        @Builtin(value = "offsetSet", flags = Flags.TENTATIVE)
        void offsetSet(Object offset, Object value);

        @Builtin(value = "offsetUnset", flags = Flags.TENTATIVE)
        void offsetUnset(Object offset);
    }

    @BuiltinClass("Countable")
    public interface Countable {
        @Builtin(value = "count", flags = Flags.TENTATIVE)
        long count();
    }

    @BuiltinClass("Stringable")
    public interface Stringable {
        @Builtin("__toString")
        String toStr();
    }

    @BuiltinClass("Serializable")
    public interface Serializable {
        @Builtin("serialize")
        @PhpType("")
        Object serialize();

        @Builtin("unserialize")
        @PhpType("")
        Object unserialize(String data);
    }
}
