package phpjvm.frontend.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import phpjvm.frontend.Syntax;
import phpjvm.frontend.parser.Parser;

class ConstantEvaluatorTest {
    private static Object evaluateCode(String code) {
        return new ConstantEvaluator().evaluateExpression(Syntax.parseExpression(code), _ -> null);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            -7 % 4 + (1 << 3)             # 5
            9223372036854775807 + 1       # 9.223372036854776E18
            6 / 4                         # 1.5
            'a' . 1 . 'b' == 'a1b'        # true
            '1e1' == '10'                 # true
            '1e1' === '10'                # false
            '0' && f()                    # false
            null ?? [] ?: 'last'          # last
            [...[1, 'k' => 2], 3]['1']    # 3
            """)
    void foldsAsPhpDoes(String code, String expected) {
        assertEquals(expected, String.valueOf(evaluateCode(code)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 / 0",
                "1 % 0",
                "1 << -1",
                "0 ** -1",
                "'a' + 1",
                "0.1 . ''",
                "1.5 | 1",
                "[1][1]",
                "[...1]",
                "[9223372036854775807 => 1, 2]",
                "!(1e999 - 1e999)",
                "true && f()"
            })
    void skipsExpressionsThatMayWarnOrThrow(String code) {
        assertNull(evaluateCode(code));
    }

    @Test
    void foldsLongestConcatenationWithoutRecursion() {
        assertEquals(
                "ab".repeat(Parser.MAX_CHAIN_LENGTH),
                evaluateCode("'ab'" + " . 'ab'".repeat(Parser.MAX_CHAIN_LENGTH - 1)));
    }
}
