package phpjvm.stdlib.dom.modern;

import static phpjvm.stdlib.libxml.VirtualPropertyObject.VIRTUAL;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.object.PhpObject;
import phpjvm.stdlib.dom.NodeListObject;

/** The list and map classes in the namespace Dom. */
public final class ModernCollections {
    private ModernCollections() {}

    @BuiltinClass(
            value = "Dom\\NodeList",
            interfaces = {"IteratorAggregate", "Countable"},
            instances = NodeListObject.class,
            flags = Flags.NOT_CLONEABLE,
            properties = @BuiltinClass.Prop(name = "length", type = "int", flags = VIRTUAL))
    public static final class NodeList {
        private NodeList() {}

        @Builtin("count")
        public static long count(@This NodeListObject self) {
            return self.getLength();
        }

        @Builtin("getIterator")
        @PhpType("Iterator")
        public static PhpObject getIterator(@This NodeListObject self) {
            return self.createIteratorObject();
        }

        @Builtin("item")
        @PhpType("?Dom\\Node")
        public static Object item(@This NodeListObject self, long index) {
            return self.getItem(index);
        }
    }

    @BuiltinClass(
            value = "Dom\\NamedNodeMap",
            interfaces = {"IteratorAggregate", "Countable"},
            instances = NodeListObject.class,
            flags = Flags.NOT_CLONEABLE,
            properties = @BuiltinClass.Prop(name = "length", type = "int", flags = VIRTUAL))
    public static final class NamedNodeMap {
        private NamedNodeMap() {}

        @Builtin("item")
        @PhpType("?Dom\\Attr")
        public static Object item(@This NodeListObject self, long index) {
            return self.getMapItem(index);
        }

        @Builtin("getNamedItem")
        @PhpType("?Dom\\Attr")
        public static Object getNamedItem(@This NodeListObject self, String qualifiedName) {
            return self.getNamedItem(qualifiedName);
        }

        @Builtin("getNamedItemNS")
        @PhpType("?Dom\\Attr")
        public static Object getNamedItemNs(@This NodeListObject self, @Nullable String namespace, String localName) {
            return self.getNamedItem(namespace, localName);
        }

        @Builtin("count")
        public static long count(@This NodeListObject self) {
            return self.getLength();
        }

        @Builtin("getIterator")
        @PhpType("Iterator")
        public static PhpObject getIterator(@This NodeListObject self) {
            return self.createIteratorObject();
        }
    }

    @BuiltinClass(
            value = "Dom\\DtdNamedNodeMap",
            interfaces = {"IteratorAggregate", "Countable"},
            instances = NodeListObject.class,
            flags = Flags.NOT_CLONEABLE,
            properties = @BuiltinClass.Prop(name = "length", type = "int", flags = VIRTUAL))
    public static final class DtdNamedNodeMap {
        private DtdNamedNodeMap() {}

        @Builtin("item")
        @PhpType("Dom\\Entity|Dom\\Notation|null")
        public static Object item(@This NodeListObject self, long index) {
            return self.getMapItem(index);
        }

        @Builtin("getNamedItem")
        @PhpType("Dom\\Entity|Dom\\Notation|null")
        public static Object getNamedItem(@This NodeListObject self, String qualifiedName) {
            return self.getNamedItem(qualifiedName);
        }

        @Builtin("getNamedItemNS")
        @PhpType("Dom\\Entity|Dom\\Notation|null")
        public static Object getNamedItemNs(@This NodeListObject self, @Nullable String namespace, String localName) {
            return self.getNamedItem(namespace, localName);
        }

        @Builtin("count")
        public static long count(@This NodeListObject self) {
            return self.getLength();
        }

        @Builtin("getIterator")
        @PhpType("Iterator")
        public static PhpObject getIterator(@This NodeListObject self) {
            return self.createIteratorObject();
        }
    }

    @BuiltinClass(
            value = "Dom\\HTMLCollection",
            interfaces = {"IteratorAggregate", "Countable"},
            instances = NodeListObject.class,
            flags = Flags.NOT_CLONEABLE,
            properties = @BuiltinClass.Prop(name = "length", type = "int", flags = VIRTUAL))
    public static final class HtmlCollection {
        private HtmlCollection() {}

        @Builtin("item")
        @PhpType("?Dom\\Element")
        public static Object item(@This NodeListObject self, long index) {
            return self.getItem(index);
        }

        @Builtin("namedItem")
        @PhpType("?Dom\\Element")
        public static Object namedItem(@This NodeListObject self, String key) {
            return self.getNamedItem(key);
        }

        @Builtin("count")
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
