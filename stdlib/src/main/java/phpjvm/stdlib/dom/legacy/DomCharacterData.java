package phpjvm.stdlib.dom.legacy;

import static phpjvm.stdlib.libxml.VirtualPropertyObject.VIRTUAL;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.decl.Flags;
import phpjvm.stdlib.dom.CharacterData;
import phpjvm.stdlib.dom.NodeObject;
import phpjvm.stdlib.dom.TreeMutations;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.NodeType;

/** DOMCharacterData and its subclasses. */
@BuiltinClass(
        value = "DOMCharacterData",
        parent = "DOMNode",
        interfaces = "DOMChildNode",
        properties = {
            @BuiltinClass.Prop(name = "data", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "length", type = "int", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "previousElementSibling", type = "?DOMElement", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "nextElementSibling", type = "?DOMElement", flags = VIRTUAL)
        })
public final class DomCharacterData {
    private DomCharacterData() {}

    @Builtin(value = "appendData", flags = Flags.TENTATIVE)
    @PhpType("true")
    public static boolean appendData(@This NodeObject self, String data) {
        self.getNode().data += data;
        return true;
    }

    @Builtin("substringData")
    @PhpType("")
    public static Object substringData(@This NodeObject self, long offset, long count) {
        return CharacterData.getSubstring(self.getNode(), offset, count);
    }

    @Builtin(value = "insertData", flags = Flags.TENTATIVE)
    public static boolean insertData(@This NodeObject self, long offset, String data) {
        return CharacterData.replaceRange(self.getNode(), offset, 0, data);
    }

    @Builtin(value = "deleteData", flags = Flags.TENTATIVE)
    public static boolean deleteData(@This NodeObject self, long offset, long count) {
        return CharacterData.replaceRange(self.getNode(), offset, count, "");
    }

    @Builtin(value = "replaceData", flags = Flags.TENTATIVE)
    public static boolean replaceData(@This NodeObject self, long offset, long count, String data) {
        return CharacterData.replaceRange(self.getNode(), offset, count, data);
    }

    @Builtin("remove")
    public static void remove(@This NodeObject self) {
        TreeMutations.removeNode(self.getNode());
    }

    @Builtin("before")
    public static void before(@This NodeObject self, @PhpType("") Object... nodes) {
        TreeMutations.insertBeforeNode(self.getNode(), nodes);
    }

    @Builtin("after")
    public static void after(@This NodeObject self, @PhpType("") Object... nodes) {
        TreeMutations.insertAfterNode(self.getNode(), nodes);
    }

    @Builtin("replaceWith")
    public static void replaceWith(@This NodeObject self, @PhpType("") Object... nodes) {
        TreeMutations.replaceWith(self.getNode(), nodes);
    }

    @BuiltinClass(
            value = "DOMText",
            parent = "DOMCharacterData",
            properties = @BuiltinClass.Prop(name = "wholeText", type = "string", flags = VIRTUAL))
    public static final class DomText {
        private DomText() {}

        @Builtin("__construct")
        public static void construct(@This NodeObject self, @Default("\"\"") String data) {
            self.attach(Document.createPlaceholder().createData(NodeType.TEXT, data));
        }

        @Builtin(
                value = {"isWhitespaceInElementContent", "isElementContentWhitespace"},
                flags = Flags.TENTATIVE)
        public static boolean isWhitespace(@This NodeObject self) {
            return self.getNode().isBlank();
        }

        @Builtin("splitText")
        @PhpType("")
        public static Object splitText(@This NodeObject self, long offset) {
            Node tail = CharacterData.splitText(self.getNode(), offset);
            return tail == null ? false : self.wrap(tail);
        }
    }

    @BuiltinClass(value = "DOMComment", parent = "DOMCharacterData")
    public static final class DomComment {
        private DomComment() {}

        @Builtin("__construct")
        public static void construct(@This NodeObject self, @Default("\"\"") String data) {
            self.attach(Document.createPlaceholder().createData(NodeType.COMMENT, data));
        }
    }

    @BuiltinClass(value = "DOMCdataSection", parent = "DOMText")
    public static final class DomCdataSection {
        private DomCdataSection() {}

        @Builtin("__construct")
        public static void construct(@This NodeObject self, String data) {
            self.attach(Document.createPlaceholder().createData(NodeType.CDATA, data));
        }
    }
}
