package phpjvm.frontend.parser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import phpjvm.frontend.Cases;
import phpjvm.frontend.Syntax;
import phpjvm.frontend.ast.Children;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.Param;
import phpjvm.frontend.ast.Stmt;
import phpjvm.frontend.printer.AstDumper;
import phpjvm.frontend.source.Span;

class ParserTest {
    @TestFactory
    Stream<DynamicTest> syntaxErrorsMatchPhp() {
        return Cases.createTests("parser/syntax-errors.txt", Syntax::lintCode);
    }

    @TestFactory
    Stream<DynamicTest> decodesLiterals() {
        return Cases.createTests("parser/literals.txt", code -> {
            Expr literal = Syntax.parseExpression(code);
            if (literal instanceof Expr.StringLiteral string) {
                return "string:" + HexFormat.of().formatHex(string.value().getBytes(StandardCharsets.ISO_8859_1));
            }
            return literal instanceof Expr.FloatLiteral number
                    ? "float:" + HexFormat.of().toHexDigits(Double.doubleToLongBits(number.value()))
                    : "int:" + ((Expr.IntLiteral) literal).value();
        });
    }

    @Test
    void heredocsKeepCarriageReturnsExceptTheLast() {
        Expr heredoc = Syntax.parseExpression("<<<A\r\n  a\r\n\r\n   b\r\n  A");
        assertEquals("a\r\n\r\n b", ((Expr.StringLiteral) heredoc).value());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            -$a ** -$b * $c           # (-($a ** (-$b))) * $c
            !$a instanceof B && $c    # (!($a instanceof B)) && $c
            !$a = $b or $c            # (!($a = $b)) or $c
            $a . $b + $c << $d        # $a . (($b + $c) << $d)
            $a ?? $b ?? $c ?: $d      # ($a ?? ($b ?? $c)) ?: $d
            $a . $b |> $c == $d       # (($a . $b) |> $c) == $d
            $a + $b = $c + $d         # $a + ($b = ($c + $d))
            print $a and $b           # (print $a) and $b
            throw $a or $b            # throw ($a or $b)
            clone $a ** 2             # (clone $a) ** 2
            clone ($a)->b             # clone ($a->b)
            yield * 2                 # (yield) * 2
            new $a->b()               # new ($a->b)()
            $a & $b == $c | $d ^ $e   # ($a & ($b == $c)) | ($d ^ $e)
            """)
    void appliesOperatorPrecedence(String unparenthesized, String parenthesized) {
        assertEquals(
                AstDumper.dump(Syntax.parseExpression(parenthesized)),
                AstDumper.dump(Syntax.parseExpression(unparenthesized)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            new a             # X\\A    #
            new A\\B          # X\\A\\B #
            new B             # N\\B    #
            new \\A           # A       #
            new namespace\\A  # N\\A    #
            new SELF          # self    #
            F()               # X\\f    #
            a()               # N\\a    # a
            A\\g()            # X\\A\\g #
            C                 # X\\C    #
            c                 # N\\c    # c
            die               # exit    #
            """)
    void resolvesNames(String code, String resolved, String fallback) {
        Name name = findNodes(Name.class, "namespace N; use X\\{A, function f, const C}; " + code + ";")
                .get(0);
        assertEquals(resolved, name.resolved());
        assertEquals(fallback, name.fallback());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            defer f();                  # 1
            defer $a->b();              # 1
            defer \\A::b();             # 1
            if ($a) defer f();          # 1
            defer (function () {})();   # 1
            defer [$a, 'b']();          # 1
            defer(f());                 # 0
            defer (f());                # 0
            defer(f())();               # 0
            defer (f())->b();           # 1
            defer [0];                  # 0
            defer - 1;                  # 0
            defer and f();              # 0
            defer :: b();               # 0
            defer : f();                # 0
            """)
    void deferIsAKeywordOnlyBeforeAnOperand(String code, int defers) {
        assertEquals(defers, findNodes(Stmt.Defer.class, code).size());
    }

    @Test
    void onlyLowerCaseLazyIsTheModifier() {
        List<Param> params =
                findNodes(Param.class, "function f(lazy $a, Lazy $b, \\lazy $c, lazy|A $d, #[A] lazy $e) {}");
        assertEquals(
                List.of(true, false, false, false, true),
                params.stream().map(Param::isLazy).toList());
        assertEquals("lazy", getText(params.get(4).lazySpan()));
    }

    @Test
    void yieldMarksOnlyItsOwnFunction() {
        List<FunctionDecl> functions = findNodes(
                FunctionDecl.class, "function f() { fn () => yield; } function g() { yield; function () {}; }");
        assertEquals(
                List.of(false, true, true, false),
                functions.stream().map(FunctionDecl::generator).toList());
    }

    @Test
    void spansIncludeTheParenthesesOfOperandsOnly() {
        List<Expr.Binary> operations = findNodes(Expr.Binary.class, "( (1 + 2) * (3) /* a */ );");
        assertEquals(
                List.of("(1 + 2) * (3)", "1 + 2"),
                operations.stream().map(operation -> getText(operation.span())).toList());
    }

    @Test
    void parentSpanContainsChildSpans() {
        for (Node parent : collectDescendants(Syntax.parseScript(Cases.readResource("ast/grammar.php")))) {
            Children.forEachChild(
                    parent,
                    child -> assertTrue(
                            parent.span().start() <= child.span().start()
                                    && child.span().end() <= parent.span().end(),
                            () -> getText(child.span()) + " in " + getText(parent.span())));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "(, 1, )",
        "[, 1, ]",
        "list(, $a, )",
        "{, ;, }",
        "if (1), ;, ''",
        "!, 1, ''",
        "$, a, ''",
        "f(, 1, )",
        "fn () =>, 1, ''",
        "$a =, 1, ''",
        "\"{$a[, 1, ]}\""
    })
    void rejectsNestingAboveLimit(String open, String middle, String close) throws Exception {
        int depth = 4 * Parser.MAX_NESTING;
        String code = open.repeat(depth) + middle + close.repeat(depth) + ";";
        assertEquals(
                "Fatal error: Code is nested more than 5000 levels deep @1",
                Syntax.callOnLargeStack(() -> Syntax.lintCode(code)));
    }

    @ParameterizedTest
    @CsvSource({
        "$a, ' . $b', ;",
        "$a, ->b(), ;",
        "$a, [0], = 1;",
        "if (1);, elseif (1);, ''",
        "if (1);, else if (1);, ''"
    })
    void longChainsDoNotCountAsNesting(String first, String link, String end) throws Exception {
        assertEquals(
                "",
                Syntax.callOnLargeStack(() -> Syntax.lintCode(first + link.repeat(Parser.MAX_CHAIN_LENGTH - 1) + end)));
    }

    @Test
    void rejectsChainAboveLimit() {
        assertEquals(
                "Fatal error: Expression chains more than 100000 operations @1",
                Syntax.lintCode("1" + "+1".repeat(Parser.MAX_CHAIN_LENGTH + 1) + ";"));
    }

    private static String getText(Span span) {
        return span.file().getText().substring(span.start(), span.end());
    }

    private static <T> List<T> findNodes(Class<T> type, String code) {
        return collectDescendants(Syntax.parseScript("<?php " + code)).stream()
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    private static List<Node> collectDescendants(Node root) {
        List<Node> nodes = new ArrayList<>(List.of(root));
        Children.forEachChild(root, child -> nodes.addAll(collectDescendants(child)));
        return nodes;
    }
}
