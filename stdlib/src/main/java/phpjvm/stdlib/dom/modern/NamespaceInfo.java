package phpjvm.stdlib.dom.modern;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;
import phpjvm.stdlib.dom.NodeObject;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Namespaces;
import phpjvm.stdlib.libxml.tree.Node;

/** Dom\NamespaceInfo: a namespace binding in scope at an element. */
@BuiltinClass(
        value = "Dom\\NamespaceInfo",
        flags = Flags.FINAL | Flags.NO_DYNAMIC_PROPERTIES | Flags.NOT_SERIALIZABLE,
        properties = {
            @BuiltinClass.Prop(name = "prefix", type = "?string", flags = Flags.PUBLIC | Flags.READONLY),
            @BuiltinClass.Prop(name = "namespaceURI", type = "?string", flags = Flags.PUBLIC | Flags.READONLY),
            @BuiltinClass.Prop(name = "element", type = "Dom\\Element", flags = Flags.PUBLIC | Flags.READONLY)
        })
public final class NamespaceInfo {
    private NamespaceInfo() {}

    @Builtin(value = "__construct", flags = Flags.PRIVATE)
    public static void construct(@This PhpObject self) {}

    /** Returns the bindings of each of {@code elements}, in the order of their declarations. */
    static PhpArray listInScope(NodeObject self, List<Node> elements) {
        PhpArray infos = new PhpArray();
        for (Node element : elements) {
            SequencedMap<String, String> bindings = new LinkedHashMap<>();
            for (Node node = element; node instanceof Element ancestor; node = node.parent)
                new LinkedHashMap<>(Namespaces.getDeclarations(ancestor))
                        .reversed()
                        .forEach(bindings::putIfAbsent);
            bindings.remove("", "");
            bindings.reversed().forEach((prefix, uri) -> {
                PhpObject info = self.getContext()
                        .classes
                        .requireClass("Dom\\NamespaceInfo")
                        .instantiate();
                info.setPropertyUnchecked("prefix", prefix.isEmpty() ? Null.NULL : prefix);
                info.setPropertyUnchecked("namespaceURI", uri.isEmpty() ? Null.NULL : uri);
                info.setPropertyUnchecked("element", self.wrap(element));
                infos.append(info);
            });
        }
        return infos;
    }
}
