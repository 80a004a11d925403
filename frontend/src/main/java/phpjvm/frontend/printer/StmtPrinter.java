package phpjvm.frontend.printer;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.CatchClause;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.IfBranch;
import phpjvm.frontend.ast.Import;
import phpjvm.frontend.ast.Names;
import phpjvm.frontend.ast.Stmt;
import phpjvm.frontend.ast.SwitchCase;
import phpjvm.frontend.source.Span;

/** Prints statements. Each visit method prints one statement without its indentation and final newline. */
final class StmtPrinter implements Stmt.Visitor<SourceWriter> {
    private final AstPrinter printer;
    private final SourceWriter out;

    StmtPrinter(AstPrinter printer) {
        this.printer = printer;
        this.out = printer.out;
    }

    void printStatements(List<Stmt> statements) {
        for (Stmt statement : statements) {
            if (statement instanceof Stmt.Block || statement instanceof Stmt.Nop) {
                statement.accept(this);
            } else {
                out.startLine();
                statement.accept(this).appendIf(!(statement instanceof Stmt.HaltCompiler), "\n");
            }
        }
    }

    SourceWriter printBody(Stmt body) {
        return out.appendBlock(() -> printStatements(List.of(body)));
    }

    private SourceWriter printKeywordStatement(String keyword, @Nullable Expr operand) {
        out.append(keyword);
        return printer.expressions.printOptional(" ", operand).append(";");
    }

    private SourceWriter printHeader(String keyword, Expr condition) {
        return printer.expressions.printOptional(keyword + " (", condition).append(")");
    }

    /** Prints a list statement such as {@code echo $a, $b;}. PHP's format has one statement per item. */
    private <T> SourceWriter printEach(String prefix, List<T> items, Consumer<T> print, String suffix) {
        if (out.roundTrip) {
            return out.append(prefix).appendJoined(items, ", ", print).append(suffix);
        }
        for (int i = 0; i < items.size(); i++) {
            (i == 0 ? out : out.append("\n").startLine()).append(prefix);
            print.accept(items.get(i));
            out.append(suffix);
        }
        return out;
    }

    private void printSwitchCase(SwitchCase switchCase) {
        out.startLine().appendIf(switchCase.test() == null, "default");
        printer.expressions
                .printOptional("case ", switchCase.test())
                .append(":\n")
                .appendIndented(() -> printStatements(switchCase.body()));
    }

    private static String getImportKeyword(Import.Kind kind) {
        return switch (kind) {
            case CLASS -> "";
            case FUNCTION -> "function ";
            case CONSTANT -> "const ";
        };
    }

    private static String formatAlias(Import imported) {
        return imported.explicitAlias() ? " as " + imported.alias() : "";
    }

    @Override
    public SourceWriter visitBlock(Stmt.Block node) {
        printStatements(node.statements());
        return out;
    }

    @Override
    public SourceWriter visitNop(Stmt.Nop node) {
        return out;
    }

    @Override
    public SourceWriter visitExpression(Stmt.Expression node) {
        return printer.expressions.print(node.expression()).append(";");
    }

    @Override
    public SourceWriter visitEcho(Stmt.Echo node) {
        return printEach("echo ", node.values(), printer.expressions::print, ";");
    }

    @Override
    public SourceWriter visitInlineHtml(Stmt.InlineHtml node) {
        return out.append(
                out.roundTrip ? "?>\n" + node.text() + "<?php" : "echo " + Literals.quoteString(node.text()) + ";");
    }

    @Override
    public SourceWriter visitIf(Stmt.If node) {
        String keyword = "if";
        for (IfBranch branch : node.branches()) {
            Span span = branch.span();
            boolean twoWords =
                    keyword.equals(" elseif") && span.file().getText().regionMatches(true, span.start(), "if", 0, 2);
            printHeader(twoWords ? " else if" : keyword, branch.condition());
            printBody(branch.body());
            keyword = " elseif";
        }
        if (node.otherwise() != null) {
            out.append(" else");
            printBody(node.otherwise());
        }
        return out;
    }

    @Override
    public SourceWriter visitWhile(Stmt.While node) {
        printHeader("while", node.condition());
        return printBody(node.body());
    }

    @Override
    public SourceWriter visitDoWhile(Stmt.DoWhile node) {
        out.append("do");
        printBody(node.body());
        return printHeader(" while", node.condition()).append(";");
    }

    @Override
    public SourceWriter visitFor(Stmt.For node) {
        out.append("for (");
        printer.expressions
                .printList(node.initializers())
                .append(node.conditions().isEmpty() ? ";" : "; ");
        printer.expressions.printList(node.conditions()).append(node.steps().isEmpty() ? ";" : "; ");
        printer.expressions.printList(node.steps()).append(")");
        return printBody(node.body());
    }

    @Override
    public SourceWriter visitForeach(Stmt.Foreach node) {
        printer.expressions.printOptional("foreach (", node.subject()).append(" as ");
        printer.expressions
                .printOptional("", node.key())
                .appendIf(node.key() != null, " => ")
                .appendIf(node.byReference(), "&");
        printer.expressions.print(node.value()).append(")");
        return printBody(node.body());
    }

    @Override
    public SourceWriter visitSwitch(Stmt.Switch node) {
        return printHeader("switch", node.subject())
                .appendBlock(() -> node.cases().forEach(this::printSwitchCase));
    }

    @Override
    public SourceWriter visitBreak(Stmt.Break node) {
        return printKeywordStatement("break", node.levels());
    }

    @Override
    public SourceWriter visitContinue(Stmt.Continue node) {
        return printKeywordStatement("continue", node.levels());
    }

    @Override
    public SourceWriter visitReturn(Stmt.Return node) {
        return printKeywordStatement("return", node.value());
    }

    @Override
    public SourceWriter visitGoto(Stmt.Goto node) {
        return out.append("goto " + node.label() + ";");
    }

    @Override
    public SourceWriter visitLabel(Stmt.Label node) {
        return out.append(node.name() + ":");
    }

    @Override
    public SourceWriter visitTry(Stmt.Try node) {
        out.append("try");
        printBody(node.body());
        for (CatchClause clause : node.catches()) {
            out.append(" catch (").appendNames(clause.types(), "|");
            printer.expressions.printOptional(" ", clause.variable()).append(")");
            printBody(clause.body());
        }
        if (node.finallyBlock() != null) {
            out.append(" finally");
            printBody(node.finallyBlock());
        }
        return out;
    }

    @Override
    public SourceWriter visitDefer(Stmt.Defer node) {
        if (!node.silenced()) return printKeywordStatement("defer", node.call());
        printer.expressions.printOptional("defer @(", node.call());
        return out.append(");");
    }

    @Override
    public SourceWriter visitGlobal(Stmt.Global node) {
        return printEach("global ", node.variables(), printer.expressions::print, ";");
    }

    @Override
    public SourceWriter visitStatic(Stmt.Static node) {
        return printEach(
                "static ",
                node.variables(),
                item -> printer.declarations.printDeclarator("$" + item.name(), item),
                ";");
    }

    @Override
    public SourceWriter visitUnset(Stmt.Unset node) {
        return printEach("unset(", node.targets(), printer.expressions::print, ");");
    }

    @Override
    public SourceWriter visitFunctionDeclaration(Stmt.FunctionDeclaration node) {
        return printer.declarations.printFunction(node.function()).append("\n");
    }

    @Override
    public SourceWriter visitClassDeclaration(Stmt.ClassDeclaration node) {
        return printer.declarations.printClass(node.declaration(), null).append("\n");
    }

    @Override
    public SourceWriter visitConst(Stmt.Const node) {
        printer.declarations.printAttributes(node.attributes(), true).append("const ");
        return out.appendJoined(
                        node.constants(),
                        ", ",
                        item -> printer.declarations.printDeclarator(Names.stripNamespace(item.name()), item))
                .append(";");
    }

    @Override
    public SourceWriter visitNamespace(Stmt.Namespace node) {
        out.append("namespace").appendIf(!node.name().isEmpty(), " " + node.name());
        return node.body() == null ? out.append(";") : printBody(node.body());
    }

    @Override
    public SourceWriter visitUse(Stmt.Use node) {
        List<Import> imports = node.imports();
        Import first = imports.get(0);
        if (imports.stream().allMatch(item -> item.kind() == first.kind())) {
            return out.append("use " + getImportKeyword(first.kind()))
                    .appendJoined(imports, ", ", item -> out.append("\\" + item.name() + formatAlias(item)))
                    .append(";");
        }
        // Only a group can mix kinds, so these names share their first segment.
        int prefix = first.name().indexOf('\\') + 1;
        out.append("use \\" + first.name().substring(0, prefix) + "{");
        return out.appendJoined(
                        imports,
                        ", ",
                        item -> out.append(
                                getImportKeyword(item.kind()) + item.name().substring(prefix) + formatAlias(item)))
                .append("};");
    }

    @Override
    public SourceWriter visitDeclare(Stmt.Declare node) {
        out.append("declare(")
                .appendJoined(node.directives(), ", ", item -> printer.declarations.printDeclarator(item.name(), item))
                .append(")");
        return node.body() == null ? out.append(";") : printBody(node.body());
    }

    @Override
    public SourceWriter visitHaltCompiler(Stmt.HaltCompiler node) {
        return out.append("__halt_compiler();")
                .append(node.span().file().getText().substring(node.dataOffset()));
    }
}
