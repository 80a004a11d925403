package phpjvm.frontend.ast;

import java.util.List;
import phpjvm.frontend.source.Span;

/** A declared type. */
public sealed interface TypeNode extends Node {
    <R> R accept(Visitor<R> visitor);

    /** Has no default methods, so adding a node is a compile error in every visitor. */
    interface Visitor<R> {
        R visitBuiltin(Builtin node);

        R visitNamed(Named node);

        R visitOrNull(OrNull node);

        R visitUnion(Union node);

        R visitIntersection(Intersection node);
    }

    /** A built-in type, including {@code static}. */
    record Builtin(BuiltinType type, Span span) implements TypeNode {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitBuiltin(this);
        }
    }

    /** A class, {@code self} or {@code parent}. */
    record Named(Name name, Span span) implements TypeNode {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitNamed(this);
        }
    }

    /** {@code ?T}. */
    record OrNull(TypeNode type, Span span) implements TypeNode {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitOrNull(this);
        }
    }

    /** {@code A|B}. */
    record Union(List<TypeNode> types, Span span) implements TypeNode {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitUnion(this);
        }
    }

    /** {@code A&B}. */
    record Intersection(List<TypeNode> types, Span span) implements TypeNode {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitIntersection(this);
        }
    }
}
