package phpjvm.frontend.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.source.Span;

/** An expression. Its span excludes its own parentheses and includes those of its operands. */
public sealed interface Expr extends NameOrExpr, MemberName {
    <R> R accept(Visitor<R> visitor);

    /** Has no default methods, so adding a node is a compile error in every visitor. */
    interface Visitor<R> {
        R visitNullLiteral(NullLiteral node);

        R visitBoolLiteral(BoolLiteral node);

        R visitIntLiteral(IntLiteral node);

        R visitFloatLiteral(FloatLiteral node);

        R visitStringLiteral(StringLiteral node);

        R visitInterpolation(Interpolation node);

        R visitShellExec(ShellExec node);

        R visitArrayLiteral(ArrayLiteral node);

        R visitMagicConstant(MagicConstant node);

        R visitConstantFetch(ConstantFetch node);

        R visitClassConstantFetch(ClassConstantFetch node);

        R visitClassNameFetch(ClassNameFetch node);

        R visitVariable(Variable node);

        R visitVariableVariable(VariableVariable node);

        R visitIndex(Index node);

        R visitPropertyFetch(PropertyFetch node);

        R visitStaticPropertyFetch(StaticPropertyFetch node);

        R visitCall(Call node);

        R visitMethodCall(MethodCall node);

        R visitStaticCall(StaticCall node);

        R visitHookCall(HookCall node);

        R visitNew(New node);

        R visitNewAnonymous(NewAnonymous node);

        R visitClosure(Closure node);

        R visitAssign(Assign node);

        R visitAssignReference(AssignReference node);

        R visitCompoundAssign(CompoundAssign node);

        R visitIncDec(IncDec node);

        R visitUnary(Unary node);

        R visitBinary(Binary node);

        R visitCast(Cast node);

        R visitTernary(Ternary node);

        R visitInstanceOf(InstanceOf node);

        R visitMatch(Match node);

        R visitIsset(Isset node);

        R visitEmpty(Empty node);

        R visitInclude(Include node);

        R visitClone(Clone node);

        R visitPrint(Print node);

        R visitThrow(Throw node);

        R visitYield(Yield node);

        R visitYieldFrom(YieldFrom node);
    }

    /** {@code null}. */
    record NullLiteral(Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitNullLiteral(this);
        }
    }

    /** {@code true} or {@code false}. */
    record BoolLiteral(boolean value, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitBoolLiteral(this);
        }
    }

    /** An integer, never negative: a sign is an operator. */
    record IntLiteral(long value, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitIntLiteral(this);
        }
    }

    /** A float, or an integer literal too large for 64 bits. */
    record FloatLiteral(double value, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitFloatLiteral(this);
        }
    }

    /** A quoted string, heredoc or nowdoc without variables, decoded to bytes. */
    record StringLiteral(String value, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitStringLiteral(this);
        }
    }

    /**
     * A string or heredoc with variables. The text between variables is stored as non-empty {@link StringLiteral}
     * parts.
     */
    record Interpolation(List<Expr> parts, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitInterpolation(this);
        }
    }

    /** A command in backticks, in parts as in {@link Interpolation}. */
    record ShellExec(List<Expr> parts, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitShellExec(this);
        }
    }

    /** An array, or a destructuring pattern where it is the target of an assignment or a foreach. */
    record ArrayLiteral(List<ArrayItem> items, ArraySyntax syntax, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitArrayLiteral(this);
        }
    }

    /** A magic constant such as {@code __LINE__}. {@code namespace} is empty in the global namespace. */
    record MagicConstant(MagicKind kind, String namespace, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitMagicConstant(this);
        }
    }

    /** {@code FOO}. */
    record ConstantFetch(Name name, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitConstantFetch(this);
        }
    }

    /** {@code A::FOO} or {@code A::{$name}}. */
    record ClassConstantFetch(NameOrExpr owner, MemberName name, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitClassConstantFetch(this);
        }
    }

    /** {@code A::class}. */
    record ClassNameFetch(NameOrExpr owner, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitClassNameFetch(this);
        }
    }

    /** {@code $a} or {@code ${'a'}}, {@code $this} and superglobals included; the name has no dollar sign. */
    record Variable(String name, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitVariable(this);
        }
    }

    /** {@code $$a} or {@code ${expr}}. */
    record VariableVariable(Expr name, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitVariableVariable(this);
        }
    }

    /** {@code $a[$i]}, or {@code $a[]} without an index. */
    record Index(Expr base, @Nullable Expr index, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitIndex(this);
        }
    }

    /** {@code $a->b} or {@code $a?->b}. */
    record PropertyFetch(Expr object, MemberName name, boolean nullsafe, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitPropertyFetch(this);
        }
    }

    /** {@code A::$b}, whose name is the identifier {@code b}, or {@code A::$$b}. */
    record StaticPropertyFetch(NameOrExpr owner, MemberName name, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitStaticPropertyFetch(this);
        }
    }

    /** {@code f()} or {@code $f()}. As in PHP, {@code exit}, {@code die} and {@code clone($a, $b)} are calls. */
    record Call(NameOrExpr callee, ArgumentList arguments, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitCall(this);
        }
    }

    /** {@code $a->m()} or {@code $a?->m()}. */
    record MethodCall(Expr object, MemberName name, ArgumentList arguments, boolean nullsafe, Span span)
            implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitMethodCall(this);
        }
    }

    /** {@code A::m()} or {@code A::$m()}. */
    record StaticCall(NameOrExpr owner, MemberName name, ArgumentList arguments, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitStaticCall(this);
        }
    }

    /** {@code parent::$property::get()} or {@code parent::$property::set($value)}. */
    record HookCall(NameOrExpr owner, Identifier property, Identifier hook, ArgumentList arguments, Span span)
            implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitHookCall(this);
        }
    }

    /** {@code new A(...)}. */
    record New(NameOrExpr type, ArgumentList arguments, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitNew(this);
        }
    }

    /** {@code new class(...) {}}. The span of {@code declaration} includes the arguments. */
    record NewAnonymous(ClassDecl declaration, ArgumentList arguments, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitNewAnonymous(this);
        }
    }

    /** A closure or arrow function; parentheses matter only after {@code |>}. */
    record Closure(FunctionDecl function, boolean parenthesized, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitClosure(this);
        }
    }

    /** {@code $a = $b}; an {@link ArrayLiteral} target destructures. */
    record Assign(Expr target, Expr value, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitAssign(this);
        }
    }

    /** {@code $a = &$b}. */
    record AssignReference(Expr target, Expr source, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitAssignReference(this);
        }
    }

    /** A compound assignment such as {@code $a += $b} or {@code $a ??= $b}. */
    record CompoundAssign(BinaryOperator operator, Expr target, Expr value, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitCompoundAssign(this);
        }
    }

    /** {@code ++} or {@code --}, before or after its target. */
    record IncDec(IncDecOperator operator, Expr target, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitIncDec(this);
        }
    }

    /** A prefix operator. */
    record Unary(UnaryOperator operator, Expr operand, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitUnary(this);
        }
    }

    /** An infix operator, including the short-circuit operators and {@code |>}. */
    record Binary(BinaryOperator operator, Expr left, Expr right, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitBinary(this);
        }
    }

    /** A cast such as {@code (int) $a}. */
    record Cast(CastType type, Expr operand, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitCast(this);
        }
    }

    /** {@code $a ? $b : $c} or {@code $a ?: $c}; parentheses matter only when ternaries nest. */
    record Ternary(Expr condition, @Nullable Expr then, Expr otherwise, boolean parenthesized, Span span)
            implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitTernary(this);
        }
    }

    /** {@code $a instanceof B}. */
    record InstanceOf(Expr operand, NameOrExpr type, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitInstanceOf(this);
        }
    }

    /** {@code match ($a) {...}}. */
    record Match(Expr subject, List<MatchArm> arms, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitMatch(this);
        }
    }

    /** {@code isset($a, $b)}. */
    record Isset(List<Expr> operands, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitIsset(this);
        }
    }

    /** {@code empty($a)}. */
    record Empty(Expr operand, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitEmpty(this);
        }
    }

    /** {@code include}, {@code require}, their {@code _once} forms and {@code eval}. */
    record Include(IncludeKind kind, Expr operand, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitInclude(this);
        }
    }

    /** {@code clone $a}. */
    record Clone(Expr operand, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitClone(this);
        }
    }

    /** {@code print $a}. */
    record Print(Expr operand, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitPrint(this);
        }
    }

    /** {@code throw $e}. */
    record Throw(Expr operand, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitThrow(this);
        }
    }

    /** {@code yield}, {@code yield $v} or {@code yield $k => $v}. */
    record Yield(@Nullable Expr key, @Nullable Expr value, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitYield(this);
        }
    }

    /** {@code yield from $a}. */
    record YieldFrom(Expr operand, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitYieldFrom(this);
        }
    }
}
