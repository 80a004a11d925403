package phpjvm.frontend.ast;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Enumerates the direct children of any node, so that an analysis needs no full visitor. */
public final class Children
        implements Expr.Visitor<Children>,
                Stmt.Visitor<Children>,
                Member.Visitor<Children>,
                TypeNode.Visitor<Children> {
    private final Consumer<Node> action;

    private Children(Consumer<Node> action) {
        this.action = action;
    }

    /**
     * Passes each child of {@code parent} to {@code action} in source order. An anonymous class follows its constructor
     * arguments.
     */
    public static void forEachChild(Node parent, Consumer<Node> action) {
        new Children(action).visitChildren(parent);
    }

    /** Passes {@code root} and all its descendants to {@code action}, breadth first and without recursion. */
    public static void forEachDescendant(Node root, Consumer<Node> action) {
        Deque<Node> pending = new ArrayDeque<>(List.of(root));
        Children children = new Children(pending::add);
        for (Node node = pending.poll(); node != null; node = pending.poll()) {
            action.accept(node);
            children.visitChildren(node);
        }
    }

    private void visitChildren(Node parent) {
        if (parent instanceof Expr node) {
            node.accept(this);
        } else if (parent instanceof Stmt node) {
            node.accept(this);
        } else if (parent instanceof Member node) {
            node.accept(this);
        } else if (parent instanceof TypeNode node) {
            node.accept(this);
        } else if (parent instanceof ArgumentList node) {
            acceptChildren(node.items());
        } else if (parent instanceof Argument node) {
            acceptChild(node.value());
        } else if (parent instanceof ArrayItem node) {
            acceptChild(node.key()).acceptChild(node.value());
        } else if (parent instanceof IfBranch node) {
            acceptChild(node.condition()).acceptChild(node.body());
        } else if (parent instanceof SwitchCase node) {
            acceptChild(node.test()).acceptChildren(node.body());
        } else if (parent instanceof MatchArm node) {
            acceptChildren(node.conditions()).acceptChild(node.result());
        } else if (parent instanceof CatchClause node) {
            acceptChildren(node.types()).acceptChild(node.variable()).acceptChild(node.body());
        } else if (parent instanceof Declarator node) {
            acceptChild(node.value());
        } else if (parent instanceof Param node) {
            acceptChildren(node.attributes())
                    .acceptChild(node.type())
                    .acceptChild(node.defaultValue())
                    .acceptChildren(node.hooks());
        } else if (parent instanceof FunctionDecl node) {
            acceptChildren(node.attributes())
                    .acceptChildren(node.params())
                    .acceptChildren(node.uses())
                    .acceptChild(node.returnType())
                    .acceptChild(node.body())
                    .acceptChild(node.expression());
        } else if (parent instanceof ClassDecl node) {
            acceptChildren(node.attributes())
                    .acceptChild(node.backingType())
                    .acceptChild(node.parent())
                    .acceptChildren(node.interfaces())
                    .acceptChildren(node.members());
        } else if (parent instanceof Attribute node) {
            acceptChild(node.name()).acceptChild(node.arguments());
        } else if (parent instanceof TraitRule.Precedence node) {
            acceptChild(node.trait()).acceptChildren(node.excluded());
        } else if (parent instanceof TraitRule.Alias node) {
            acceptChild(node.trait());
        } else if (parent instanceof Script node) {
            acceptChildren(node.statements());
        }
    }

    private Children acceptChild(@Nullable Node child) {
        if (child != null) {
            action.accept(child);
        }
        return this;
    }

    private Children acceptChildren(List<? extends Node> children) {
        for (Node child : children) {
            action.accept(child);
        }
        return this;
    }

    @Override
    public Children visitNullLiteral(Expr.NullLiteral node) {
        return this;
    }

    @Override
    public Children visitBoolLiteral(Expr.BoolLiteral node) {
        return this;
    }

    @Override
    public Children visitIntLiteral(Expr.IntLiteral node) {
        return this;
    }

    @Override
    public Children visitFloatLiteral(Expr.FloatLiteral node) {
        return this;
    }

    @Override
    public Children visitStringLiteral(Expr.StringLiteral node) {
        return this;
    }

    @Override
    public Children visitInterpolation(Expr.Interpolation node) {
        return acceptChildren(node.parts());
    }

    @Override
    public Children visitShellExec(Expr.ShellExec node) {
        return acceptChildren(node.parts());
    }

    @Override
    public Children visitArrayLiteral(Expr.ArrayLiteral node) {
        return acceptChildren(node.items());
    }

    @Override
    public Children visitMagicConstant(Expr.MagicConstant node) {
        return this;
    }

    @Override
    public Children visitConstantFetch(Expr.ConstantFetch node) {
        return acceptChild(node.name());
    }

    @Override
    public Children visitClassConstantFetch(Expr.ClassConstantFetch node) {
        return acceptChild(node.owner()).acceptChild(node.name());
    }

    @Override
    public Children visitClassNameFetch(Expr.ClassNameFetch node) {
        return acceptChild(node.owner());
    }

    @Override
    public Children visitVariable(Expr.Variable node) {
        return this;
    }

    @Override
    public Children visitVariableVariable(Expr.VariableVariable node) {
        return acceptChild(node.name());
    }

    @Override
    public Children visitIndex(Expr.Index node) {
        return acceptChild(node.base()).acceptChild(node.index());
    }

    @Override
    public Children visitPropertyFetch(Expr.PropertyFetch node) {
        return acceptChild(node.object()).acceptChild(node.name());
    }

    @Override
    public Children visitStaticPropertyFetch(Expr.StaticPropertyFetch node) {
        return acceptChild(node.owner()).acceptChild(node.name());
    }

    @Override
    public Children visitCall(Expr.Call node) {
        return acceptChild(node.callee()).acceptChild(node.arguments());
    }

    @Override
    public Children visitMethodCall(Expr.MethodCall node) {
        return acceptChild(node.object()).acceptChild(node.name()).acceptChild(node.arguments());
    }

    @Override
    public Children visitStaticCall(Expr.StaticCall node) {
        return acceptChild(node.owner()).acceptChild(node.name()).acceptChild(node.arguments());
    }

    @Override
    public Children visitHookCall(Expr.HookCall node) {
        return acceptChild(node.owner())
                .acceptChild(node.property())
                .acceptChild(node.hook())
                .acceptChild(node.arguments());
    }

    @Override
    public Children visitNew(Expr.New node) {
        return acceptChild(node.type()).acceptChild(node.arguments());
    }

    @Override
    public Children visitNewAnonymous(Expr.NewAnonymous node) {
        return acceptChild(node.arguments()).acceptChild(node.declaration());
    }

    @Override
    public Children visitClosure(Expr.Closure node) {
        return acceptChild(node.function());
    }

    @Override
    public Children visitAssign(Expr.Assign node) {
        return acceptChild(node.target()).acceptChild(node.value());
    }

    @Override
    public Children visitAssignReference(Expr.AssignReference node) {
        return acceptChild(node.target()).acceptChild(node.source());
    }

    @Override
    public Children visitCompoundAssign(Expr.CompoundAssign node) {
        return acceptChild(node.target()).acceptChild(node.value());
    }

    @Override
    public Children visitIncDec(Expr.IncDec node) {
        return acceptChild(node.target());
    }

    @Override
    public Children visitUnary(Expr.Unary node) {
        return acceptChild(node.operand());
    }

    @Override
    public Children visitBinary(Expr.Binary node) {
        return acceptChild(node.left()).acceptChild(node.right());
    }

    @Override
    public Children visitCast(Expr.Cast node) {
        return acceptChild(node.operand());
    }

    @Override
    public Children visitTernary(Expr.Ternary node) {
        return acceptChild(node.condition()).acceptChild(node.then()).acceptChild(node.otherwise());
    }

    @Override
    public Children visitInstanceOf(Expr.InstanceOf node) {
        return acceptChild(node.operand()).acceptChild(node.type());
    }

    @Override
    public Children visitMatch(Expr.Match node) {
        return acceptChild(node.subject()).acceptChildren(node.arms());
    }

    @Override
    public Children visitIsset(Expr.Isset node) {
        return acceptChildren(node.operands());
    }

    @Override
    public Children visitEmpty(Expr.Empty node) {
        return acceptChild(node.operand());
    }

    @Override
    public Children visitInclude(Expr.Include node) {
        return acceptChild(node.operand());
    }

    @Override
    public Children visitClone(Expr.Clone node) {
        return acceptChild(node.operand());
    }

    @Override
    public Children visitPrint(Expr.Print node) {
        return acceptChild(node.operand());
    }

    @Override
    public Children visitThrow(Expr.Throw node) {
        return acceptChild(node.operand());
    }

    @Override
    public Children visitYield(Expr.Yield node) {
        return acceptChild(node.key()).acceptChild(node.value());
    }

    @Override
    public Children visitYieldFrom(Expr.YieldFrom node) {
        return acceptChild(node.operand());
    }

    @Override
    public Children visitBlock(Stmt.Block node) {
        return acceptChildren(node.statements());
    }

    @Override
    public Children visitNop(Stmt.Nop node) {
        return this;
    }

    @Override
    public Children visitExpression(Stmt.Expression node) {
        return acceptChild(node.expression());
    }

    @Override
    public Children visitEcho(Stmt.Echo node) {
        return acceptChildren(node.values());
    }

    @Override
    public Children visitInlineHtml(Stmt.InlineHtml node) {
        return this;
    }

    @Override
    public Children visitIf(Stmt.If node) {
        return acceptChildren(node.branches()).acceptChild(node.otherwise());
    }

    @Override
    public Children visitWhile(Stmt.While node) {
        return acceptChild(node.condition()).acceptChild(node.body());
    }

    @Override
    public Children visitDoWhile(Stmt.DoWhile node) {
        return acceptChild(node.body()).acceptChild(node.condition());
    }

    @Override
    public Children visitFor(Stmt.For node) {
        return acceptChildren(node.initializers())
                .acceptChildren(node.conditions())
                .acceptChildren(node.steps())
                .acceptChild(node.body());
    }

    @Override
    public Children visitForeach(Stmt.Foreach node) {
        return acceptChild(node.subject())
                .acceptChild(node.key())
                .acceptChild(node.value())
                .acceptChild(node.body());
    }

    @Override
    public Children visitSwitch(Stmt.Switch node) {
        return acceptChild(node.subject()).acceptChildren(node.cases());
    }

    @Override
    public Children visitBreak(Stmt.Break node) {
        return acceptChild(node.levels());
    }

    @Override
    public Children visitContinue(Stmt.Continue node) {
        return acceptChild(node.levels());
    }

    @Override
    public Children visitReturn(Stmt.Return node) {
        return acceptChild(node.value());
    }

    @Override
    public Children visitGoto(Stmt.Goto node) {
        return this;
    }

    @Override
    public Children visitLabel(Stmt.Label node) {
        return this;
    }

    @Override
    public Children visitTry(Stmt.Try node) {
        return acceptChild(node.body()).acceptChildren(node.catches()).acceptChild(node.finallyBlock());
    }

    @Override
    public Children visitDefer(Stmt.Defer node) {
        return acceptChild(node.call());
    }

    @Override
    public Children visitGlobal(Stmt.Global node) {
        return acceptChildren(node.variables());
    }

    @Override
    public Children visitStatic(Stmt.Static node) {
        return acceptChildren(node.variables());
    }

    @Override
    public Children visitUnset(Stmt.Unset node) {
        return acceptChildren(node.targets());
    }

    @Override
    public Children visitFunctionDeclaration(Stmt.FunctionDeclaration node) {
        return acceptChild(node.function());
    }

    @Override
    public Children visitClassDeclaration(Stmt.ClassDeclaration node) {
        return acceptChild(node.declaration());
    }

    @Override
    public Children visitConst(Stmt.Const node) {
        return acceptChildren(node.attributes()).acceptChildren(node.constants());
    }

    @Override
    public Children visitNamespace(Stmt.Namespace node) {
        return acceptChild(node.body());
    }

    @Override
    public Children visitUse(Stmt.Use node) {
        return acceptChildren(node.imports());
    }

    @Override
    public Children visitDeclare(Stmt.Declare node) {
        return acceptChildren(node.directives()).acceptChild(node.body());
    }

    @Override
    public Children visitHaltCompiler(Stmt.HaltCompiler node) {
        return this;
    }

    @Override
    public Children visitMethod(Member.Method node) {
        return acceptChild(node.function());
    }

    @Override
    public Children visitProperties(Member.Properties node) {
        return acceptChildren(node.attributes())
                .acceptChild(node.type())
                .acceptChildren(node.properties())
                .acceptChildren(node.hooks());
    }

    @Override
    public Children visitConstants(Member.Constants node) {
        return acceptChildren(node.attributes()).acceptChild(node.type()).acceptChildren(node.constants());
    }

    @Override
    public Children visitEnumCase(Member.EnumCase node) {
        return acceptChildren(node.attributes()).acceptChild(node.declarator());
    }

    @Override
    public Children visitTraitUse(Member.TraitUse node) {
        return acceptChildren(node.traits()).acceptChildren(node.rules());
    }

    @Override
    public Children visitBuiltin(TypeNode.Builtin node) {
        return this;
    }

    @Override
    public Children visitNamed(TypeNode.Named node) {
        return acceptChild(node.name());
    }

    @Override
    public Children visitOrNull(TypeNode.OrNull node) {
        return acceptChild(node.type());
    }

    @Override
    public Children visitUnion(TypeNode.Union node) {
        return acceptChildren(node.types());
    }

    @Override
    public Children visitIntersection(TypeNode.Intersection node) {
        return acceptChildren(node.types());
    }
}
