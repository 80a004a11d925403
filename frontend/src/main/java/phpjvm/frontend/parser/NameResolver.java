package phpjvm.frontend.parser;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Import;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.Names;
import phpjvm.frontend.source.Span;

/** Resolves names against the current namespace and imports. */
final class NameResolver {
    private static final String RELATIVE = "namespace\\";

    private final Map<String, String> classes = new HashMap<>();
    private final Map<String, String> functions = new HashMap<>();
    private final Map<String, String> constants = new HashMap<>();
    private String namespace = "";

    String getNamespace() {
        return namespace;
    }

    void enterNamespace(String name) {
        namespace = name;
        classes.clear();
        functions.clear();
        constants.clear();
    }

    void addImport(Import imported) {
        switch (imported.kind()) {
            case CLASS -> classes.put(Names.toLowerCase(imported.alias()), imported.name());
            case FUNCTION -> functions.put(Names.toLowerCase(imported.alias()), imported.name());
            case CONSTANT -> constants.put(imported.alias(), imported.name());
        }
    }

    /** Returns the fully qualified form of {@code name}, declared in the current namespace. */
    String qualifyName(String name) {
        return Names.qualifyName(namespace, name);
    }

    Name resolveClassName(String text, Span span) {
        String folded = Names.toLowerCase(text);
        String lower = folded.startsWith(RELATIVE) ? folded.substring(RELATIVE.length()) : folded;
        Name.Kind kind = switch (lower) {
            case "self" -> Name.Kind.SELF;
            case "parent" -> Name.Kind.PARENT;
            case "static" -> Name.Kind.STATIC;
            default -> Name.Kind.ORDINARY;
        };
        return new Name(text, kind == Name.Kind.ORDINARY ? resolveName(text) : lower, null, kind, span);
    }

    Name resolveFunctionName(String text, Span span) {
        return resolveWithFallback(text, functions.get(Names.toLowerCase(text)), span);
    }

    Name resolveConstantName(String text, Span span) {
        return resolveWithFallback(text, constants.get(text), span);
    }

    private Name resolveWithFallback(String text, @Nullable String imported, Span span) {
        if (imported != null || text.indexOf('\\') >= 0) {
            return new Name(text, imported != null ? imported : resolveName(text), null, Name.Kind.ORDINARY, span);
        }
        return new Name(text, qualifyName(text), namespace.isEmpty() ? null : text, Name.Kind.ORDINARY, span);
    }

    /** Resolves a class name, or any qualified name: its first segment may be an imported class or namespace. */
    private String resolveName(String text) {
        int separator = text.indexOf('\\');
        if (separator == 0) {
            return text.substring(1);
        }
        String first = Names.toLowerCase(separator < 0 ? text : text.substring(0, separator));
        if (separator > 0 && first.equals("namespace")) {
            return qualifyName(text.substring(separator + 1));
        }
        String imported = classes.get(first);
        return imported == null ? qualifyName(text) : imported + text.substring(first.length());
    }
}
