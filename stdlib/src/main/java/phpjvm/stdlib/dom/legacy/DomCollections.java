package phpjvm.stdlib.dom.legacy;

import static phpjvm.stdlib.libxml.VirtualPropertyObject.VIRTUAL;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.object.PhpObject;
import phpjvm.stdlib.dom.NodeListObject;

/** DOMNodeList and DOMNamedNodeMap. */
public final class DomCollections {
    private DomCollections() {}

    @BuiltinClass(
            value = "DOMNodeList",
            interfaces = {"IteratorAggregate", "Countable"},
            instances = NodeListObject.class,
            flags = Flags.NOT_CLONEABLE,
            properties = @BuiltinClass.Prop(name = "length", type = "int", flags = VIRTUAL))
    public static final class DomNodeList {
        private DomNodeList() {}

        @Builtin(value = "count", flags = Flags.TENTATIVE)
        public static long count(@This NodeListObject self) {
            return self.getLength();
        }

        @Builtin("getIterator")
        @PhpType("Iterator")
        public static PhpObject getIterator(@This NodeListObject self) {
            return self.createIteratorObject();
        }

        @Builtin("item")
        @PhpType("")
        public static Object item(@This NodeListObject self, long index) {
            return self.getItem(index);
        }
    }

    @BuiltinClass(
            value = "DOMNamedNodeMap",
            interfaces = {"IteratorAggregate", "Countable"},
            instances = NodeListObject.class,
            flags = Flags.NOT_CLONEABLE,
            properties = @BuiltinClass.Prop(name = "length", type = "int", flags = VIRTUAL))
    public static final class DomNamedNodeMap {
        private DomNamedNodeMap() {}

        @Builtin(value = "getNamedItem", flags = Flags.TENTATIVE)
        @PhpType("?DOMNode")
        public static Object getNamedItem(@This NodeListObject self, String qualifiedName) {
            return self.getNamedItem(qualifiedName);
        }

        @Builtin(value = "getNamedItemNS", flags = Flags.TENTATIVE)
        @PhpType("?DOMNode")
        public static Object getNamedItemNs(@This NodeListObject self, @Nullable String namespace, String localName) {
            return self.getNamedItem(namespace, localName);
        }

        @Builtin(value = "item", flags = Flags.TENTATIVE)
        @PhpType("?DOMNode")
        public static Object item(@This NodeListObject self, long index) {
            return self.getMapItem(index);
        }

        @Builtin(value = "count", flags = Flags.TENTATIVE)
        public static long count(@This NodeListObject self) {
            return self.getLength();
        }

        @Builtin("getIterator")
        @PhpType("Iterator")
        public static PhpObject getIterator(@This NodeListObject self) {
            return self.createIteratorObject();
        }
    }
}
