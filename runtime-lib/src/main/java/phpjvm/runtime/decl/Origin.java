package phpjvm.runtime.decl;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The line range, doc comment and attributes of a declaration. {@code docComment} is empty if there is none. */
public record Origin(int line, int endLine, String docComment, List<AttributeInfo> attributes) {
    public static final Origin NONE = new Origin(0, 0, "", List.of());

    public @Nullable AttributeInfo findAttribute(String name) {
        for (AttributeInfo attribute : attributes) {
            if (attribute.name().equalsIgnoreCase(name)) return attribute;
        }
        return null;
    }
}
