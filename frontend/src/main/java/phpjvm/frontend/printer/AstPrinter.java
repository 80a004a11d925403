package phpjvm.frontend.printer;

import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.Script;

/** Prints a syntax tree as PHP source, in the format of PHP's message for a failed {@code assert()}. */
public final class AstPrinter {
    final SourceWriter out;
    final ExprPrinter expressions;
    final StmtPrinter statements;
    final DeclPrinter declarations;

    /** Non-null to print an initializer, with resolved names and folded operands. */
    @Nullable
    InitializerContext initializerContext;

    /** What PHP knows about an initializer after compiling it. */
    public interface InitializerContext {
        /** Returns the value to which PHP folds {@code operand}, or null. */
        @Nullable
        Object foldOperand(Expr operand);

        String getClosureName(FunctionDecl closure);
    }

    private AstPrinter(boolean roundTrip) {
        out = new SourceWriter(roundTrip);
        expressions = new ExprPrinter(this);
        statements = new StmtPrinter(this);
        declarations = new DeclPrinter(this);
    }

    /** Returns PHP's text for an assertion. Like PHP, it omits some significant parentheses and modifiers. */
    public static String print(Expr expression) {
        AstPrinter printer = new AstPrinter(false);
        printer.expressions.print(expression);
        return printer.out.getText();
    }

    /** Returns PHP's text for a default value or attribute argument. */
    public static String printInitializer(Expr expression, InitializerContext context) {
        AstPrinter printer = new AstPrinter(false);
        printer.initializerContext = context;
        printer.expressions.print(expression);
        return printer.out.getText();
    }

    /** Returns source that parses to a tree with the same {@link AstDumper} output as {@code script}. */
    public static String print(Script script) {
        AstPrinter printer = new AstPrinter(true);
        printer.out.append("<?php\n");
        printer.statements.printStatements(script.statements());
        return printer.out.getText();
    }
}
