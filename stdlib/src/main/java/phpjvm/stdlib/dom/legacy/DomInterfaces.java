package phpjvm.stdlib.dom.legacy;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.PhpType;

/** DOMParentNode and DOMChildNode. */
public final class DomInterfaces {
    private DomInterfaces() {}

    @BuiltinClass("DOMParentNode")
    public interface ParentNode {
        @Builtin("append")
        void append(@PhpType("") Object... nodes);

        @Builtin("prepend")
        void prepend(@PhpType("") Object... nodes);

        @Builtin("replaceChildren")
        void replaceChildren(@PhpType("") Object... nodes);
    }

    @BuiltinClass("DOMChildNode")
    public interface ChildNode {
        @Builtin("remove")
        void remove();

        @Builtin("before")
        void before(@PhpType("") Object... nodes);

        @Builtin("after")
        void after(@PhpType("") Object... nodes);

        @Builtin("replaceWith")
        void replaceWith(@PhpType("") Object... nodes);
    }
}
