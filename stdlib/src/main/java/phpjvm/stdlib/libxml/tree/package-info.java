/**
 * The node tree that dom, simplexml and xmlreader share. It follows libxml2's model, which PHP exposes: attributes keep
 * their order, namespace declarations are separate from attributes, and entity references are nodes. Strings are UTF-8
 * byte strings, and the empty string means "no prefix" or "no namespace".
 */
package phpjvm.stdlib.libxml.tree;
