package phpjvm.frontend.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.source.Span;

/** A statement. Its span includes the {@code ;} or {@code ?>} that ends it. */
public sealed interface Stmt extends Node {
    <R> R accept(Visitor<R> visitor);

    /** Has no default methods, so adding a node is a compile error in every visitor. */
    interface Visitor<R> {
        R visitBlock(Block node);

        R visitNop(Nop node);

        R visitExpression(Expression node);

        R visitEcho(Echo node);

        R visitInlineHtml(InlineHtml node);

        R visitIf(If node);

        R visitWhile(While node);

        R visitDoWhile(DoWhile node);

        R visitFor(For node);

        R visitForeach(Foreach node);

        R visitSwitch(Switch node);

        R visitBreak(Break node);

        R visitContinue(Continue node);

        R visitReturn(Return node);

        R visitGoto(Goto node);

        R visitLabel(Label node);

        R visitTry(Try node);

        R visitDefer(Defer node);

        R visitGlobal(Global node);

        R visitStatic(Static node);

        R visitUnset(Unset node);

        R visitFunctionDeclaration(FunctionDeclaration node);

        R visitClassDeclaration(ClassDeclaration node);

        R visitConst(Const node);

        R visitNamespace(Namespace node);

        R visitUse(Use node);

        R visitDeclare(Declare node);

        R visitHaltCompiler(HaltCompiler node);
    }

    /** Statements in braces, which the span includes; or those after the colon of the alternative syntax. */
    record Block(List<Stmt> statements, Span span) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitBlock(this);
        }
    }

    /** A lone {@code ;} or {@code ?>}. */
    record Nop(Span span) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitNop(this);
        }
    }

    /** An expression statement, whose value is discarded. */
    record Expression(Expr expression, Span span) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitExpression(this);
        }
    }

    /** {@code echo $a, $b;} or {@code <?= $a ?>}. */
    record Echo(List<Expr> values, Span span) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitEcho(this);
        }
    }

    /** Text outside the PHP tags. */
    record InlineHtml(String text, Span span) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitInlineHtml(this);
        }
    }

    /**
     * {@code if} with its {@code elseif} branches. {@code else if} is parsed as {@code elseif}, so chains do not nest.
     */
    record If(List<IfBranch> branches, @Nullable Stmt otherwise, Span span) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitIf(this);
        }
    }

    /** {@code while}. */
    record While(Expr condition, Stmt body, Span span) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitWhile(this);
        }
    }

    /** {@code do ... while}. */
    record DoWhile(Stmt body, Expr condition, Span span) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitDoWhile(this);
        }
    }

    /** {@code for}. Only the last of {@code conditions} controls the loop. */
    record For(List<Expr> initializers, List<Expr> conditions, List<Expr> steps, Stmt body, Span span) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitFor(this);
        }
    }

    /** {@code foreach}; an {@link Expr.ArrayLiteral} value destructures. */
    record Foreach(Expr subject, @Nullable Expr key, Expr value, boolean byReference, Stmt body, Span span)
            implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitForeach(this);
        }
    }

    /** {@code switch}. */
    record Switch(Expr subject, List<SwitchCase> cases, Span span) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitSwitch(this);
        }
    }

    /** A {@code break} or {@code continue} statement. */
    interface LoopJump {
        @Nullable
        Expr levels();

        /** Returns the number of enclosing loops and switches that the jump exits. */
        default long getDepth() {
            return levels() instanceof Expr.IntLiteral literal ? literal.value() : 1;
        }
    }

    /** {@code break}. */
    record Break(@Nullable Expr levels, Span span) implements Stmt, LoopJump {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitBreak(this);
        }
    }

    /** {@code continue}. */
    record Continue(@Nullable Expr levels, Span span) implements Stmt, LoopJump {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitContinue(this);
        }
    }

    /** {@code return}. */
    record Return(@Nullable Expr value, Span span) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitReturn(this);
        }
    }

    /** {@code goto label;}. */
    record Goto(String label, Span span) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitGoto(this);
        }
    }

    /** {@code label:}. */
    record Label(String name, Span span) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitLabel(this);
        }
    }

    /** {@code try}. */
    record Try(
            Block body, List<CatchClause> catches, @Nullable Block finallyBlock, Span span) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitTry(this);
        }
    }

    /** {@code defer f();}, or {@code defer @f();} if {@code silenced}. The checks reject any operand other than a function, method or static call. */
    record Defer(Expr call, boolean silenced, Span span) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitDefer(this);
        }
    }

    /** {@code global $a, $$b;}. */
    record Global(List<Expr> variables, Span span) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitGlobal(this);
        }
    }

    /** {@code static $a = 1, $b;}. */
    record Static(List<Declarator> variables, Span span) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitStatic(this);
        }
    }

    /** {@code unset($a, $b);}. */
    record Unset(List<Expr> targets, Span span) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitUnset(this);
        }
    }

    /** A named function. */
    record FunctionDeclaration(FunctionDecl function, Span span) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitFunctionDeclaration(this);
        }
    }

    /** A named class, interface, trait or enum. */
    record ClassDeclaration(ClassDecl declaration, Span span) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitClassDeclaration(this);
        }
    }

    /** {@code const A = 1, B = 2;}, with qualified names. */
    record Const(List<Attribute> attributes, List<Declarator> constants, Span span) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitConst(this);
        }
    }

    /** {@code namespace A {...}}, or {@code namespace A;} whose statements follow it as siblings. */
    record Namespace(String name, @Nullable Block body, Span span) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitNamespace(this);
        }
    }

    /** {@code use}, with groups expanded. The parser has already applied it to every name. */
    record Use(List<Import> imports, Span span) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitUse(this);
        }
    }

    /** {@code declare(...)}. */
    record Declare(List<Declarator> directives, @Nullable Stmt body, Span span) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitDeclare(this);
        }
    }

    /** {@code __halt_compiler();}, with the value of {@code __COMPILER_HALT_OFFSET__}. */
    record HaltCompiler(int dataOffset, Span span) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitHaltCompiler(this);
        }
    }
}
