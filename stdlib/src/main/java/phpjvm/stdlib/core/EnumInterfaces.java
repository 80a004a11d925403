package phpjvm.stdlib.core;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.object.PhpObject;

/** UnitEnum and BackedEnum. The class linker adds their methods to each enum. */
public final class EnumInterfaces {
    private EnumInterfaces() {}

    @BuiltinClass("UnitEnum")
    public interface UnitEnum {
        @Builtin(value = "cases", flags = Flags.STATIC)
        PhpArray cases();
    }

    @BuiltinClass(value = "BackedEnum", interfaces = "UnitEnum")
    public interface BackedEnum {
        @Builtin(value = "from", flags = Flags.STATIC)
        @PhpType("static")
        PhpObject from(@PhpType("int|string") Object value);

        @Builtin(value = "tryFrom", flags = Flags.STATIC)
        @PhpType("?static")
        PhpObject tryFrom(@PhpType("int|string") Object value);
    }
}
