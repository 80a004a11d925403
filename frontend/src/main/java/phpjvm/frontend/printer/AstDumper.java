package phpjvm.frontend.printer;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.Stmt;
import phpjvm.frontend.source.Span;

/**
 * Dumps a syntax tree as indented text, one node per line. It omits source positions, braces, empty statements and
 * syntax variants. It reads record components by reflection, so new nodes need no code here.
 */
public final class AstDumper {
    private static final Set<String> SYNTAX_ONLY_COMPONENTS =
            Set.of("line", "parenthesized", "syntax", "semicolon", "dataOffset");

    /** Maximum indentation depth. Without it, the dump of a long operator chain would have quadratic size. */
    private static final int MAX_INDENT_DEPTH = 100;

    private final StringBuilder out = new StringBuilder();

    private AstDumper() {}

    public static String dump(Node node) {
        AstDumper dumper = new AstDumper();
        dumper.dumpNode("", node, 0);
        return dumper.out.toString();
    }

    private void dumpNode(String role, Node node, int depth) {
        out.append("  ".repeat(Math.min(depth, MAX_INDENT_DEPTH)))
                .append(role)
                .append(node.getClass().getSimpleName());
        List<RecordComponent> branches = new ArrayList<>();
        for (RecordComponent component : node.getClass().getRecordComponents()) {
            Object value = readComponent(component, node);
            if (value instanceof Node || value instanceof List) {
                branches.add(component);
            } else if (value != null
                    && !SYNTAX_ONLY_COMPONENTS.contains(component.getName())
                    && !isSyntaxOnly(node, component)) {
                dumpAttribute(component.getName(), value);
            }
        }
        out.append('\n');
        for (RecordComponent branch : branches) {
            dumpChildren(branch.getName() + ": ", readComponent(branch, node), depth + 1);
        }
    }

    private static boolean isSyntaxOnly(Node node, RecordComponent component) {
        return node instanceof Name && component.getName().equals("text");
    }

    private void dumpAttribute(String name, Object value) {
        if (value instanceof Span) {
            out.append(name.equals("lazySpan") ? " lazy" : "");
        } else if (value instanceof Boolean flag && !name.equals("value")) {
            out.append(flag ? " " + name : "");
        } else if (value instanceof String text) {
            out.append(' ').append(name).append('=');
            appendQuoted(text);
        } else if (value != Name.Kind.ORDINARY && !(value instanceof Collection<?> items && items.isEmpty())) {
            out.append(' ').append(name).append('=').append(value);
        }
    }

    private void dumpChildren(String role, @Nullable Object value, int depth) {
        if (value instanceof List<?> items) {
            for (Object item : items) {
                dumpChildren(role, item, depth);
            }
        } else if (value instanceof Stmt.Block block) {
            dumpChildren(role, block.statements(), depth);
        } else if (value instanceof Node child && !(child instanceof Stmt.Nop)) {
            dumpNode(role, child, depth);
        }
    }

    private void appendQuoted(String bytes) {
        out.append('"');
        for (int i = 0; i < bytes.length(); i++) {
            char c = bytes.charAt(i);
            if (c == '"' || c == '\\') {
                out.append('\\').append(c);
            } else if (c == '\n') {
                out.append("\\n");
            } else if (c < ' ' || c > '~') {
                out.append("\\x").append(HexFormat.of().toHexDigits((byte) c));
            } else {
                out.append(c);
            }
        }
        out.append('"');
    }

    private static @Nullable Object readComponent(RecordComponent component, Node node) {
        try {
            return component.getAccessor().invoke(node);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("syntax nodes are public records", e);
        }
    }
}
