package phpjvm.stdlib.spl;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.object.PhpObject;

/** SPL's interfaces. */
public final class SplInterfaces {
    private SplInterfaces() {}

    @BuiltinClass(value = "RecursiveIterator", interfaces = "Iterator")
    public interface RecursiveIterator {
        @Builtin(value = "hasChildren", flags = Flags.TENTATIVE)
        boolean hasChildren();

        @Builtin(value = "getChildren", flags = Flags.TENTATIVE)
        @PhpType("?RecursiveIterator")
        Object getChildren();
    }

    @BuiltinClass(value = "OuterIterator", interfaces = "Iterator")
    public interface OuterIterator {
        @Builtin(value = "getInnerIterator", flags = Flags.TENTATIVE)
        @PhpType("?Iterator")
        Object getInnerIterator();
    }

    @BuiltinClass(value = "SeekableIterator", interfaces = "Iterator")
    public interface SeekableIterator {
        @Builtin(value = "seek", flags = Flags.TENTATIVE)
        void seek(long offset);
    }

    @BuiltinClass("SplObserver")
    public interface SplObserver {
        @Builtin(value = "update", flags = Flags.TENTATIVE)
        void update(@PhpType("SplSubject") PhpObject subject);
    }

    @BuiltinClass("SplSubject")
    public interface SplSubject {
        @Builtin(value = "attach", flags = Flags.TENTATIVE)
        void attach(@PhpType("SplObserver") PhpObject observer);

        @Builtin(value = "detach", flags = Flags.TENTATIVE)
        void detach(@PhpType("SplObserver") PhpObject observer);

        @Builtin(value = "notify", flags = Flags.TENTATIVE)
        void notifyObservers();
    }
}
