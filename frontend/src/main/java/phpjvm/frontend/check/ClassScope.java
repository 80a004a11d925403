package phpjvm.frontend.check;

import java.util.HashSet;
import java.util.Set;
import phpjvm.frontend.ast.ClassDecl;
import phpjvm.frontend.ast.Names;

/** A class being checked, with the names of the members seen so far. */
final class ClassScope {
    static final String ANONYMOUS = "@anonymous";

    final ClassDecl declaration;
    final String name;
    final Set<String> methods = new HashSet<>();
    final Set<String> properties = new HashSet<>();
    final Set<String> constants = new HashSet<>();

    ClassScope(ClassDecl declaration) {
        this.declaration = declaration;
        this.name = declaration.getDisplayName();
    }

    boolean hasKind(ClassDecl.Kind kind) {
        return declaration.kind() == kind;
    }

    /** Returns the declaration keyword, such as {@code class} or {@code enum}. */
    String getKeyword() {
        return Names.toLowerCase(declaration.kind().name());
    }

    String formatMemberName(String member) {
        return name + "::" + member;
    }

    String formatPropertyName(String property) {
        return name + "::$" + property;
    }
}
