package phpjvm.frontend.lexer;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.StringJoiner;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import phpjvm.frontend.Cases;
import phpjvm.frontend.source.SourceOptions;

class LexerTest {
    @TestFactory
    Stream<DynamicTest> tokensMatchPhp() {
        return Cases.createTests(
                "lexer/tokens.txt", source -> formatTokens(source, new SourceOptions(SourceOptions.Start.TEXT, false)));
    }

    @Test
    void shortOpenTagsAreAnOption() {
        assertEquals("T_OPEN_TAG:2 T_STRING:1", formatTokens("<?a", SourceOptions.ofFile(true)));
        assertEquals("T_INLINE_HTML:3", formatTokens("<?a", SourceOptions.ofFile(false)));
    }

    @Test
    void onlyAFileSkipsItsShebang() {
        assertEquals("T_OPEN_TAG:7", formatTokens("#!php\r\n<?php\r\n", SourceOptions.ofFile(false)));
        assertEquals("T_COMMENT:5 T_WHITESPACE:1 T_STRING:1", formatTokens("#!php\na", SourceOptions.ofEval(false)));
    }

    private static String formatTokens(String source, SourceOptions options) {
        Lexer lexer = new Lexer(source, options);
        StringJoiner names = new StringJoiner(" ");
        for (Token token = lexer.nextToken(); token.kind() != TokenKind.END; token = lexer.nextToken()) {
            TokenKind kind = token.kind();
            String name = kind == TokenKind.PAAMAYIM_NEKUDOTAYIM
                    ? "T_DOUBLE_COLON"
                    : kind.getId() > 255 ? "T_" + kind : kind.getText();
            names.add(name + ":" + (token.end() - token.start()));
        }
        return names.toString();
    }
}
