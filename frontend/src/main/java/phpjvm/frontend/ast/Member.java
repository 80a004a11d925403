package phpjvm.frontend.ast;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.source.Span;

/** A declaration in the body of a class, interface, trait or enum. */
public sealed interface Member extends Node {
    <R> R accept(Visitor<R> visitor);

    /** Has no default methods, so adding a node is a compile error in every visitor. */
    interface Visitor<R> {
        R visitMethod(Method node);

        R visitProperties(Properties node);

        R visitConstants(Constants node);

        R visitEnumCase(EnumCase node);

        R visitTraitUse(TraitUse node);
    }

    /** A method. */
    record Method(FunctionDecl function, Span span) implements Member {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitMethod(this);
        }
    }

    /** Properties that share modifiers and a type; with hooks there is exactly one. {@code var} is {@code public}. */
    record Properties(
            List<Attribute> attributes,
            Set<Modifier> modifiers,
            @Nullable TypeNode type,
            List<Declarator> properties,
            List<FunctionDecl> hooks,
            Span span)
            implements Member {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitProperties(this);
        }
    }

    /** Class constants that share modifiers and a type. */
    record Constants(
            List<Attribute> attributes,
            Set<Modifier> modifiers,
            @Nullable TypeNode type,
            List<Declarator> constants,
            Span span)
            implements Member {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitConstants(this);
        }
    }

    /** {@code case A = 1;}. */
    record EnumCase(List<Attribute> attributes, Declarator declarator, Span span) implements Member {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitEnumCase(this);
        }
    }

    /** {@code use A, B {...}}. */
    record TraitUse(List<Name> traits, List<TraitRule> rules, Span span) implements Member {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitTraitUse(this);
        }
    }
}
