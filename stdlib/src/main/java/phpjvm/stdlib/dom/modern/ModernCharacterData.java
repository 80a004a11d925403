package phpjvm.stdlib.dom.modern;

import static phpjvm.stdlib.libxml.VirtualPropertyObject.VIRTUAL;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.stdlib.dom.CharacterData;
import phpjvm.stdlib.dom.DomError;
import phpjvm.stdlib.dom.NodeObject;
import phpjvm.stdlib.dom.TreeMutations;
import phpjvm.stdlib.libxml.tree.Node;

/** Dom\CharacterData and its subclasses. */
@BuiltinClass(
        value = "Dom\\CharacterData",
        parent = "Dom\\Node",
        interfaces = "Dom\\ChildNode",
        properties = {
            @BuiltinClass.Prop(name = "data", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "length", type = "int", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "previousElementSibling", type = "?Dom\\Element", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "nextElementSibling", type = "?Dom\\Element", flags = VIRTUAL)
        })
public final class ModernCharacterData {
    private ModernCharacterData() {}

    @Builtin("substringData")
    public static String substringData(@This NodeObject self, long offset, long count) {
        return (String) CharacterData.getSubstring(self.getNode(), offset, count);
    }

    @Builtin("appendData")
    public static void appendData(@This NodeObject self, String data) {
        self.getNode().data += data;
    }

    @Builtin("insertData")
    public static void insertData(@This NodeObject self, long offset, String data) {
        CharacterData.replaceRange(self.getNode(), offset, 0, data);
    }

    @Builtin("deleteData")
    public static void deleteData(@This NodeObject self, long offset, long count) {
        CharacterData.replaceRange(self.getNode(), offset, count, "");
    }

    @Builtin("replaceData")
    public static void replaceData(@This NodeObject self, long offset, long count, String data) {
        CharacterData.replaceRange(self.getNode(), offset, count, data);
    }

    @Builtin("remove")
    public static void remove(@This NodeObject self) {
        TreeMutations.removeNode(self.getNode());
    }

    @Builtin("before")
    public static void before(@This NodeObject self, @PhpType("Dom\\Node|string") Object... nodes) {
        TreeMutations.insertBeforeNode(self.getNode(), nodes);
    }

    @Builtin("after")
    public static void after(@This NodeObject self, @PhpType("Dom\\Node|string") Object... nodes) {
        TreeMutations.insertAfterNode(self.getNode(), nodes);
    }

    @Builtin("replaceWith")
    public static void replaceWith(@This NodeObject self, @PhpType("Dom\\Node|string") Object... nodes) {
        TreeMutations.replaceWith(self.getNode(), nodes);
    }

    @BuiltinClass(
            value = "Dom\\Text",
            parent = "Dom\\CharacterData",
            properties = @BuiltinClass.Prop(name = "wholeText", type = "string", flags = VIRTUAL))
    public static final class ModernText {
        private ModernText() {}

        @Builtin("splitText")
        @PhpType("Dom\\Text")
        public static Object splitText(@This NodeObject self, long offset) {
            Node tail = CharacterData.splitText(self.getNode(), offset);
            if (tail == null) throw DomError.INDEX_SIZE.toException();
            return self.wrap(tail);
        }
    }

    @BuiltinClass(value = "Dom\\CDATASection", parent = "Dom\\Text")
    public static final class ModernCdataSection {}

    @BuiltinClass(value = "Dom\\Comment", parent = "Dom\\CharacterData")
    public static final class ModernComment {}

    @BuiltinClass(
            value = "Dom\\ProcessingInstruction",
            parent = "Dom\\CharacterData",
            properties = @BuiltinClass.Prop(name = "target", type = "string", flags = VIRTUAL))
    public static final class ModernProcessingInstruction {}
}
