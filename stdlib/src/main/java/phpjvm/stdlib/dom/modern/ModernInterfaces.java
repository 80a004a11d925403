package phpjvm.stdlib.dom.modern;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.object.PhpObject;

/** Dom\ParentNode, Dom\ChildNode and Dom\AdjacentPosition. */
public final class ModernInterfaces {
    private ModernInterfaces() {}

    @BuiltinClass(
            value = "Dom\\AdjacentPosition",
            cases = {
                "BeforeBegin = 'beforebegin'",
                "AfterBegin = 'afterbegin'",
                "BeforeEnd = 'beforeend'",
                "AfterEnd = 'afterend'"
            })
    public static final class AdjacentPosition {}

    @BuiltinClass("Dom\\ParentNode")
    public interface ParentNode {
        @Builtin("append")
        void append(@PhpType("Dom\\Node|string") Object... nodes);

        @Builtin("prepend")
        void prepend(@PhpType("Dom\\Node|string") Object... nodes);

        @Builtin("replaceChildren")
        void replaceChildren(@PhpType("Dom\\Node|string") Object... nodes);

        @Builtin("querySelector")
        @PhpType("?Dom\\Element")
        Object querySelector(String selectors);

        @Builtin("querySelectorAll")
        @PhpType("Dom\\NodeList")
        PhpObject querySelectorAll(String selectors);
    }

    @BuiltinClass("Dom\\ChildNode")
    public interface ChildNode {
        @Builtin("remove")
        void remove();

        @Builtin("before")
        void before(@PhpType("Dom\\Node|string") Object... nodes);

        @Builtin("after")
        void after(@PhpType("Dom\\Node|string") Object... nodes);

        @Builtin("replaceWith")
        void replaceWith(@PhpType("Dom\\Node|string") Object... nodes);
    }
}
