package phpjvm.stdlib.libxml;

import org.jspecify.annotations.Nullable;
import phpjvm.stdlib.libxml.tree.Node;

/** A PHP object that refers to a node. It lets dom and simplexml import each other's objects. */
public interface NodeHandle {
    /** Returns the node, or null if the object is uninitialized or is an empty list. */
    @Nullable
    Node findNode();
}
