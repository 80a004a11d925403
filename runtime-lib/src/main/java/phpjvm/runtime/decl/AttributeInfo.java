package phpjvm.runtime.decl;

/** An attribute. Its arguments are one array, with string keys for the named ones. */
public record AttributeInfo(String name, Initializer arguments, int line) {}
